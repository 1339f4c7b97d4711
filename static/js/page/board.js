// What every page with a game does, once the game has its owner.

import { byId } from "../dom.js";
import { drawBoard, drawReach } from "../drawing/board.js";
import { drawControls } from "../drawing/controls.js";
import { foresee } from "../game/preview.js";
import { takeAim } from "../input/aiming.js";
import { takeKeys } from "../input/keys.js";
import { game, watch } from "./owner.js";
import { sendActions } from "./sender.js";

/** @param {Setting} setting */
export function runBoard(setting) {
  /** @type {Element | null} */
  let aimedAt = null;
  const outline = (view = foresee(setting, game)) => drawReach(setting, view.won ? null : aimedAt);
  takeAim((button) => ((aimedAt = button), outline()));

  watch(() => {
    const view = foresee(setting, game);
    drawBoard(setting, game, view);
    drawControls(game, view);
    outline(view);
  });
  takeKeys();
  sendActions();

  const board = byId("board");
  new ResizeObserver((_, observer) => {
    if (board.scrollWidth <= board.clientWidth && board.scrollHeight <= board.clientHeight) return;
    observer.disconnect();
    import("../drawing/follow.js").then(({ followMarks }) => followMarks());
  }).observe(board);
}
