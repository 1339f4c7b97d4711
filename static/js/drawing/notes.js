// The one line under a game's message: the most pressing thing that only this browser knows.

import { all, byId, show } from "../dom.js";
import { addressOf, factsOf, gamesOf, isSame, latestFirst, names } from "../progress/games.js";
import { day, hasBegun, keepsStreak, nextLevel, stars, streak } from "../progress/results.js";
import { openedOn, savedOf } from "../progress/saving.js";

/** @type {(saved?: Saved) => Note | undefined} */
const continuing = (saved) => saved && [`${saved.title}.`, "Continue", addressOf(saved)];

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

/** @type {(setting: Setting, game: Game, view: View) => Note | undefined} */
export function noteOn(setting, game, view) {
  const { chapter, day: date } = setting;
  const won = chapter?.levels.map((level) => stars(`level:${level}`)) ?? [0];
  if (view.won && won.every(Boolean)) {
    const total = won.reduce((sum, more) => sum + more);
    return [`Chapter complete: “${chapter?.title}”, with ${total} of ${3 * won.length} stars.`];
  }
  if (game.answer.overlay && !view.won) return;
  const own = savedOf(setting, game, view);
  const rival = gamesOf(game.name).find((saved) => saved.link && !saved.aside && !isSame(saved, own));
  if (rival) return continuing(rival);
  if (factsOf(game.name).helped && !view.helped && !view.won)
    return ["You had help with this board, and that still counts."];
  if (date) return ofDay(date);
  if (chapter || game.when || view.moves) return;
  const level = nextLevel(setting.levels);
  return (
    continuing(latestFirst(names().flatMap(gamesOf)).find(({ aside }) => !aside)) ??
    (level
      ? [
          level > 1 ? "" : "New here?",
          `${level > 1 ? "Continue" : "Start"} at level ${level}`,
          `/levels/${level}`,
        ]
      : undefined)
  );
}

/** @param {Note} note */
export function drawNote([text, label = "", then] = [""]) {
  const [span, link, button] = all("#note > *");
  const asks = then instanceof Function;
  show(span, text);
  for (const control of [link, button]) show(control, label);
  Object.assign(link, { hidden: !then || asks, href: asks ? "" : (then ?? "") });
  Object.assign(button, { hidden: !asks, onclick: asks ? then : null });
  byId("note").classList.toggle("asks", asks);
}
