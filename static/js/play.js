// A game's page. One value holds the game: input changes it, and all else is derived from it.

import { all, byId, dataIn, on, show } from "./dom.js";
import { drawNotes } from "./drawing/notes.js";
import { acted, elapsed, timed } from "./game/playing.js";
import { foresee } from "./game/preview.js";
import { served } from "./game/queue.js";
import { offerAutoplay } from "./input/autoplay.js";
import { offerCopying } from "./input/copying.js";
import { shareForm } from "./input/sharing.js";
import { runSheets } from "./input/sheets.js";
import { suggestSizes } from "./input/sizes.js";
import { runBoard } from "./page/board.js";
import { change, game, own, watch } from "./page/owner.js";
import { takeActions } from "./page/sender.js";
import { keepInTab, returnedTo } from "./page/tab.js";
import { factsOf } from "./progress/games.js";
import { clock } from "./progress/results.js";
import { forgetOldBoards, resumed, saver } from "./progress/saving.js";
import { read, watchStore, write } from "./progress/store.js";

/** @type {Setting} */
const setting = dataIn(byId("setting"));
const shown = served(setting.name, dataIn(byId("here")));
const view = () => foresee(setting, game);
const isToday = location.pathname.replace(/\/$/, "") === "/daily";

own(
  returnedTo(shown) ?? resumed(setting, shown, Number(new URLSearchParams(location.search).get("when"))),
  (game) => timed(game, !document.hidden && !foresee(setting, game).won, performance.now()),
);
const arrived = game.when;
keepInTab(({ answer, when }) => (isToday && when === arrived ? "/daily" : answer.address)); // For a bookmark.
watch(saver(setting, game));
runBoard(setting);

/** @param {Action} action */
function act(action) {
  // Help from another visit or tab joins the game only now, so that its link opens as written.
  const isHelped = factsOf(game.name).helped && !view().helped && !view().won;
  const before = isHelped ? acted(setting, game, ["saw", "solution"], Date.now()) : game;
  change(acted(setting, before, action, Date.now()));
}

takeActions(act);
addEventListener("pagehide", () => change(game));
addEventListener("visibilitychange", () => change(game));

const sawSolution = () => view().helped || view().won || act(["saw", "solution"]);
on("click", "#edit", sawSolution);
on("auxclick", "#edit", sawSolution);

const sharing = shareForm(sawSolution);
function followInShare() {
  if (!all("#share[open]").length) return;
  sharing.follow(game.actions.length ? null : game.answer.address.slice("/p/".length), game.trouble);
}
watch(followInShare);
runSheets(({ id }) => id === "share" && (sharing.open(), followInShare()));
offerCopying();
offerAutoplay();
suggestSizes(false);

function drawClock() {
  const spent = elapsed(game, performance.now());
  show(all("[role=timer]")[0], spent === null ? "–" : clock(spent / 1000));
}
function showTimer(isShown = read("timer") === true) {
  byId("timer").hidden = !isShown;
  byId("show-timer").ariaPressed = `${isShown}`;
}
on("click", "#show-timer", () => {
  const isShown = Boolean(byId("timer").hidden);
  write("timer", isShown);
  showTimer(isShown);
});
showTimer();
watch(drawClock);
setInterval(drawClock, 250);

const notes = () => drawNotes(setting, game, view());
watch(notes);
watchStore(notes);
setInterval(notes, 10_000);
forgetOldBoards();
