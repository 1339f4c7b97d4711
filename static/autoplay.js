// "Play it for me": clicks the marked cells one by one, so that they go through the queue like any others.

const LONGEST_PAUSE_MS = 450;
const SHORTEST_PAUSE_MS = 25;
const WHOLE_SHOW_MS = 10000;
let timer;
let ownClick = false;

function stop() {
  clearTimeout(timer);
  delete document.body.dataset.playing;
}

function start() {
  document.body.dataset.playing = "";
  if ("busy" in document.body.dataset) return void (timer = setTimeout(start, 50)); // The marks may yet change.
  const marked = [...document.querySelectorAll("[data-mark=press]")];
  const presses = marked.flatMap((cell) => Array(Number(cell.dataset.times ?? 1)).fill(cell));
  play(presses, Math.max(SHORTEST_PAUSE_MS, Math.min(LONGEST_PAUSE_MS, WHOLE_SHOW_MS / presses.length)));
}

function play(presses, pause) {
  ownClick = true;
  presses.shift()?.click();
  ownClick = false;
  if (presses.length) timer = setTimeout(play, pause, presses, pause);
  else stop();
}

// Any other button, Stop among them, ends the show.
document.addEventListener("click", ({ target }) => {
  if (ownClick || !target.closest("button")) return;
  if (target.closest(".autoplay") && !("playing" in document.body.dataset)) start();
  else stop();
});
