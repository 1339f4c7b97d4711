// The keyboard: the puzzle is one tab stop, arrows move within it, and letters press the controls.

import { all, byId, on } from "../dom.js";
import { watch } from "../page/owner.js";

/** @type {Record<string, number[]>} */
const WAYS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  Home: [-1, 0],
  End: [1, 0],
};
const NEARBY = 400; // Measuring every cell of a huge board is slow, and only smaller ones have holes.

/** @type {HTMLElement | undefined} */
let stop;

/** @param {HTMLElement | undefined} cell */
export function moveStop(cell) {
  if (stop) stop.tabIndex = -1;
  stop = cell;
  if (stop) stop.tabIndex = 0;
}

/** @type {(from: HTMLElement, way: number[]) => { cell: HTMLElement, inLine: boolean }[]} The best first. */
function ahead(from, [right, down]) {
  const buttons = all("#puzzle button");
  const [at, start] = [buttons.indexOf(from), from.getBoundingClientRect()];
  const placed = buttons.slice(Math.max(0, at - NEARBY), at + NEARBY).map((cell) => {
    const box = cell.getBoundingClientRect();
    const [x, y] = [(box.x - start.x) / start.width, (box.y - start.y) / start.height];
    // Leaning to one side settles a hexagon's ties so that the opposite arrow comes back.
    const [along, aside] = [x * right + y * down, Math.abs(x * down - y * right - 0.02)];
    return { cell, along, inLine: aside < 0.7, distance: along + aside };
  });
  return placed
    .filter(({ along }) => along > 0.05)
    .sort((a, b) => +b.inLine - +a.inLine || a.distance - b.distance);
}

/** @type {(from: HTMLElement, key: string) => HTMLElement | false | undefined} */
function destination(from, key) {
  const isArrow = key.startsWith("Arrow");
  // On the Learn page, arrows must still scroll the article.
  if (!from.matches("#puzzle button"))
    return isArrow && from.matches("body, a, button") && !byId("practice") && stop;
  if (key === "Enter" || key === " ") {
    const { x, y, width, height } = from.getBoundingClientRect();
    // Show it, rather than press it unseen.
    return !from.contains(document.elementFromPoint(x + width / 2, y + height / 2)) && from;
  }
  if (!(key in WAYS)) return false;
  const cells = ahead(from, WAYS[key]);
  return (isArrow ? cells[0] : cells.findLast(({ inLine }) => inLine))?.cell ?? from;
}

export function takeKeys() {
  on("keydown", "*", (target, event) => {
    const { key, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    if (ctrlKey || metaKey || altKey || defaultPrevented) return;
    if (target.closest("input, textarea, select") || all("dialog[open]").length) return;
    if (/^[a-z]$/i.test(key))
      return all(`[aria-keyshortcuts=${key.toUpperCase()}]:not([hidden])`)[0]?.click();
    const cell = destination(target, key);
    if (!cell) return;
    event.preventDefault();
    cell.dataset.cursor = ""; // WebKit shows no :focus-visible when a script moves the focus after a click.
    cell.focus({ preventScroll: true });
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  });

  /** @type {HTMLElement | undefined} */
  let focused;
  on("focusin", "*", (target) => (focused = target));
  on("focusin", "#puzzle button", moveStop);
  on("focusout", "#puzzle button", (cell) => delete cell.dataset.cursor);

  watch(() => {
    for (const cell of all("#puzzle button:not([tabindex])")) cell.tabIndex = -1;
    if (!stop?.isConnected) moveStop(all("#puzzle button")[0]);
    // A win takes some controls away. Focus moves on to what replaces them.
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) {
      (all("[data-when]:not([hidden])")[0] ?? stop)?.focus({ preventScroll: true });
    }
  });
}
