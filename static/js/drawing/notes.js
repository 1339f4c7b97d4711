// What a game's page says from what the browser remembers.

import { all, byId, show } from "../dom.js";
import { addressOf, factsOf, gamesOf, isSame, latestFirst, names } from "../progress/games.js";
import { day, keepsStreak, nextLevel, stars, streak } from "../progress/results.js";
import { openedOn, savedOf } from "../progress/saving.js";

/** @type {(setting: Setting, game: Game, view: View) => string[] | undefined} A text, and a link's name and address. */
function offer(setting, game, view) {
  const own = savedOf(setting, game, view);
  const isFree = !setting.level && !setting.day && !game.when && !view.moves;
  const [rival] = gamesOf(game.name).filter((saved) => saved.link && !saved.aside && !isSame(saved, own));
  const other = rival ?? (isFree && latestFirst(names().flatMap(gamesOf)).find(({ aside }) => !aside));
  if (other) return [other.title ?? "", "Continue", addressOf(other)];
  const level = isFree && nextLevel(setting.levels);
  if (level === 1) return ["Learn it step by step.", "Start at level 1", "/levels/1"];
  if (level) return [`Level ${level} is next.`, "Continue", `/levels/${level}`];
}

/** @param {string} date */
function dayNote(date) {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  const wait = minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  const [inTime, late] = [stars(`daily:${date}`), stars(`late:${date}`)];
  if (date === day()) return inTime ? `Solved today. Next puzzle in ${wait}.` : "";
  if (inTime) return "You solved this one in time for your streak.";
  if (keepsStreak(date, factsOf(`daily:${date}`), openedOn)) return "A win still counts for your streak.";
  return `${late ? "Your" : "A"} win is kept, but does not extend your streak.`;
}

/** @type {(setting: Setting, game: Game, view: View) => void} */
export function drawNotes(setting, game, view) {
  const [text = "", label = "", href = ""] = offer(setting, game, view) ?? [];
  const [span, link] = all("#offer > *");
  byId("offer").hidden = !href;
  show(span, text);
  Object.assign(link, { textContent: label, href });
  byId("still-helped").hidden = view.helped || view.won || !factsOf(game.name).helped;
  if (setting.day) {
    const isSolved = stars(`daily:${setting.day}`) || stars(`late:${setting.day}`);
    show(byId("streak"), (isSolved ? "✓ " : "") + (streak() ? `· ${streak()}-day streak` : ""));
    show(byId("day-note"), dayNote(setting.day));
  }
}
