// Reading a board from a picture: sends it scaled down, then draws the grid that was found and the board's marks.

const LONGEST_SIDE = 1400;
const TAKEN = /^image\/(png|jpeg|webp|gif)$/;
const MARGIN = 0.14; // Round the board, as a share of its size.
const PAUSE_MS = 500; // After an arrow key, in case more follow.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const [form, viewer, message, whole] = ["picture-form", "viewer", "picture-message", "whole"].map((id) => document.getElementById(id));
const [columns, rows, colours] = viewer.querySelectorAll("input");
const canvas = viewer.querySelector("canvas");
const handles = [...viewer.querySelectorAll(".corner")];

let picture; // Its image, its file to send, and the board's corners in its pixels.
let shown; // The part on the canvas: left, top, width and height.
let latest = 0;
let pause;

function say(text, isProblem = false) {
  message.textContent = text;
  message.className = isProblem ? "beside" : "rule";
}

// Taking a picture in

async function scaledDown(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const image = Object.assign(document.createElement("canvas"), { width, height });
  Object.assign(image.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(bitmap, 0, 0, width, height);
  const type = file.type === "image/jpeg" ? file.type : "image/png"; // PNG keeps thin lines and transparency.
  return { image, file: await new Promise((done) => image.toBlob(done, type, 0.92)) };
}

async function take(file) {
  const turn = ++latest;
  const taken = TAKEN.test(file.type) && (await scaledDown(file).catch(() => null));
  if (turn !== latest) return;
  if (!taken) return say("That cannot be opened. A picture must be a whole PNG, JPEG, WebP or GIF file.", true);
  const { width, height } = taken.image;
  const side = 0.35 * Math.min(width, height);
  const middle = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, y]) => [width / 2 + x * side, height / 2 + y * side]);
  picture = { ...taken, corners: middle };
  colours.value = Math.min(colours.max, document.getElementById("board").dataset.states);
  columns.value = rows.value = "";
  form.closest("details").open = false;
  viewer.hidden = false;
  showWhole(true);
  read({});
}

// `known` is what the person has set. The reader finds the rest.
async function read(known) {
  const turn = ++latest;
  const body = new FormData();
  for (const [name, value] of Object.entries({ picture: picture.file, colours: colours.value, ...known })) body.append(name, value);
  say("Reading the picture…");
  const reply = await fetch(form.action, { method: "POST", body, headers: { "HX-Request": "true" } }).catch(() => null);
  const isOurs = reply?.headers.get("Content-Type") === "application/json";
  const found = isOurs ? await reply.json() : { cause: reply?.status === 400 ? await reply.text() : "" };
  if (turn !== latest) return;
  if ([429, 503].includes(reply?.status)) return void (pause = setTimeout(() => turn === latest && read(known), 1000));
  if (!found.seen) {
    const advice = isOurs ? " If there is one, drag the corners to it and give its size." : "";
    return say(found.cause ? found.cause + advice : "Cannot reach the server. Try the picture again.", true);
  }
  [picture.corners, columns.value, rows.value] = [found.corners, found.columns, found.rows];
  if (found.sure) say(`Read a ${found.columns}x${found.rows} board. Tap any cell that is wrong.`);
  else say("Not sure of this reading. If the grid is off, drag its corners or change its size.", true);
  Object.assign(document.getElementById("seen"), { value: found.seen }).click();
  showWhole(!found.sure && !known.corners);
}

function readAsSet() {
  clearTimeout(pause);
  const size = columns.value && rows.value ? { size: `${columns.value}x${rows.value}` } : {};
  read({ corners: picture.corners.flat(), ...size });
}

// Drawing

// Maps the unit square onto the four corners, in perspective.
function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  const along = (a, b, d, u, v) => (a + (b - a + g * b) * u + (d - a + h * d) * v) / (1 + g * u + h * v);
  return (u, v) => [along(x0, x1, x3, u, v), along(y0, y1, y3, u, v)];
}

// Each cell of the editable board with its centre in the picture, while the two have the same size.
function cellsInPicture() {
  const [across, down] = [Number(columns.value), Number(rows.value)];
  const cells = [...document.querySelectorAll("#board .cell")];
  if (cells.length !== across * down) return [];
  const place = projection(picture.corners);
  return cells.map((cell, at) => {
    const [u, v] = [((at % across) + 0.5) / across, (Math.floor(at / across) + 0.5) / down];
    const [x, y] = place(u, v);
    const distance = ([otherX, otherY]) => Math.hypot(otherX - x, otherY - y);
    return { cell, x, y, radius: Math.min(distance(place(u + 0.5 / across, v)), distance(place(u, v + 0.5 / down))) };
  });
}

function showWhole(isWhole) {
  whole.setAttribute("aria-pressed", isWhole);
  const [[left, width], [top, height]] = [picture.image.width, picture.image.height].map((length, axis) => {
    const values = picture.corners.map((corner) => corner[axis]);
    const [low, high] = isWhole ? [0, length] : [Math.min(...values), Math.max(...values)];
    const margin = (high - low) * (isWhole ? 0.04 : MARGIN);
    return [low - margin, high - low + 2 * margin];
  });
  shown = { left, top, width, height };
  const scale = 900 / Math.max(width, height);
  [canvas.width, canvas.height] = [width * scale, height * scale];
  draw();
}

