// The one line under a game's message: the most pressing thing that only this browser knows.

import { all, byId, show } from "../dom.js";
import { addressOf, factsOf, gamesOf, isSame, latestFirst, names } from "../progress/games.js";
import { nextLevel } from "../progress/results.js";
import { savedOf } from "../progress/saving.js";

/** @type {(saved?: Saved) => Note | undefined} */
const continuing = (saved) => saved && [`${saved.title}.`, "Continue", addressOf(saved)];

/** @type {(setting: Setting, game: Game, view: View) => Note | undefined} */
export function noteOn(setting, game, view) {
  const own = savedOf(setting, game, view);
  const rival = gamesOf(game.name).find((saved) => saved.link && !saved.aside && !isSame(saved, own));
  if (rival) return continuing(rival);
  if (factsOf(game.name).helped && !view.helped && !view.won)
    return ["You had help with this board, and that still counts."];
  if (setting.level || setting.day || game.when || view.moves) return;
  const latest = latestFirst(names().flatMap(gamesOf)).find(({ aside }) => !aside);
  const level = nextLevel(setting.levels);
  if (latest || !level) return continuing(latest);
  return [
    level > 1 ? "" : "New here?",
    `${level > 1 ? "Continue" : "Start"} at level ${level}`,
    `/levels/${level}`,
  ];
}

/** @param {Note} note */
export function drawNote([text, label = "", then]) {
  const [span, link, button] = all("#note > *");
  const asks = then instanceof Function;
  show(span, text);
  for (const control of [link, button]) show(control, label);
  Object.assign(link, { hidden: !then || asks, href: asks ? "" : (then ?? "") });
  Object.assign(button, { hidden: !asks, onclick: asks ? then : null });
  byId("note").classList.toggle("asks", asks);
}
