// What a player's action, and the passing of time, do to a game.

import { foresee } from "./preview.js";
import { queued } from "./queue.js";

/** @type {(view: View, action: Action) => boolean} */
export function allows({ lights, won, done, undone, moves }, [name, value]) {
  const needs = { undo: done.length, redo: undone.length, restart: moves }[value] ?? true;
  return Boolean(lights.length && needs) && !(won && name === "cell");
}

/** @type {(setting: Setting, game: Game, action: Action, now: number) => Game} */
export function acted(setting, game, action, now) {
  const view = foresee(setting, game);
  if (!allows(view, action)) return game;
  const restarts = action[1] === "restart";
  // A win uses its presses up, so looking back through it begins no new game.
  const played =
    restarts || (view.won && action[1] === "undo") ? 0 : game.played + Number(action[0] === "cell");
  const clock = restarts && (view.won || game.spent === null) ? { spent: 0, since: null } : {};
  return { ...queued(game, action, restarts), played, when: now, ...clock };
}

/** @type {(game: Game, now: number) => number | null} */
export const elapsed = ({ spent, since }, now) => (spent === null ? null : spent + now - (since ?? now));

/** @type {(game: Game, running: boolean, now: number) => Game} */
export const timed = (game, running, now) => ({
  ...game,
  spent: elapsed(game, now),
  since: running ? now : null,
});
