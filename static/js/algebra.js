// The algebra lesson. htmx sends each press in its turn, and the reply updates the step in place.

import { byId } from "./dom.js";
import { patch } from "./page/sender.js";

const stepper = byId("stepper");

htmx.defineExtension("patch", {
  /** @type {(style: string, target: Element, reply: DocumentFragment) => []} */
  handleSwap(style, target, reply) {
    patch(reply);
    history.replaceState(null, "", stepper.dataset.address);
    return [];
  },
});

stepper.addEventListener("htmx:afterRequest", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.successful) return;
  const [title, text] = byId("status").children;
  title.textContent = "That did not get through";
  text.textContent = "The board and the step are as they were. Try again in a moment.";
});
