// The clock, which runs while an unsolved board is in view.

const script = (name) => import(document.querySelector(`script[src*='/${name}.js']`).src);
const { read, write, clock } = await script("store");
const { about, token, moves, won, kept, amend } = await script("game");

const [timer, toggle] = ["timer", "show-timer"].map((id) => document.getElementById(id));
const best = read(`best:${about.name}`);
let spent = Number(won() ? best?.link === token() && best.seconds * 1000 : kept()?.spent) || 0;
let since = null;
let isWhole = !moves() || (!won() && kept()?.spent >= 0); // A link may begin midway.

function tick() {
  const now = performance.now();
  spent += now - (since ?? now);
  since = document.hidden || won() ? null : now;
  timer.querySelector("span").textContent = clock(Math.floor(spent / 1000));
}

// In units of so many milliseconds, if the whole game was timed.
export function timeSpent(unit) {
  tick();
  return isWhole ? Math.floor(spent / unit) : undefined;
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const restarts = detail.requestConfig.formData.getAll("do").includes("restart");
  if (restarts && (won() || !isWhole)) [spent, isWhole] = [0, true];
});

document.addEventListener("visibilitychange", () => {
  const spent = timeSpent(1);
  if (!won() && kept()?.link === token()) amend({ spent });
});

function show(shown) {
  timer.hidden = !shown;
  toggle.ariaPressed = shown;
}

toggle.addEventListener("click", () => {
  show(timer.hidden);
  write("timer", !timer.hidden);
});

show(read("timer") === true);
setInterval(tick, 250);
tick();
