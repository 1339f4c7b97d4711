// A game is the server's last answer and the actions since. Each function here gives the next game.

const newEntry = () => `${Date.now()}${Math.random()}`;

/** @type {(name: string, answer: Answer) => Game} */
export function served(name, answer) {
  const clock = { played: 0, when: 0, spent: answer.moves ? null : 0, since: null };
  return { name, answer, actions: [], trouble: "", refusal: "", entry: newEntry(), ...clock };
}

/** @type {(game: Game, action: Action, discards?: boolean) => Game} */
export function queued(game, action, discards = false) {
  const entry = discards ? newEntry() : game.entry;
  return { ...game, actions: [...game.actions, action], refusal: "", entry };
}

/**
 * The first so many actions leave the queue, taken or refused.
 * @type {(game: Game, count: number, outcome: { answer: Answer } | { refusal: string }) => Game}
 */
export function answered(game, count, outcome) {
  return { ...game, actions: game.actions.slice(count), trouble: "", ...outcome };
}

/**
 * Goes to another game of the puzzle. That is an action like any other, so a reply on its way does no harm.
 * @type {(game: Game, other: Game) => Game}
 */
export function opening(game, other) {
  const isThere = !game.actions.length && JSON.stringify(game.answer) === JSON.stringify(other.answer);
  /** @type {Action[]} */
  const open = isThere ? [] : [["open", other.answer.address, other.answer]];
  const actions = [...game.actions, ...open, ...other.actions];
  return { ...other, answer: game.answer, actions, trouble: game.trouble, refusal: "", since: null };
}

/**
 * The same game, with nothing before its last `open`: where it stands, whatever the page shows.
 * @type {(game: Game) => Game}
 */
export function standing(game) {
  const at = game.actions.findLastIndex(([name]) => name === "open");
  return { ...game, answer: game.actions[at]?.[2] ?? game.answer, actions: game.actions.slice(at + 1) };
}
