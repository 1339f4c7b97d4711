// What the browser remembers: see docs/progress.md. Each thing has a key of its own, so that two tabs never
// write over each other. Scripts import this by the address in its script tag, so it loads just once.

const PREFIX = "lightchase:1:";

// Storage may be blocked, full or damaged. The game goes on without it.
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

export const read = (key) => attempt(() => JSON.parse(localStorage.getItem(PREFIX + key)));

export function keys(start = "") {
  const all = attempt(() => Object.keys(localStorage)) ?? [];
  return all.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

// Null removes the key. Says whether it worked.
export function write(key, value) {
  return attempt(() => {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  });
}

export function watch(show) {
  for (const type of ["storage", "pageshow", "remembered"]) addEventListener(type, show);
  show();
}

export const unfinished = (start) => keys(start).sort((a, b) => (read(b)?.when ?? 0) - (read(a)?.when ?? 0));

export const resumable = () => unfinished("game:").map(read).filter((game) => game?.link);

export const stars = (name) => [1, 2, 3].find((count) => count === read(name)) ?? 0;

// A win without help beats any with it.
export function better(one, other) {
  if (!(one?.moves > 0)) return other;
  if (one.helped !== other.helped) return one.helped ? other : one;
  const [seconds] = [one.seconds, other.seconds].sort((a, b) => a - b); // An unknown time sorts last.
  return { ...(other.moves < one.moves ? other : one), seconds };
}

// The visitor's own calendar date, as YYYY-MM-DD.
export function day(daysAgo = 0, now = new Date()) {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function nextLevel(count) {
  for (let level = 1; level <= count; level++) if (!stars(`level:${level}`)) return level;
}

export function streak() {
  const from = stars(`daily:${day()}`) ? 0 : 1; // Today's puzzle may still be to come.
  let length = 0;
  while (stars(`daily:${day(from + length)}`)) length++;
  return length;
}
