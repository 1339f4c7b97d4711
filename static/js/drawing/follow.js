// On a board that scrolls, brings the next mark into sight when none is left there, and nobody is tapping.

import { all, byId, on } from "../dom.js";
import { moveStop } from "../input/keys.js";
import { watch } from "../page/owner.js";

const CALM_MS = 600;
const fingers = new Set();
let following = true;
let calmFrom = 0;
let timer = 0;

function follow() {
  const board = byId("board");
  const marks = all("[data-mark=hint], [data-mark=press]", board);
  if (!following || fingers.size || !marks.length) return;
  const frame = board.getBoundingClientRect();
  const rim = parseFloat(getComputedStyle(marks[0], "::after").top); // From a cell's edge to its ring.
  const ruler = all(".columns", board)[0]?.offsetHeight ?? 0;
  /** @param {Element} cell */
  function showsRing(cell) {
    const { top, bottom, left, right } = cell.getBoundingClientRect();
    const isPastRuler = bottom - rim > frame.top + ruler && right - rim > frame.left + ruler;
    return isPastRuler && top + rim < frame.bottom && left + rim < frame.right;
  }
  if (marks.some(showsRing)) return;
  const { top, left } = marks[0].getBoundingClientRect();
  board.scrollBy(left - frame.left - frame.width / 3, top - frame.top - frame.height / 3);
  // Enter must not press a cell that is now out of sight.
  if (board.contains(document.activeElement)) marks[0].focus({ preventScroll: true });
  else moveStop(marks[0]);
}

export function followMarks() {
  watch(({ actions }) => {
    const [name, id] = actions.at(-1) ?? [];
    clearTimeout(timer);
    // A player who presses an unmarked cell has other plans, and the board must stay where it is.
    if (id) following = name !== "cell" || "mark" in byId(id).dataset;
    else timer = setTimeout(follow, calmFrom - performance.now());
  });
  on("pointerdown", "#board", (_, { pointerId }) => {
    fingers.add(pointerId);
    clearTimeout(timer);
  });
  byId("board").addEventListener("wheel", () => clearTimeout(timer), { passive: true });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, ({ pointerId }) => {
      if (fingers.delete(pointerId)) calmFrom = performance.now() + CALM_MS;
    });
  }
}
