// A move that may not be made: what blocks it is outlined, and named.

import { light, mark } from "./board.js";

/** @type {(setting: Setting, view: View, blockers: number[]) => Note} */
export function refuse({ only, names }, { turn }, blockers) {
  mark("data-blocks", []);
  light().getBoundingClientRect(); // So that a second refusal shakes again.
  mark(
    "data-blocks",
    blockers.map((at) => [light(at), ""]),
  );
  const blocked = blockers.map((at) => names[at]).join(" and ");
  const rule =
    only === "lit" ? "Only a lit light may be pressed." : `Press ${turn ? "an unlit" : "a lit"} light next.`;
  return [`${only ? rule : `That would take ${blocked} too far.`} That cost no move.`];
}
