// The solver page. Its draft goes through the same queue as a game does, with no preview.

import { all, byId, dataIn, on } from "./dom.js";
import { drawPending, say } from "./drawing/board.js";
import { troubleNotice } from "./game/notices.js";
import { queued, served, standing } from "./game/queue.js";
import { offerCopying } from "./input/copying.js";
import { takeFields, waitForAnswers } from "./input/fields.js";
import { takeKeys } from "./input/keys.js";
import { takePictures } from "./input/picture.js";
import { change, game, own, watch } from "./page/owner.js";
import { sendActions, takeActions } from "./page/sender.js";
import { keepInTab, returnedTo } from "./page/tab.js";
import { session } from "./progress/store.js";

const text = /** @type {HTMLTextAreaElement} */ (all("textarea")[0]);
const shown = served("solver", dataIn(byId("here")));
const lastDraft = byId("last-draft");

/** @type {Answer | null} */
const last = session.read("draft");
const isBlank = location.pathname + location.search === lastDraft.dataset.blank;
const withHistory = last?.address === shown.answer.address && !isBlank && !shown.answer.history;

own(returnedTo(shown) ?? (withHistory ? queued(shown, ["open", last.address, last]) : shown));
keepInTab();
takeKeys();
offerCopying();
takePictures();
waitForAnswers("a[href], [data-copy], [data-send]");

sendActions((batch) => [
  ["history", standing({ ...game, actions: batch }).answer.history ?? ""],
  ...(batch.some(([name]) => name === "read") ? [["text", text.value]] : []),
]);

/** @param {Action} action */
function act(action) {
  const controls = all(`[form=queue][name="${action[0]}"]`);
  const control = controls.find((each) => each.getAttribute("value") === action[1]) ?? controls[0];
  // A greyed-out control may have work to do once the pending actions are done.
  if (control?.ariaDisabled && !game.actions.length) return;
  change(queued(game, action, control?.hasAttribute("data-discards")));
}

text.value ||= session.read("text") ?? "";
text.addEventListener("input", () => session.write("text", text.value));
takeActions(act);
takeFields(act);

// A panel whose work is done gets out of the board's way.
/** @type {HTMLDetailsElement | null | undefined} */
let closing;
on("click", "*", (target) => (closing = target.closest("[data-closes], [name=read]")?.closest("details")));

watch(({ answer, actions }) => {
  drawPending(game);
  say(troubleNotice(game));
  Object.assign(lastDraft, { href: last?.address, hidden: !(isBlank && last && answer === shown.answer) });
  if (actions.length) return;
  if (answer.history) session.write("draft", answer);
  if (closing?.querySelector(closing.id === "paste" ? "#remarks[data-clean]" : ".beside[hidden]"))
    closing.open = false;
  closing = null;
  byId("remarks").removeAttribute("data-clean");
});
