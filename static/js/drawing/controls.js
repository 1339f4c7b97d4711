// The count, the controls and the status, as they are once the game's actions are answered.

import { all, byId, create, show } from "../dom.js";
import { gameNotice } from "../game/notices.js";
import { allows } from "../game/playing.js";

/** @param {string[] | undefined} notice It stands until the server's next message replaces it. */
export function say(notice) {
  const status = byId("status");
  if (!notice || status.dataset.notice === `${notice}`) return;
  status.dataset.notice = `${notice}`;
  status.replaceChildren(
    create("strong", { textContent: notice[0] }),
    create("p", { textContent: notice[1] }),
  );
}

/** @type {(game: Game, view: View) => void} */
export function drawControls(game, view) {
  if (byId("moves")) show(byId("moves"), view.moves);
  for (const button of all("[value=undo], [value=redo], [value=restart]")) {
    button.ariaDisabled = allows(view, ["do", button.getAttribute("value") ?? ""]) ? null : "true";
  }
  for (const part of all("[data-when]")) part.hidden = (part.dataset.when === "won") !== view.won;
  const card = byId("card");
  // A quick reply's message is worth waiting for, unless the one on show is now untrue.
  const isUntrue = game.trouble || view.won || "notice" in byId("status").dataset || card.dataset.stars;
  if (game.refusal || (game.actions.length && isUntrue)) say(gameNotice(game, view));
  card.dataset.stars = `${view.stars || ""}`;
  byId("queue").classList.toggle("won", view.stars > 0);
}
