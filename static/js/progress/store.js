// What the browser remembers: see docs/progress.md. Storage may be blocked, full or damaged, and play goes on.

/** @type {<T>(work: () => T) => T | null} */
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} prefix
 */
const shelf = (area, prefix) => ({
  /** @type {(key: string) => any} */
  read: (key) => attempt(() => JSON.parse(globalThis[area].getItem(prefix + key) ?? "null")),

  /** @type {(key: string, value: unknown) => boolean | null} Null removes the key. Says whether it worked. */
  write: (key, value) =>
    attempt(() => {
      if (value === null) globalThis[area].removeItem(prefix + key);
      else globalThis[area].setItem(prefix + key, JSON.stringify(value));
      return true;
    }),

  keys: (start = "") =>
    (attempt(() => Object.keys(globalThis[area])) ?? [])
      .filter((key) => key.startsWith(prefix + start))
      .map((key) => key.slice(prefix.length)),
});

export const { read, write, keys } = shelf("localStorage", "lightchase:1:");
export const session = shelf("sessionStorage", "lightchase:tab:");

/** @param {() => void} show Called now, and whenever another tab or page may have changed what is kept. */
export function watchStore(show) {
  for (const type of ["storage", "pageshow"]) addEventListener(type, show);
  show();
}
