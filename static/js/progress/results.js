// What has been won: stars, bests and days.

import { read } from "./store.js";

const HOUR = 3_600_000;

/** @type {(name: string) => number} */
export const stars = (name) => [1, 2, 3].find((count) => count === read(name)) ?? 0;

/** @type {(one: Win | null, other: Win) => Win} A win without help beats any with it. */
export function better(one, other) {
  if (!(one && one.moves > 0)) return other;
  if (one.helped !== other.helped) return one.helped ? other : one;
  const seconds = Math.min(one.seconds ?? Infinity, other.seconds ?? Infinity);
  return { ...(other.moves <= one.moves ? other : one), seconds: seconds < Infinity ? seconds : undefined };
}

/** @type {(count: number) => number | undefined} */
export function nextLevel(count) {
  for (let level = 1; level <= count; level++) if (!stars(`level:${level}`)) return level;
}

/** The visitor's own calendar date, as YYYY-MM-DD. */
export function day(daysAgo = 0, now = new Date()) {
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(midnight).toISOString().slice(0, 10);
}

/** @type {(date: string) => boolean} Whether it is that day, or later, anywhere on Earth. */
export const hasBegun = (date) => Date.parse(date) <= Date.now() + 14 * HOUR;

/** @type {(date: string, facts: Facts, openedOn?: string) => boolean} */
export function keepsStreak(date, { onTime }, openedOn = day()) {
  const isSmallHours = date === day(0, new Date(Date.now() - 6 * HOUR));
  return (date >= openedOn && hasBegun(date)) || (onTime === true && isSmallHours);
}

/** @type {(seconds: number) => string} */
export const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;
