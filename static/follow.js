// On a board that scrolls, brings the next mark into sight when none is left there, and nobody is tapping.

const CALM_MS = 600;
const board = document.getElementById("board");
const fingers = new Set();
let following = true;
let calmFrom = 0;
let timer;

function follow() {
  if (!following || fingers.size) return;
  const marks = [...board.querySelectorAll("[data-mark=hint], [data-mark=press]")];
  if (!marks.length) return;
  const frame = board.getBoundingClientRect();
  const rim = parseFloat(getComputedStyle(marks[0], "::after").top); // From a cell's edge to its ring.
  const ruler = board.querySelector(".columns")?.offsetHeight ?? 0;
  const showsRing = (cell) => {
    const { top, bottom, left, right } = cell.getBoundingClientRect();
    return bottom - rim > frame.top + ruler && top + rim < frame.bottom && right - rim > frame.left + ruler && left + rim < frame.right;
  };
  if (marks.some(showsRing)) return;
  const { top, left } = marks[0].getBoundingClientRect();
  board.scrollBy(left - frame.left - frame.width / 3, top - frame.top - frame.height / 3);
  marks[0].dispatchEvent(new Event("followed", { bubbles: true }));
}

function followWhenCalm() {
  clearTimeout(timer);
  timer = setTimeout(follow, calmFrom - performance.now());
}

document.addEventListener("pending", ({ detail: { actions } }) => {
  // A player who presses an unmarked cell has other plans, and the board must stay where it is.
  if (actions.length) following = !actions.at(-1).control.matches(".cell:not([data-mark])");
  else followWhenCalm();
});

board.addEventListener("pointerdown", ({ pointerId }) => {
  fingers.add(pointerId);
  clearTimeout(timer);
});
board.addEventListener("wheel", () => clearTimeout(timer), { passive: true });
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, ({ pointerId }) => fingers.delete(pointerId) && (calmFrom = performance.now() + CALM_MS));
}

follow();
