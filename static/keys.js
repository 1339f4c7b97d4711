// The keyboard: the puzzle is one tab stop, arrows move within it, and letters press the controls.

const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const ENDS = { Home: [-1, 0], End: [1, 0] };
const NEARBY = 400; // Measuring every cell of a huge board is slow, and only smaller ones have holes.
const puzzle = document.getElementById("puzzle");
let stop;

function moveStop(cell) {
  if (stop) stop.tabIndex = -1;
  stop = cell;
  if (stop) stop.tabIndex = 0;
}

function keepOneStop() {
  for (const cell of puzzle.querySelectorAll("button:not([tabindex])")) cell.tabIndex = -1;
  if (!stop?.isConnected) moveStop(puzzle.querySelector("button"));
}

// WebKit shows no :focus-visible when a script moves the focus after a click.
function moveCursor(cell) {
  cell.dataset.cursor = "";
  cell.focus({ preventScroll: true });
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// The buttons that lie that way, best first: those in line by distance, then the rest.
function ahead(from, [right, down]) {
  const buttons = [...puzzle.querySelectorAll("button")];
  const [at, start] = [buttons.indexOf(from), from.getBoundingClientRect()];
  const placed = buttons.slice(Math.max(0, at - NEARBY), at + NEARBY).map((cell) => {
    const box = cell.getBoundingClientRect();
    const [x, y] = [(box.x - start.x) / start.width, (box.y - start.y) / start.width];
    // Leaning to one side settles a hexagon's ties so that the opposite arrow comes back.
    const [along, aside] = [x * right + y * down, Math.abs(x * down - y * right - 0.02)];
    return { cell, along, inLine: aside < 0.7, distance: along + aside };
  });
  return placed.filter(({ along }) => along > 0.05).sort((a, b) => b.inLine - a.inLine || a.distance - b.distance);
}

function isInSight(cell) {
  const { x, y, width } = cell.getBoundingClientRect();
  return cell.contains(document.elementFromPoint(x + width / 2, y + width / 2));
}

function destination({ key, target }) {
  if (!target.matches("#puzzle button")) {
    // On the Learn page, arrows must still scroll the article.
    return key in ARROWS && target.matches("body, a, button") && puzzle.closest(".game") && stop;
  }
  if (key === "Enter" || key === " ") return !isInSight(target) && target; // Show it, rather than press it unseen.
  if (key in ARROWS) return ahead(target, ARROWS[key])[0]?.cell ?? target;
  return key in ENDS && (ahead(target, ENDS[key]).findLast(({ inLine }) => inLine)?.cell ?? target);
}

document.addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || event.defaultPrevented) return;
  if (target.closest("input, textarea, select") || document.querySelector("dialog[open]")) return;
  if (/^[a-z]$/i.test(key)) return document.querySelector(`[aria-keyshortcuts=${key.toUpperCase()}]`)?.click();
  const cell = destination(event);
  if (!cell) return;
  event.preventDefault();
  moveCursor(cell);
});

puzzle.addEventListener("focusin", ({ target }) => target.matches("button") && moveStop(target));
puzzle.addEventListener("focusout", ({ target }) => delete target.dataset.cursor);

// The board scrolled to a mark. Enter must not press a cell that is now out of sight.
puzzle.addEventListener("followed", ({ target }) => {
  if (puzzle.contains(document.activeElement)) target.focus({ preventScroll: true });
  else moveStop(target);
});

let focused = null;
document.addEventListener("focusin", ({ target }) => (focused = target));

document.addEventListener("patched", () => {
  keepOneStop();
  // A win takes some controls away. Focus moves on to what replaces them.
  if (focused && !focused.isConnected) (document.querySelector("#help > *") ?? stop)?.focus({ preventScroll: true });
});
keepOneStop();
