// The keyboard: the board is one tab stop, arrows move within it, and letters press the controls.

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const board = document.getElementById("board");
let stop;

function moveStop(cell) {
  if (stop) stop.tabIndex = -1;
  stop = cell;
  stop.tabIndex = 0;
}

function keepOneStop() {
  for (const cell of board.querySelectorAll("button:not([tabindex])")) cell.tabIndex = -1;
  if (!stop?.isConnected) moveStop(board.querySelector("button"));
}

// The nearest button that way, passing over holes.
function neighbour(cell, [down, across]) {
  let row = [...board.children].indexOf(cell.parentElement);
  let column = [...cell.parentElement.children].indexOf(cell);
  do cell = board.children[(row += down)]?.children[(column += across)];
  while (cell && !cell.matches("button"));
  return cell;
}

board.addEventListener("focusin", ({ target }) => target.matches("button") && moveStop(target));

board.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.altKey || event.metaKey || !target.matches("button")) return;
  if (key in STEPS) neighbour(target, STEPS[key])?.focus();
  else if (key === "Home" || key === "End") {
    [...target.parentElement.querySelectorAll("button")].at(key === "Home" ? 0 : -1).focus();
  } else return;
  event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  const plainLetter = /^[a-z]$/i.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
  if (!plainLetter || event.target.closest("input, textarea, select") || document.querySelector(":popover-open")) return;
  document.querySelector(`[aria-keyshortcuts=${event.key.toUpperCase()}]`)?.click();
});

let focused = null;
document.addEventListener("focusin", ({ target }) => (focused = target));

document.addEventListener("patched", () => {
  keepOneStop();
  // A win takes some controls away. Focus moves on to what replaces them.
  if (focused && !focused.isConnected) (document.querySelector("#help > *") ?? stop).focus({ preventScroll: true });
});
keepOneStop();
