// Which button the player is asking about: the one under the mouse, or under the keyboard's cursor.

import { all, byId, on } from "../dom.js";

/** @param {(button: Element | null) => void} aim */
export function takeAim(aim) {
  const puzzle = byId("puzzle");
  on(
    "pointerover",
    "#puzzle *",
    (target, { pointerType }) => pointerType === "touch" || aim(target.closest("button")),
  );
  puzzle.addEventListener("pointerleave", () => aim(all("[data-cursor]", puzzle)[0]));
  on("focusin", "#puzzle :is(:focus-visible, [data-cursor])", aim);
  on("focusout", "#puzzle", () => aim(null));
}
