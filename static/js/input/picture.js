// Taking a picture in: it is sent scaled down, and the person can correct the grid that was found.

import { all, byId, create, on } from "../dom.js";
import { canvas, cellsIn, drawPicture, handles, partToShow } from "../drawing/picture.js";
import { TROUBLES, troubleOf } from "../game/notices.js";
import { watch } from "../page/owner.js";

const LONGEST_SIDE = 1400;
const TAKEN = /^image\/(png|jpeg|webp|gif)$/;
const PAUSE_MS = 500; // After an arrow key, in case more follow.
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const form = /** @type {HTMLFormElement} */ (byId("picture-form"));
const [columns, rows, colours] = /** @type {HTMLInputElement[]} */ (all("#viewer input"));

/** @type {import("../drawing/picture.js").Seen & { file: Blob }} */
let seen;
let latest = 0;
let pause = 0;

/** @type {(textContent: string, isProblem?: boolean) => void} */
function say(textContent, isProblem = false) {
  Object.assign(byId("picture-message"), { textContent, className: isProblem ? "beside" : "rule" });
}

/** @param {boolean} isWhole */
function showWhole(isWhole) {
  byId("whole").ariaPressed = `${isWhole}`;
  seen.part = partToShow(seen, isWhole);
  drawPicture(seen);
}

/** @type {(file: Blob) => Promise<{ image: HTMLCanvasElement, file: Blob }>} */
async function scaledDown(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const image = /** @type {HTMLCanvasElement} */ (create("canvas", { width, height }));
  const context = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
  Object.assign(context, { imageSmoothingQuality: "high" }).drawImage(bitmap, 0, 0, width, height);
  const type = file.type === "image/jpeg" ? file.type : "image/png"; // PNG keeps thin lines and transparency.
  return new Promise((done, fail) =>
    image.toBlob((file) => (file ? done({ image, file }) : fail()), type, 0.92),
  );
}

/** @param {Blob} file */
async function take(file) {
  const turn = ++latest;
  const taken = TAKEN.test(file.type) && (await scaledDown(file).catch(() => null));
  if (turn !== latest) return;
  if (!taken)
    return say("That cannot be opened. A picture must be a whole PNG, JPEG, WebP or GIF file.", true);
  const { width, height } = taken.image;
  const side = 0.35 * Math.min(width, height);
  const corners = [0, 1, 2, 3].map((at) => [
    width / 2 + (at % 3 ? side : -side),
    height / 2 + (at > 1 ? side : -side),
  ]);
  seen = { ...taken, corners, size: [1, 1], part: new DOMRect() };
  colours.value = `${Math.min(Number(colours.max), Number(byId("board").dataset.states))}`;
  columns.value = rows.value = "";
  form.closest("details")?.removeAttribute("open");
  byId("viewer").hidden = false;
  showWhole(true);
  read({});
}

/** @param {Record<string, string>} known What the person has set. The reader finds the rest. */
async function read(known) {
  const turn = ++latest;
  const body = new FormData();
  for (const [name, value] of Object.entries({ picture: seen.file, colours: colours.value, ...known }))
    body.append(name, value);
  say("Reading the picture…");
  const reply = await fetch(form.action, { method: "POST", body, headers: { "HX-Request": "true" } }).catch(
    () => null,
  );
  const isOurs = reply?.headers.get("Content-Type") === "application/json";
  const found = isOurs ? await reply.json() : { cause: reply?.status === 400 ? await reply.text() : "" };
  const trouble = troubleOf(reply?.status ?? 0);
  if (turn !== latest) return;
  if (trouble === "busy") return void (pause = setTimeout(() => turn === latest && read(known), 1000));
  if (!found.seen) {
    const advice = isOurs ? " If there is one, drag the corners to it and give its size." : "";
    return say(found.cause ? found.cause + advice : `${TROUBLES[trouble]}. Try the picture again.`, true);
  }
  [seen.corners, columns.value, rows.value] = [found.corners, found.columns, found.rows];
  seen.size = [found.columns, found.rows];
  if (found.sure) say(`Read a ${found.columns}x${found.rows} board. Tap any cell that is wrong.`);
  else say("Not sure of this reading. If the grid is off, drag its corners or change its size.", true);
  Object.assign(byId("seen"), { value: found.seen }).click();
  showWhole(!found.sure && !known.corners);
}

function readAsSet() {
  clearTimeout(pause);
  const size = columns.value && rows.value ? `${columns.value}x${rows.value}` : "";
  read({ corners: `${seen.corners.flat()}`, size });
}

/** @param {MouseEvent} event */
function pointAt({ clientX, clientY }) {
  const [box, { left, top, width, height }] = [canvas.getBoundingClientRect(), seen.part];
  return [
    left + ((clientX - box.left) / box.width) * width,
    top + ((clientY - box.top) / box.height) * height,
  ];
}

/** @type {(at: number, point: number[]) => void} */
function moveCorner(at, point) {
  latest++; // A reading that is on its way would put the corner back.
  const limits = [seen.image.width, seen.image.height];
  seen.corners[at] = point.map((value, axis) => Math.max(0, Math.min(limits[axis], value)));
  drawPicture(seen);
}

/** @type {(handle: HTMLElement, at: number) => void} */
function letMove(handle, at) {
  /** @type {number[] | null} From the pointer to the corner, so that a finger need not cover it. */
  let grip = null;
  let moved = false;
  handle.addEventListener("pointerdown", (event) => {
    handle.setPointerCapture(event.pointerId);
    grip = pointAt(event).map((value, axis) => seen.corners[at][axis] - value);
    moved = false;
  });
  handle.addEventListener("pointermove", (event) => {
    if (!grip) return;
    moved = true;
    moveCorner(
      at,
      grip.map((offset, axis) => pointAt(event)[axis] + offset),
    );
  });
  handle.addEventListener("lostpointercapture", () => {
    grip = null;
    if (moved) readAsSet();
  });
  handle.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const step = (seen.part.width / 100) * (event.shiftKey ? 5 : 1);
    moveCorner(
      at,
      ARROWS[event.key].map((way, axis) => seen.corners[at][axis] + way * step),
    );
    clearTimeout(pause);
    pause = setTimeout(readAsSet, PAUSE_MS);
  });
}

export function takePictures() {
  handles.forEach(letMove);
  watch(() => seen && drawPicture(seen));
  on("change", "#viewer input", readAsSet);
  on("click", "#whole", ({ ariaPressed }) => showWhole(ariaPressed === "false"));
  on("click", "#viewer canvas", (_, event) => {
    const [tapX, tapY] = pointAt(event);
    cellsIn(seen)
      .find(({ x, y, radius }) => Math.hypot(x - tapX, y - tapY) < radius)
      ?.cell.click();
  });
  on("click", "#put-away", () => {
    latest++;
    byId("viewer").hidden = true;
    say("");
  });

  on("change", "#picture-form [type=file]", (field) => {
    const picker = /** @type {HTMLInputElement} */ (field);
    if (picker.files?.length) take(picker.files[0]);
    picker.value = ""; // So that the same file can be chosen again.
  });
  // Cells copied from a spreadsheet come with a picture of themselves, and their text is the surer of the two.
  on("paste", "*", (target, event) => {
    const data = event.clipboardData;
    if (!data?.files.length || (data.types.includes("text/plain") && target.closest("textarea, input")))
      return;
    event.preventDefault();
    take(data.files[0]);
  });
  on("dragover", "*", (_, event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  on("drop", "*", (_, event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
}
