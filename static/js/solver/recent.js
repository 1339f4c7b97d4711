// The puzzles that this browser last worked on.

import { read, write } from "../progress/store.js";

const KEPT = 3;

/** @returns {{ address: string, title: string, when?: number }[]} */
export const recent = () =>
  [read("drafts")].flat().filter((draft) => /^\/solver\/[\w-]+$/.test(draft?.address));

/** @type {(before: string, answer: Answer) => void} The draft at `before` has become this one. */
export function remember(before, { address, title }) {
  const others = recent().filter((draft) => ![before, address].includes(draft.address));
  write("drafts", [{ address, title, when: Date.now() }, ...others].slice(0, KEPT));
}
