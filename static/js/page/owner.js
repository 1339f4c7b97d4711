// The one owner of the page's game. Every change goes through here, and ends in telling the watchers.

/** @type {Game} */
export let game;

/** @type {((game: Game) => void)[]} */
const watchers = [];

/** @type {(game: Game) => Game} */
let upkeep = (same) => same;

/**
 * `always` is applied after every change.
 * @type {(first: Game, always?: (game: Game) => Game) => void}
 */
export function own(first, always = upkeep) {
  upkeep = always;
  change(first);
}

/** @param {Game} next */
export function change(next) {
  game = upkeep(next);
  for (const watcher of watchers) watcher(game);
}

/** @param {(game: Game) => void} watcher */
export function watch(watcher) {
  watchers.push(watcher);
  watcher(game);
}
