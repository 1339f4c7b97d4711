// A level's page or a day's: a game's page, with its tip, its chapter or streak, and stars that are kept.

import { all, byId, on } from "./dom.js";
import { mark } from "./drawing/board.js";
import { game, watch } from "./page/owner.js";
import { addNote, ask, isUnwarned, setting, view } from "./play.js";
import { factsOf } from "./progress/games.js";
import { day, hasBegun, keepsStreak, stars } from "./progress/results.js";
import { streak } from "./progress/streak.js";
import { openedOn } from "./progress/saving.js";

/** @type {(date: string) => Note | undefined} */
function ofDay(date) {
  const [name, yesterday] = [`daily:${date}`, `daily:${day(1)}`];
  if (!hasBegun(date))
    return ["This day has not begun, so a win does not count.", "Today's puzzle", "/daily"];
  if (date === day() && keepsStreak(day(1), factsOf(yesterday)) && !stars(yesterday))
    return ["Until 06:00, yesterday's puzzle can still save your streak.", "Finish it", `/daily/${day(1)}`];
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  const run = streak() ? `${streak()}-day streak. ` : "";
  const wait = `Next puzzle in ${Math.floor(minutes / 60)} h ${minutes % 60} min.`;
  if (date === day()) return stars(name) ? [run + wait] : run ? [run] : undefined;
  if (stars(name)) return [`${run}You solved this one in time.`];
  if (keepsStreak(date, factsOf(name), openedOn)) return ["A win still counts for your streak."];
  return ["A win on another day is kept, but does not extend your streak."];
}

/** @type {(levels: number[]) => Note | undefined} */
function ofChapter(levels) {
  const won = levels.map((level) => stars(`level:${level}`));
  const total = won.reduce((sum, more) => sum + more);
  if (view().won && won.every(Boolean))
    return [`Chapter complete, with ${total} of ${3 * won.length} stars.`];
}

addNote(() => (setting.chapter ? ofChapter(setting.chapter) : ofDay(setting.day ?? "")));

// The first help asks before it costs stars. A second tap on it is a yes, but a double tap is not.
/** @param {MouseEvent} event */
function warn(event) {
  const control = /** @type {HTMLElement} */ (event.target).closest("[data-help]");
  if (!(control instanceof HTMLElement) || !isUnwarned()) return;
  const isNews = ask([
    "Help costs stars: after it, a win earns one of three.",
    "Show it anyway",
    () => control.click(),
  ]);
  if (isNews || event.detail > 1) event.preventDefault();
}
addEventListener("click", warn, true);

let showsTip = false;

function drawTip() {
  const [button] = all("#show-tip");
  const ids = (showsTip && !game.actions.length && button?.dataset.cells?.split(" ")) || [];
  for (const [name, value] of Object.entries({ "data-tip": "", "aria-description": "The tip points here" }))
    mark(
      name,
      ids.map((id) => [byId(id), value]),
    );
  if (button) button.ariaPressed = `${showsTip}`;
}

on("click", "#show-tip", () => ((showsTip = !showsTip), drawTip()));
watch(drawTip);