function draw() {
  if (viewer.hidden) return;
  const context = canvas.getContext("2d");
  const scale = canvas.width / shown.width;
  const colour = (name) => getComputedStyle(canvas).getPropertyValue(`--${name}`);
  // A dark edge makes a line show on any picture.
  const stroke = (path, name, width) => {
    for (const [strokeStyle, lineWidth] of [[colour("night"), 2 * width], [colour(name), width]]) {
      Object.assign(context, { strokeStyle, lineWidth }).stroke(path);
    }
  };
  context.setTransform(scale, 0, 0, scale, -shown.left * scale, -shown.top * scale);
  context.clearRect(shown.left, shown.top, shown.width, shown.height);
  context.drawImage(picture.image, 0, 0);

  const [grid, place] = [new Path2D(), projection(picture.corners)];
  for (const [field, point] of [[columns, place], [rows, (v, u) => place(u, v)]]) {
    const count = Math.min(field.max, field.value) || 1;
    for (let line = 0; line <= count; line++) {
      grid.moveTo(...point(line / count, 0));
      grid.lineTo(...point(line / count, 1));
    }
  }
  stroke(grid, "bright", 2.5 / scale);

  for (const { cell, x, y, radius } of cellsInPicture()) {
    // A dot in the colour that was read, to check against the picture.
    const dot = new Path2D();
    dot.arc(x - radius * 0.66, y - radius * 0.66, radius * 0.17, 0, 2 * Math.PI);
    stroke(dot, "bright", radius * 0.06);
    const piece = cell.closest(".pieces") && colour(["white", "black"][cell.dataset.state]);
    Object.assign(context, { fillStyle: piece || getComputedStyle(cell).getPropertyValue("--lamp") }).fill(dot);
    if (cell.dataset.mark !== "press") continue;
    const ring = new Path2D();
    ring.arc(x, y, radius * 0.55, 0, 2 * Math.PI);
    stroke(ring, "ring", radius * 0.16);
    if (!cell.dataset.times) continue;
    Object.assign(context, { font: `700 ${radius * 0.7}px sans-serif`, textAlign: "center", textBaseline: "middle" });
    Object.assign(context, { strokeStyle: colour("night"), fillStyle: colour("bright") }).strokeText(cell.dataset.times, x, y);
    context.fillText(cell.dataset.times, x, y);
  }
  picture.corners.forEach(([x, y], at) => {
    handles[at].style.left = `${(100 * (x - shown.left)) / shown.width}%`;
    handles[at].style.top = `${(100 * (y - shown.top)) / shown.height}%`;
  });
}

// Correcting a reading

function pointAt({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  return [shown.left + ((clientX - box.left) / box.width) * shown.width, shown.top + ((clientY - box.top) / box.height) * shown.height];
}

function moveCorner(at, point) {
  latest++; // A reading that is on its way would put the corner back.
  const limits = [picture.image.width, picture.image.height];
  picture.corners[at] = point.map((value, axis) => Math.max(0, Math.min(limits[axis], value)));
  draw();
}

handles.forEach((handle, at) => {
  let grip = null; // From the pointer to the corner, so that a finger need not cover it.
  let moved = false;
  handle.addEventListener("pointerdown", (event) => {
    handle.setPointerCapture(event.pointerId);
    grip = pointAt(event).map((value, axis) => picture.corners[at][axis] - value);
    moved = false;
  });
  handle.addEventListener("pointermove", (event) => {
    if (!grip) return;
    moved = true;
    moveCorner(at, pointAt(event).map((value, axis) => value + grip[axis]));
  });
  handle.addEventListener("lostpointercapture", () => {
    grip = null;
    if (moved) readAsSet();
  });
  handle.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    event.stopPropagation();
    const step = (shown.width / 100) * (event.shiftKey ? 5 : 1);
    moveCorner(at, ARROWS[event.key].map((way, axis) => picture.corners[at][axis] + way * step));
    clearTimeout(pause);
    pause = setTimeout(readAsSet, PAUSE_MS);
  });
});

canvas.addEventListener("click", (event) => {
  const [tapX, tapY] = pointAt(event);
  cellsInPicture().find(({ x, y, radius }) => Math.hypot(x - tapX, y - tapY) < radius)?.cell.click();
});

for (const field of [columns, rows, colours]) field.addEventListener("change", readAsSet);
whole.addEventListener("click", () => showWhole(whole.getAttribute("aria-pressed") === "false"));
document.getElementById("put-away").addEventListener("click", () => {
  latest++;
  viewer.hidden = true;
  say("");
});
document.addEventListener("patched", draw);

form.addEventListener("change", ({ target }) => {
  if (target.files[0]) take(target.files[0]);
  target.value = ""; // So that the same file can be chosen again.
});

// Cells copied from a spreadsheet come with a picture of themselves, and their text is the surer of the two.
document.addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  if (!files.length || (types.includes("text/plain") && event.target.closest?.("textarea, input"))) return;
  event.preventDefault();
  take(files[0]);
});

document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  take(event.dataTransfer.files[0]);
});
