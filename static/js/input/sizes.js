// Choosing a game in the New board form sets its usual size, unless a size was typed.

import { all, on } from "../dom.js";

/** @param {boolean} typed */
export function suggestSizes(typed) {
  const sides = "#new-form :is([name=width], [name=height])";
  on("input", sides, () => (typed = true));
  on("input", "#new-form [data-side]", ({ dataset }) => {
    if (!typed) for (const field of all(sides)) Object.assign(field, { value: dataset.side });
  });
}
