// Fields whose changes are actions, and controls that must wait for the actions before them.

import { all, on } from "../dom.js";
import { troubleNotice } from "../game/notices.js";
import { game, watch } from "../page/owner.js";

/** @param {(action: Action) => void} take */
export function takeFields(take) {
  /** @type {Element | null} */
  let typingIn = null;
  /** @type {Action[] | null} Pressing on a cell commits the field before it, and a resize would move the cell. */
  let held = null;

  on("input", "[form=queue]", (field) => (typingIn = field));
  on("change", "[form=queue]:not(textarea)", (field) => {
    const { name, value } = /** @type {HTMLInputElement} */ (field);
    typingIn = null;
    if (held) held.push([name, value]);
    else take([name, value]);
  });
  on("pointerdown", "#queue", () => (held = []));
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      for (const action of held ?? []) take(action);
      held = null;
    });
  }

  // With nothing pending, the fields show what the server holds: it may have refused a change.
  watch(({ actions }) => {
    if (actions.length) return;
    for (const field of all("input[form=queue], select[form=queue] option")) {
      if (field instanceof HTMLOptionElement) field.selected = field.defaultSelected;
      else if (field instanceof HTMLInputElement && field !== typingIn) field.value = field.defaultValue;
    }
  });
}

/** @param {string} selector Controls whose address or text the server has yet to bring up to date. */
export function waitForAnswers(selector) {
  const isWaiting = () => game.actions.length && !troubleNotice(game);
  /** @type {HTMLElement[]} */
  const waiting = [];
  /** @param {MouseEvent} event */
  function hold(event) {
    const control = /** @type {Element} */ (event.target).closest(selector);
    if (!(control instanceof HTMLElement) || !isWaiting() || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    waiting.push(control);
  }
  addEventListener("click", hold, true);
  watch(() => isWaiting() || waiting.splice(0).forEach((control) => control.click()));
}
