// Sends the page's actions in order, one batch at a time. An action leaves the queue only once the server
// has answered it. The server keeps no state, so sending a batch again is always safe.

const MAX_BATCH = 100; // The server takes no more.
const RETRY_MS = 1000;
const form = document.getElementById("queue");
const sender = document.getElementById("sender");
const keepsAddress = "keepAddress" in form.dataset;
const here = () => document.getElementById("here").value;
const discards = ({ control }) => "discards" in control.dataset;

const queue = [];
const afterwards = [];
let inFlight = 0;
let failures = 0;
let typingIn = null;
let pointerIsDown = false;

function enqueue(control) {
  queue.push({ control, name: control.name, value: control.value });
  control.dataset.pending = "";
}

function send() {
  if (inFlight) return;
  if (!queue.length) return settle();
  // An action that throws work away opens a batch and a history entry, so that Back brings all the work back.
  const nextBatch = queue.findIndex((action, at) => at > 0 && discards(action));
  inFlight = Math.min(nextBatch > 0 ? nextBatch : queue.length, MAX_BATCH);
  if (discards(queue[0])) writeAddress(true);
  document.body.dataset.busy ??= "";
  htmx.trigger(sender, "send");
}

sender.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.path = here();
  for (const { name, value } of queue.slice(0, inFlight)) detail.formData.append(name, value);
});

sender.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  const worthRetrying = xhr.status === 0 || xhr.status === 408 || xhr.status === 429 || xhr.status >= 500;
  document.body.dataset.busy = worthRetrying ? "retrying" : "";
  if (worthRetrying) {
    if (!failures++) say("Cannot reach the server", "Your presses are kept, and will be sent when it is back.");
    afterwards.splice(0).forEach((callback) => callback());
  } else {
    failures = 0;
    if (xhr.status >= 400) say("That was refused", xhr.responseText);
    const answered = queue.splice(0, inFlight);
    for (const { control } of answered) delete control.dataset.pending;
    for (const { control } of queue) control.dataset.pending = "";
    if (discards(answered[0])) writeAddress(true, "pushState");
    else writeAddress();
  }
  // htmx frees the sender only after this event.
  setTimeout(() => ((inFlight = 0), send()), Math.min(failures, 3) * RETRY_MS);
});

function say(heading, text) {
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  document.getElementById("status").replaceChildren(element("strong", heading), element("p", text));
}

// Nothing is pending, so the fields can show what the server holds: it may have refused a change.
function settle() {
  delete document.body.dataset.busy;
  for (const field of document.querySelectorAll("input[form=queue], select[form=queue] option")) {
    if (field.type === "radio") field.checked = field.defaultChecked;
    else if (field.type !== "number") field.selected = field.defaultSelected;
    else if (field !== typingIn) field.value = field.defaultValue;
  }
  afterwards.splice(0).forEach((callback) => callback());
}

// Browsers ignore a flood of history writes, so after a burst they are spaced out.
const BURST = 30;
const SPACING_MS = 350;
let paidUntil = 0;
let addressTimer;

function writeAddress(now = false, how = "replaceState") {
  clearTimeout(addressTimer);
  if (!keepsAddress || location.pathname + location.search === here()) return;
  const wait = paidUntil - performance.now() - BURST * SPACING_MS;
  if (wait > 0 && !now) return void (addressTimer = setTimeout(writeAddress, wait));
  paidUntil = Math.max(paidUntil, performance.now()) + SPACING_MS;
  history[how](null, "", here());
}

// Leaving the page or sharing it waits its turn behind the presses before it.
function inTurn(event, repeat) {
  if (!queue.length || failures) return writeAddress(true);
  event.preventDefault();
  event.stopImmediatePropagation();
  afterwards.push(repeat);
}

document.addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("a[href], [data-copy], [data-send], [popovertarget=share]");
    if (control && !event.ctrlKey && !event.metaKey) inTurn(event, () => control.click());
  },
  true,
);

document.addEventListener("submit", (event) => {
  const { target, submitter } = event;
  if (target !== form) return inTurn(event, () => target.requestSubmit(submitter));
  event.preventDefault();
  if (submitter?.name) enqueue(submitter);
  send();
});

document.addEventListener("input", ({ target }) => (typingIn = target));
document.addEventListener("change", ({ target }) => {
  typingIn = null;
  if (target.form === form && target.type !== "textarea") enqueue(target);
  // Pressing down on a cell commits the field before it. Resizing at once would move the cell from under the click.
  if (!pointerIsDown) send();
});

document.addEventListener("pointerdown", ({ target }) => (pointerIsDown = form.contains(target)));
for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, () => {
    pointerIsDown = false;
    if (queue.length) setTimeout(send);
  });
}

addEventListener("beforeunload", (event) => queue.length && event.preventDefault());
addEventListener("popstate", () => keepsAddress && location.pathname + location.search !== here() && location.reload());

if (!document.querySelector("meta[name=today]")) writeAddress(); // A bookmark of /daily must stay daily.
