// A game's page. One value holds the game: input changes it, and all else is derived from it.

import { all, byId, dataIn, on, show } from "./dom.js";
import { mark } from "./drawing/board.js";
import { drawNote, noteOn } from "./drawing/notes.js";
import { acted, elapsed, timed } from "./game/playing.js";
import { foresee } from "./game/preview.js";
import { served } from "./game/queue.js";
import { copy, offerCopying } from "./input/copying.js";
import { runSheets } from "./input/sheets.js";
import { runBoard } from "./page/board.js";
import { change, game, own, watch } from "./page/owner.js";
import { takeActions } from "./page/sender.js";
import { keepInTab, returnedTo } from "./page/tab.js";
import { factsOf } from "./progress/games.js";
import { clock } from "./progress/results.js";
import { forgetOldBoards, resumed, saver } from "./progress/saving.js";
import { read, watchStore, write } from "./progress/store.js";

const COST = "Help costs stars: after it, a win earns one of three.";
const PEEK = "Tap a button to see what it moves. Holding one does the same in play.";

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
  const { moves } = view();
  question = undefined;
  change(acted(setting, before, action, Date.now()));
  if (view().moves > moves) feel(view());
}

/** @param {View} pressed */
async function feel({ done, stars }) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(stars ? [8, 90, 25] : 8);
  if (read("sound")) (await import("./input/sound.js")).sound(done.at(-1) ?? 0, stars);
}

/** @type {Note | undefined} What the player was just asked, in place of any other note. */
let question;
let showsTip = false;
const isUnwarned = () => Boolean(setting.par) && !read("warned") && !view().helped && !view().won;
const sawSolution = () => view().helped || view().won || act(["saw", "solution"]);

// Where stars are kept, the first help asks before it costs them. Elsewhere its button says so.
on("click", "[data-help]", (control, event) => {
  if (isUnwarned() && (setting.level || setting.day) && question?.[0] !== COST) {
    event.preventDefault();
    question = [COST, "Show it anyway", () => control.click()];
    return draw();
  }
  write("warned", true);
  if (control.id === "edit") sawSolution();
});
on("auxclick", "#edit", sawSolution);
on("click", "#show-tip", () => ((showsTip = !showsTip), draw()));
on("click", "#peek", () => {
  question = [PEEK, "Play on", () => ((question = undefined), change(game))];
  draw();
});
on("click", "[data-switch]", ({ dataset: { switch: name = "" } }) => {
  write(name, !read(name));
  if (name === "sound") feel({ ...view(), stars: 0 });
  draw();
});

/** @type {ReturnType<typeof import("./input/sharing.js").shareForm> | undefined} */
let sharing;
let failures = 0; // A browser never asks again for a module that it failed to get.
runSheets(async ({ id }) => {
  if (id !== "share") return;
  /** @type {HTMLFormElement} */
  const form = byId("share-form");
  if (sharing) sharing.open();
  else copy(byId("shared-link"), form);
  const module = await import(`./input/sharing.js?${failures}`).catch(() => void failures++);
  sharing ??= module?.shareForm(sawSolution);
  for (const box of all("[type=checkbox]", form)) Object.assign(box, { disabled: !sharing });
  if (!sharing) form.reset();
  draw();
});
offerCopying();

function draw() {
  const link = game.actions.length ? null : game.answer.address.slice("/p/".length);
  if (all("#share[open]").length) sharing?.follow(link, game.trouble);
  if (game.answer.overlay === "solution") import("./input/autoplay.js");
  drawNote(question ?? noteOn(setting, game, view()));
  byId("puzzle").classList.toggle("peeking", question?.[0] === PEEK);
  for (const part of all(".bar, .menu")) part.classList.toggle("unwarned", isUnwarned());
  for (const button of all("[data-switch]"))
    button.ariaPressed = `${read(button.dataset.switch ?? "") === true}`;
  byId("timer").hidden = !read("timer");
  const [tip] = all("#show-tip");
  const cells = (showsTip && link && tip?.dataset.cells?.split(" ")) || [];
  mark(
    "data-tip",
    cells.map((id) => [byId(id), ""]),
  );
  mark(
    "aria-description",
    cells.map((id) => [byId(id), "The tip points here"]),
  );
  if (tip) tip.ariaPressed = `${showsTip}`;
}

function drawClock() {
  const spent = elapsed(game, performance.now());
  show(all("[role=timer]")[0], spent === null ? "–" : clock(spent / 1000));
}

takeActions(act);
for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, () => change(game));
watch(draw);
watchStore(draw);
setInterval(draw, 10_000);
watch(drawClock);
setInterval(drawClock, 250);
forgetOldBoards();
