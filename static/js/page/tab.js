// Each entry of the browser's history has a game of its own, which a reload, Back and Forward return to.
// Browsers ignore a flood of history writes, so the address may trail. The tab's storage never does.

import { opening, standing } from "../game/queue.js";
import { session } from "../progress/store.js";
import { change, game, watch } from "./owner.js";

const BURST = 30;
const SPACING_MS = 350;
const KEPT_ENTRIES = 100;

/**
 * The page's game, gone on to the one that this history entry had, if any.
 * @type {(shown: Game) => Game | undefined}
 */
export function returnedTo(shown) {
  const written = history.state?.game;
  if (written?.name === shown.name) return opening(shown, session.read(written.entry) ?? written);
}

/** @param {(game: Game) => string} addressOf */
export function keepInTab(addressOf = ({ answer }) => answer.address) {
  let last = standing(game);
  let spacedUntil = 0;
  let timer = 0;

  /** @param {"pushState" | "replaceState"} how */
  function write(how = "replaceState") {
    spacedUntil = Math.max(spacedUntil, performance.now()) + SPACING_MS;
    history[how]({ ...history.state, game: last }, "", addressOf(last));
  }

  write();
  watch(() => {
    clearTimeout(timer);
    const now = standing(game);
    const isKept = session.write(now.entry, now);
    if (!isKept) session.write(now.entry, null); // Or its older game would hide the one in the history.
    const isNewEntry = now.entry !== last.entry && now.entry !== history.state?.game?.entry;
    if (isNewEntry) write();
    last = now;
    if (isNewEntry) return write("pushState");
    if (isKept && addressOf(now) === location.pathname + location.search) return;
    const wait = spacedUntil - performance.now() - BURST * SPACING_MS;
    if (wait > 0) timer = setTimeout(write, wait);
    else write();
  });

  addEventListener("popstate", () => {
    const other = returnedTo(game);
    if (other) change(other);
    else write(); // The new entry of a link within the page.
  });

  for (const old of session.keys().sort().slice(0, -KEPT_ENTRIES)) session.write(old, null);
}
