// Notices are a list. A reply adds to it, and one leaves when it is acted on or its screen is left.

import { all, byId, on } from "../dom.js";
import { game, watch } from "../page/owner.js";

const KEPT = 3;

export function keepNotices() {
  const list = byId("notices");
  let last = game.answer;

  addEventListener("submit", ({ submitter }) => submitter?.closest("#notices li")?.remove());
  on("click", "[name=read]", (button) => button.closest("dialog") && list.replaceChildren());

  watch(({ answer }) => {
    if (answer === last) return;
    const fresh = all("#new-notices > li");
    const isRepeated = (/** @type {Element} */ old) =>
      fresh.some((notice) => notice.textContent === old.textContent);
    // A refusal is about an edit that did not happen, so the next one ends it.
    const kept = all("#notices > li:not(.problem)").filter(
      (old) => answer.screen === last.screen && !isRepeated(old) && !old.querySelector("pre"),
    );
    // An older notice's Undo would take back the edits since, too.
    for (const old of kept) old.querySelector("[name=undo]")?.remove();
    list.replaceChildren(...fresh, ...kept.slice(0, KEPT));
    // More may cover the list.
    const text = fresh.map((notice) => notice.firstChild?.textContent).join(" ");
    Object.assign(byId("refusal"), { textContent: text, hidden: !(text && all("#more[open]").length) });
    byId("refusal").scrollIntoView({ block: "nearest" });
    last = answer;
  });
}
