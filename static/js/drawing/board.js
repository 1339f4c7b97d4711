// A game as it is once its actions are answered: the board, the count, the controls and the status.

import { all, byId, create, show } from "../dom.js";
import { gameNotice } from "../game/notices.js";
import { allows, moveOf, reach, unpacked } from "../game/preview.js";
import { standing } from "../game/queue.js";

/** @type {(name: string, values: [Element | null, string][]) => void} Just these have the attribute. */
export function mark(name, values) {
  const wanted = new Map(values);
  for (const element of all(`#puzzle [${name}]`)) if (!wanted.has(element)) element.removeAttribute(name);
  for (const [element, value] of wanted)
    if (element?.getAttribute(name) !== value) element?.setAttribute(name, value);
}

/** @type {HTMLElement[]} */
let lights;
export const light = (at = 0) => (lights ??= all("#board .cell[id]"))[at];

/** @param {Game} game */
export function drawPending(game) {
  const presses = standing(game).actions.filter(([name]) => name === "cell");
  mark(
    "data-pending",
    presses.map(([, id]) => [byId(id), ""]),
  );
}

/** @type {(setting: Setting, game: Game, view: View) => void} */
export function drawBoard(setting, game, view) {
  const served = unpacked(setting, game.answer.lights);
  mark(
    "data-shown",
    view.lights.flatMap((state, at) => (state === served[at] ? [] : [[light(at), `${state}`]])),
  );
  drawPending(game);
  const page = document.documentElement.classList;
  page.toggle("arriving", !view.lights.length);
  // The marks were worked out for a position that is gone.
  page.toggle(
    "stale",
    Boolean(game.trouble) && game.actions.some(([name, id]) => name !== "cell" || !byId(id).dataset.mark),
  );
}

/** @type {(setting: Setting, button: Element | null) => void} */
export function drawReach(setting, button) {
  const { states } = setting;
  /** @param {number} step */
  function signed(step) {
    const shortWay = step - states * Math.round(step / states - 0.01);
    return states === 2 ? "" : `${shortWay < 0 ? "−" : "+"}${Math.abs(shortWay)}`;
  }
  const moved = button ? reach(setting, moveOf(setting, button.id)) : [];
  mark(
    "data-reached",
    moved.map(([at, step]) => [light(at), signed(step)]),
  );
}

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
