// What actions and time do to a game, foreseen from the wiring that the server supplied. Its reply always wins.

import { queued, standing } from "./queue.js";

const HELP = ["hint", "solution", "chase"];

/** @type {(setting: Setting, packed: string) => number[]} */
export function unpacked({ states, lights }, packed) {
  const digits = packed && BigInt(`0x${packed}`).toString(states).padStart(lights, "0");
  return Array.from(digits, (digit) => parseInt(digit, states));
}

/**
 * The number of the button with this id: r2c3 for a cell, and b4 for one that stands apart.
 * @type {(setting: Setting, id: string) => number}
 */
export function buttonOf({ width, holes }, id) {
  const [first, second] = id.slice(1).split("c").map(Number);
  const cell = (first - 1) * width + second - 1;
  return second ? cell - holes.filter((hole) => hole < cell).length : first - 1;
}

/** @type {(setting: Setting, button: number) => [light: number, step: number][]} */
export function reach({ shapes, runs, lights }, button) {
  let passed = 0;
  const run = runs.find(([, length]) => (passed += length) > button);
  return run ? shapes[run[0]].map(([offset, step]) => [(button + offset) % lights, step]) : [];
}

/** @type {(action: Action) => boolean} */
export const isHelp = ([, value]) => HELP.includes(value);

/** @type {(setting: Setting, game: Game) => View} */
export function foresee(setting, game) {
  const { answer, actions } = standing(game);
  let { moves, done, undone, helped } = answer;
  let lights = unpacked(setting, answer.lights);
  if (!lights.length) return { lights, moves, done, undone, helped, won: false, stars: 0 };

  const isWon = () => setting.ends.some((end) => lights.every((state, at) => state === end[at % end.length]));

  /** @type {(button: number, by: number) => void} */
  function press(button, by) {
    for (const [light, step] of reach(setting, button)) {
      lights[light] = (lights[light] + setting.states + by * step) % setting.states;
    }
    moves = Math.max(0, moves + by);
  }

  for (const action of actions) {
    const [name, value] = action;
    const [last, next] = [done[done.length - 1], undone[undone.length - 1]];
    if (name === "cell" && !isWon()) {
      const button = buttonOf(setting, value);
      press(button, 1);
      [done, undone] = [[...done, button].slice(-setting.undoLimit), []];
    } else if (value === "undo" && done.length) {
      press(last, -1);
      [done, undone] = [done.slice(0, -1), [...undone, last]];
    } else if (value === "redo" && undone.length) {
      press(next, 1);
      [done, undone] = [[...done, next], undone.slice(0, -1)];
    } else if (value === "restart" && moves) {
      helped &&= !isWon();
      [lights, moves, done, undone] = [unpacked(setting, setting.start), 0, [], []];
    } else if (isHelp(action)) {
      helped ||= !isWon();
    }
  }
  const won = isWon();
  const stars = !won || !setting.par ? 0 : helped ? 1 : moves <= setting.par ? 3 : 2;
  return { lights, moves, done, undone, helped, won, stars };
}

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
