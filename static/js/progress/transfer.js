// Progress as a file, to move it to another device. docs/progress.md gives the format.

import { factsOf, file, gamesOf, split } from "./games.js";
import { better, stars } from "./results.js";
import { keys, read, write } from "./store.js";

/** @typedef {(value: any) => boolean} Check */

const FORMAT = 1;
const MAX_BYTES = 5_000_000;
const DATE = /\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])/.source;
const NAME = `(level:[1-9]\\d{0,3}|daily:${DATE}|board:[0-9a-f]{12})`;

/** @type {Check} */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
/** @type {(pattern: RegExp) => Check} */
const matching = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(checks: Record<string, Check>) => Check} Any field may be missing. */
const having = (checks) => (value) =>
  value?.constructor === Object &&
  Object.entries(checks).every(([field, check]) => !(field in value) || check(value[field]));

const PLACE = {
  link: matching(/^[\w-]{1,4000}$/),
  unsent: listOf(listOf(matching(/^[\w-]{1,20}$/))),
  helped: isFlag,
};
const isWin = having({ ...PLACE, seconds: isCount });
const isGame = having({
  ...PLACE,
  title: matching(/^.{0,200}$/s),
  played: isCount,
  when: isCount,
  spent: isCount,
  aside: isFlag,
  won: () => false,
  onTime: isFlag,
});

/**
 * Each kind of key: what its value must be, and how one from a file joins what is kept here.
 * @type {{ keys: string, holds: Check, join: (key: string, value: any) => boolean | null }[]}
 */
const KINDS = [
  {
    keys: `${NAME}|late:${DATE}`,
    holds: (value) => [1, 2, 3].includes(value),
    join: (key, value) => write(key, Math.max(stars(key), value)),
  },
  {
    keys: `best:${NAME}`,
    holds: (value) => isWin(value) && isCount(value.moves) && value.moves > 0 && "helped" in value,
    join: (key, value) => write(key, better(read(key), value)),
  },
  { keys: `game:${NAME}`, holds: isGame, join: (key, value) => joinGames(key, [value]) },
  { keys: `others:${NAME}`, holds: listOf(isGame), join: joinGames },
  { keys: "timer|sound|warned", holds: isFlag, join: (key, value) => write(key, read(key) ?? value) },
];

/** @type {(key: string, entries: object[]) => boolean | null} */
function joinGames(key, entries) {
  const name = key.slice(key.indexOf(":") + 1);
  const [ours, [theirs]] = [factsOf(name), split(entries[0])];
  const facts = { helped: ours.helped || theirs.helped, onTime: ours.onTime || theirs.onTime };
  return file(name, [...gamesOf(name), ...entries.map((entry) => split(entry)[1])], facts);
}

/** @param {string} key */
const kindOf = (key) => KINDS.find(({ keys }) => new RegExp(`^(${keys})$`).test(key));

/** @type {(entry: [string, unknown]) => boolean} */
const isSound = ([key, value]) => kindOf(key)?.holds(value) ?? false;

/** @type {() => [string, unknown][]} */
const everything = () =>
  keys()
    .sort()
    .map((key) => [key, read(key)]);

export function exported() {
  return JSON.stringify(
    { lightchase: FORMAT, progress: Object.fromEntries(everything().filter(isSound)) },
    null,
    1,
  );
}

/**
 * Adds a file to what is kept, or else changes nothing and throws the cause.
 * @param {Blob} blob
 */
export async function importFrom(blob) {
  if (blob.size > MAX_BYTES) throw Error(`That file is over the limit of ${MAX_BYTES / 1e6} MB.`);
  const content = await blob
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (content?.lightchase > FORMAT) throw Error("That file is from a newer Lightchase than this one.");
  if (content?.lightchase !== FORMAT || content.progress?.constructor !== Object) {
    throw Error("That is not a progress file from Lightchase.");
  }
  const entries = Object.entries(content.progress);
  const damaged = entries.find((entry) => !isSound(entry));
  if (damaged) throw Error(`That file is damaged at “${damaged[0].slice(0, 40)}”.`);

  const before = new Map(everything());
  if (entries.every(([key, value]) => kindOf(key)?.join(key, value))) return;
  // Removals first, to make room for the rest.
  for (const key of keys()) if (!before.has(key)) write(key, null);
  for (const [key, value] of before) write(key, value);
  throw Error("This browser's storage is blocked or full.");
}
