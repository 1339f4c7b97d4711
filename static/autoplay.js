// "Play it for me": clicks the marked cells one by one, so that they go through the queue like any others.

const LONGEST_PAUSE_MS = 450;
const SHORTEST_PAUSE_MS = 25;
const WHOLE_SHOW_MS = 10000;
let timer;
let ownClick = false;
let marksAreSettled = true;

const show = (playing) => document.body.classList.toggle("playing", playing);

function stop() {
  clearTimeout(timer);
  timer = null;
  show(false);
}

function start() {
  show(true);
  if (!marksAreSettled) return void (timer = setTimeout(start, 50));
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

document.addEventListener("pending", ({ detail }) => (marksAreSettled = !detail.actions.length));

// Any other button, Stop among them, ends the show.
document.addEventListener("click", ({ target }) => {
  if (ownClick || !target.closest("button")) return;
  if (target.closest(".autoplay") && !timer) start();
  else stop();
});
