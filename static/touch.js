// When touches overlap, as two thumbs' do, browsers click for neither. This does, unless they scroll or pinch.

const SLOP_PX = 12;
const starts = new Map();
let overlapping = false;

function began({ touches, changedTouches }) {
  overlapping = touches.length > 1;
  for (const { identifier, screenX, screenY } of changedTouches) starts.set(identifier, [screenX, screenY]);
}

function moved({ changedTouches }) {
  for (const { identifier, screenX, screenY } of changedTouches) {
    const [x, y] = starts.get(identifier) ?? [screenX, screenY];
    if (Math.hypot(screenX - x, screenY - y) > SLOP_PX) starts.clear();
  }
}

function ended(event) {
  for (const { identifier, target } of event.changedTouches) {
    const button = target.closest("button");
    if (!starts.delete(identifier) || !overlapping || button?.form?.id !== "queue") continue;
    if (event.cancelable) event.preventDefault(); // No click of the browser's own may follow.
    button.click();
  }
}

addEventListener("touchstart", began, { passive: true });
addEventListener("touchmove", moved, { passive: true });
addEventListener("touchend", ended);
addEventListener("touchcancel", () => starts.clear());
