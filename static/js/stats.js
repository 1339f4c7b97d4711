// The player's record, and moving it to another device.

import { byId, create, on } from "./dom.js";
import { drawCalendar, drawLevels, drawTotals, drawUnfinished } from "./drawing/record.js";
import { day } from "./progress/results.js";
import { watchStore } from "./progress/store.js";
import { exported, importFrom } from "./progress/transfer.js";

const picker = /** @type {HTMLInputElement} */ (byId("import"));
let monthsAgo = 0;

function draw() {
  drawTotals();
  drawLevels();
  drawUnfinished();
  drawCalendar(monthsAgo);
}

/** @type {(textContent: string, className?: string) => void} */
function tell(textContent, className = "") {
  Object.assign(byId("outcome"), { textContent, className });
}

watchStore(draw);
on("click", "#earlier", () => drawCalendar(++monthsAgo));
on("click", "#later", () => drawCalendar((monthsAgo = Math.max(0, monthsAgo - 1))));

on("click", "#export", () => {
  const href = URL.createObjectURL(new Blob([exported()], { type: "application/json" }));
  const download = `lightchase-${day()}.json`;
  create("a", { href, download }).click();
  tell(`Exported as ${download}. Keep it, or import it on another device.`);
});

picker.addEventListener("change", async () => {
  if (!picker.files?.length) return;
  try {
    await importFrom(picker.files[0]);
    navigator.storage?.persist?.();
    tell("Imported. Where both had a result, the better one is kept.");
    draw();
  } catch (error) {
    tell(`${/** @type {Error} */ (error).message} Nothing was changed.`, "problem");
  }
  picker.value = ""; // So that the same file can be chosen again.
});
