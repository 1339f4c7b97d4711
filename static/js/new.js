// The New board form. Choosing a game sets its usual size, unless a size was typed.

import { all, on } from "./dom.js";

const sides = "[name=width], [name=height]";
let typed = all(".problem").length > 0;

on("input", sides, () => (typed = true));
on("input", "[data-side]", ({ dataset }) => {
  if (!typed) for (const field of all(sides)) Object.assign(field, { value: dataset.side });
});
