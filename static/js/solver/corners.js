// Moving the corners of a picture's grid, by dragging or by the arrow keys.

import { drawPicture, handles, pointAt } from "./viewer.js";

const PAUSE_MS = 500; // After an arrow key, in case more follow.
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(current: () => import("./viewer.js").Seen | undefined, moving: () => void, moved: () => void) => void} */
export function letCornersMove(current, moving, moved) {
  let pause = 0;
  handles.forEach((handle, at) => {
    /** @param {(seen: import("./viewer.js").Seen) => number[]} step */
    function move(step) {
      const seen = current();
      if (!seen) return;
      const limits = [seen.image.width, seen.image.height];
      seen.corners[at] = step(seen).map((by, axis) =>
        Math.max(0, Math.min(limits[axis], seen.corners[at][axis] + by)),
      );
      clearTimeout(pause);
      moving();
      drawPicture(seen);
    }

    /** @type {PointerEvent | null} The corner moves with the pointer, so that a finger need not cover it. */
    let last = null;
    handle.onpointerdown = (event) => (handle.setPointerCapture(event.pointerId), (last = event));
    handle.onpointermove = (event) => {
      const from = last;
      if (!from) return;
      move((seen) => pointAt(seen, event).map((value, axis) => value - pointAt(seen, from)[axis]));
      last = event;
    };
    handle.addEventListener("lostpointercapture", () => {
      if (last?.type === "pointermove") moved();
      last = null;
    });
    handle.onkeydown = (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      move(({ part }) => ARROWS[event.key].map((way) => (way * part.width * (event.shiftKey ? 5 : 1)) / 100));
      pause = setTimeout(moved, PAUSE_MS);
    };
  });
}
