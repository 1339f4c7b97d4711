// The saved games of each puzzle. Resuming, a second tab and Import all settle which one wins here.

import { keys, read, write } from "./store.js";

const KEPT_OTHERS = 5;

/** @type {(saved: Saved) => number} A game saved without its count of presses has its moves in its title. */
export const pressesIn = ({ link, played, title }) => (link ? (played ?? (movesIn({ title }) || 1)) : 0);

/** @type {(saved: Saved) => number} */
export const movesIn = ({ title }) => Number(/(\d+) moves?$/.exec(title ?? "")?.[1] ?? 0);

/**
 * The rule, as an order with the winner first: a win; then what was not set aside; then more presses; then
 * the one that was there first.
 * @type {(one: Saved, other: Saved) => number}
 */
export const byPrecedence = (one, other) =>
  Number(other.won ?? 0) - Number(one.won ?? 0) ||
  Number(one.aside ?? 0) - Number(other.aside ?? 0) ||
  pressesIn(other) - pressesIn(one) ||
  (one.when ?? 0) - (other.when ?? 0);

/** @type {(one: Saved, other: Saved) => boolean} */
export const isSame = (one, other) => one.link === other.link && `${one.unsent}` === `${other.unsent}`;

/** @type {(entry: any) => [Facts, Saved]} */
export function split(entry) {
  const { helped, onTime, ...saved } = entry?.constructor === Object ? entry : {};
  return [{ helped, onTime }, saved];
}

/** @type {(name: string) => Facts} */
export const factsOf = (name) => split(read(`game:${name}`))[0];

/** @type {(name: string) => Saved[]} The unfinished ones, the winner first. */
export function gamesOf(name) {
  const entries = [read(`game:${name}`), read(`others:${name}`)].flat();
  return entries.map((entry) => split(entry)[1]).filter(({ link, when }) => link || when);
}

/**
 * Keeps these as the puzzle's games: the winner to resume, and the others to be got back.
 * @type {(name: string, games: Saved[], facts?: Facts) => boolean | null}
 */
export function file(name, games, facts = {}) {
  const ranked = games.toSorted(byPrecedence);
  const distinct = ranked.filter((one) => one === ranked.find((other) => isSame(one, other)));
  const winner = distinct[0]?.aside ? undefined : distinct.shift();
  const others = distinct.filter(({ link }) => link).slice(0, KEPT_OTHERS);
  const entry = { ...winner, ...factsOf(name), ...facts };
  return (
    write(`others:${name}`, others.length ? others : null) &&
    write(`game:${name}`, JSON.stringify(entry) === "{}" ? null : entry)
  );
}

/** @type {(start?: string) => string[]} The names of the puzzles that have games. */
export const names = (start = "") => [
  ...new Set(["game:", "others:"].flatMap((kind) => keys(kind + start).map((key) => key.slice(kind.length)))),
];

/** @type {(games: Saved[]) => Saved[]} */
export const latestFirst = (games) =>
  games.filter(({ link }) => link).sort((one, other) => (other.when ?? 0) - (one.when ?? 0));

/** @type {(saved: Saved) => string} Unsent actions are in no link, so its time tells such a game apart. */
export const addressOf = ({ link, unsent, when }) =>
  `/p/${encodeURIComponent(link ?? "")}${unsent ? `?when=${when}` : ""}`;
