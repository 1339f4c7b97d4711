// Which button the player is asking about: the one under the mouse, the keyboard's cursor or a resting finger.

import { all, byId, on } from "../dom.js";

const HOLD_MS = 450;

/** @param {(button: Element | null) => void} aim */
export function takeAim(aim) {
  const puzzle = byId("puzzle");
  let [timer, isHeld] = [0, false];
  on("pointerover", "#puzzle *", (target, { pointerType }) => {
    if (pointerType !== "touch") aim(target.closest("button"));
  });
  on("focusin", "#puzzle :is(:focus-visible, [data-cursor])", aim);
  on("focusout", "#puzzle", () => aim(null));
  puzzle.onpointerleave = () => (clearTimeout(timer), aim(all("[data-cursor]", puzzle)[0]));

  on("pointerdown", "#puzzle button", (button, { pointerType, isPrimary }) => {
    clearTimeout(timer);
    isHeld = false;
    if (pointerType === "touch" && isPrimary)
      timer = setTimeout(() => ((isHeld = true), aim(button)), HOLD_MS);
  });
  on("contextmenu", "#puzzle button", (_, event) => event.preventDefault());
  on("click", "#puzzle button", (button, event) => {
    if (!(isHeld && event.detail) && !puzzle.matches(".peeking")) return;
    event.preventDefault();
    aim(isHeld ? null : button);
  });
}
