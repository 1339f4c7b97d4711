// What a page says while the server has yet to answer, as a heading and a text.

import { isHelp } from "./preview.js";
import { standing } from "./queue.js";

export const TROUBLES = {
  "": "",
  slow: "",
  offline: "Cannot reach the server",
  busy: "The server is busy",
  broken: "The server had an error",
};

/** @type {(status: number) => Trouble} */
export const troubleOf = (status) =>
  [429, 503].includes(status) ? "busy" : status >= 500 ? "broken" : "offline";

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(game: Game) => string[] | undefined} */
export function troubleNotice({ trouble, refusal }) {
  if (refusal) return ["That was refused, and taken back", refusal];
  if (TROUBLES[trouble]) return [TROUBLES[trouble], "Nothing is lost. This page keeps trying."];
}

/** @type {(game: Game, view: View) => string[]} */
export function gameNotice(game, view) {
  const { answer, actions } = standing(game);
  const trouble = troubleNotice(game);
  const needsSolver = answer.overlay || actions.some((action) => action[0] === "do" && isHelp(action));
  const heading =
    (view.won && `Solved in ${counted(view.moves, "move")}`) ||
    (!view.lights.length && "Opening your saved game…") ||
    (needsSolver && !game.refusal && "Waiting for the solver…");
  return heading ? [heading, trouble?.join(". ") ?? ""] : (trouble ?? ["Your move", ""]);
}
