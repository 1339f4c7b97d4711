// Shows pending presses at once, and outlines what a press would change, from the wiring that the server
// supplied (webapp/views/wiring.py). What is shown is always the server's last state plus what is pending.

const puzzle = document.getElementById("puzzle");
const { shapes, runs, ends, colours } = JSON.parse(document.getElementById("wiring").value);
const lights = [...puzzle.querySelectorAll("#board .cell[id]")];
const switches = [...puzzle.querySelectorAll(".switches .cell")];
const buttons = switches.length ? switches : lights;
const shapeOf = runs.flatMap(([shape, count]) => Array(count).fill(shapes[shape]));

const shown = new Map();
const stateOf = (light) => shown.get(light) ?? Number(light.dataset.state);
const isWon = () => ends.some((end) => lights.every((light, at) => stateOf(light) === end[at % end.length]));

// The lights that a press would move, each with its step.
function reach(control) {
  const button = buttons.indexOf(control);
  if (button < 0 || isWon()) return [];
  return shapeOf[button].map(([offset, step]) => [lights[(button + offset) % lights.length], step]);
}

let aimedAt = null;
let outlined = [];

function outline(control) {
  aimedAt = control;
  for (const [light] of outlined) delete light.dataset.reached;
  outlined = reach(control);
  for (const [light] of outlined) light.dataset.reached = "";
}

document.addEventListener("pending", ({ detail }) => {
  for (const light of shown.keys()) {
    delete light.dataset.shown;
    light.style.cssText = "";
  }
  shown.clear();
  for (const { control } of detail.actions) {
    for (const [light, step] of reach(control)) shown.set(light, (stateOf(light) + step) % colours.length);
  }
  for (const [light, state] of shown) {
    light.dataset.shown = state;
    light.style.setProperty("--state", state);
    light.style.setProperty("--lamp", colours[state]);
  }
  outline(aimedAt);
});

const cursor = () => puzzle.querySelector("[data-cursor]");
puzzle.addEventListener("pointerover", ({ target, pointerType }) => pointerType === "touch" || outline(target.closest(".cell")));
puzzle.addEventListener("pointerleave", () => outline(cursor()));
puzzle.addEventListener("focusin", ({ target }) => target.matches(":focus-visible, [data-cursor]") && outline(target));
puzzle.addEventListener("focusout", ({ target }) => target === aimedAt && outline(null));
