// Following an answer with both hands on another game: one key a step, a voice, and a screen that stays on.

import { all, byId, on } from "../dom.js";
import { watch } from "../page/owner.js";
import { read, write } from "../progress/store.js";

/** @type {Record<string, string>} The control that each key presses, by its own shortcut. */
const KEYS = {
  " ": "N",
  Enter: "N",
  ArrowRight: "N",
  PageDown: "N",
  ArrowLeft: "B",
  Backspace: "B",
  PageUp: "B",
};

const step = () => all(".following #status strong")[0]?.textContent;

export function helpToFollow() {
  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    const target = /** @type {Element} */ (event.target);
    const isOwnKey = target.closest([" ", "Enter"].includes(event.key) ? "a, button, summary" : "#puzzle");
    if (
      !all("[name=tick], [name=untick]").length ||
      !(event.key in KEYS) ||
      isOwnKey ||
      event.altKey ||
      target.closest("dialog, input")
    )
      return;
    event.preventDefault();
    if (!event.repeat) all(`button[aria-keyshortcuts=${KEYS[event.key]}]`)[0]?.click();
  }
  addEventListener("keydown", takeKey, true);

  let spoken = "";
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let awake;

  function keepUp() {
    const place = step() ? byId("status").textContent : "";
    if (step()) byId("aloud").ariaPressed = `${Boolean(read("aloud"))}`;
    if (place !== spoken && read("aloud") && step()) {
      globalThis.speechSynthesis?.cancel();
      globalThis.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(step()), { lang: "en" }));
    }
    spoken = place;
    if (step() && !document.hidden) return void (awake ??= navigator.wakeLock?.request().catch(() => {}));
    awake?.then((lock) => lock?.release());
    awake = undefined;
  }

  on("click", "#aloud", () => {
    write("aloud", !read("aloud"));
    spoken = "";
    keepUp();
  });
  addEventListener("visibilitychange", keepUp);
  watch(keepUp);
}
