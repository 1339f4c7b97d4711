// Sends the page's actions in order, one batch at a time. An action leaves the queue only once the server
// has answered it. The server keeps no state, so sending a batch again is always safe.
//
// Other scripts listen on the document for these events:
//   pending   the queue changed, or could not be sent: { actions, failing }
//   sending   a batch is about to go: { discards }
//   answered  the server took or refused that batch: { discards }
//   leaving   a link or another form is about to be followed
// And patch.js sends `patched` once a reply is on the page.

const RETRY_MS = 1000;
const form = document.getElementById("queue");
const sender = document.getElementById("sender");
const announce = (type, detail) => document.dispatchEvent(new CustomEvent(type, { detail }));

const queue = [];
const afterwards = [];
let inFlight = 0;
let failures = 0;
let typingIn = null;
let pointerIsDown = false;

function changed() {
  for (const { control } of queue) control.dataset.pending = "";
  announce("pending", { actions: [...queue], failing: failures > 0 });
}

function enqueue(control) {
  queue.push({ control, name: control.name, value: control.value, discards: "discards" in control.dataset });
  form.classList.remove("refused");
  changed();
}

function send() {
  if (inFlight) return;
  if (!queue.length) return settle();
  // An action that throws work away opens a batch and a history entry, so that Back brings all the work back.
  const nextBatch = queue.findIndex(({ discards }, at) => at > 0 && discards);
  inFlight = Math.min(nextBatch > 0 ? nextBatch : queue.length, Number(form.dataset.maxBatch));
  announce("sending", queue[0]);
  document.body.dataset.busy ??= "";
  htmx.trigger(sender, "send");
}

sender.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.path = document.getElementById("here").value;
  for (const { name, value } of queue.slice(0, inFlight)) detail.formData.append(name, value);
});

// A proxy may answer with a page of its own. Ours holds the new address.
const isTaken = ({ status, responseText }) => status === 200 && responseText.includes('<data id="here"');
const isRefused = ({ status }) => status >= 400 && status < 500 && status !== 408 && status !== 429;

sender.addEventListener("htmx:beforeSwap", ({ detail }) => (detail.shouldSwap = isTaken(detail.xhr)));

sender.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (isTaken(xhr) || isRefused(xhr)) {
    failures = 0;
    const batch = queue.splice(0, inFlight);
    for (const { control } of batch) delete control.dataset.pending;
    if (isRefused(xhr)) {
      const isPage = xhr.getResponseHeader("Content-Type")?.includes("html");
      say("That was refused, and taken back", isPage ? `Error ${xhr.status}.` : xhr.responseText);
      form.classList.add("refused");
    }
    announce("answered", batch[0]);
  } else {
    if (!failures++) say("Cannot reach the server", "Your presses are kept, and will be sent when it is back. Keep this page open.");
    afterwards.splice(0).forEach((callback) => callback());
  }
  document.body.dataset.busy = failures ? "retrying" : "";
  changed();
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

// Leaving the page or copying from it waits its turn behind the presses before it.
function inTurn(event, repeat) {
  if (!queue.length || failures) return announce("leaving");
  event.preventDefault();
  event.stopImmediatePropagation();
  afterwards.push(repeat);
}

document.addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("a[href], :is([data-copy], [data-send]):not(#share *)");
    if (control && !event.ctrlKey && !event.metaKey) inTurn(event, () => control.click());
  },
  true,
);

document.addEventListener("submit", (event) => {
  const { target, submitter } = event;
  if (target !== form) return inTurn(event, () => target.requestSubmit(submitter));
  event.preventDefault();
  // A greyed-out control may have work to do once the pending actions are done.
  if (submitter?.name && (queue.length || !submitter.matches("[aria-disabled=true]"))) enqueue(submitter);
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

addEventListener("beforeunload", (event) => failures && event.preventDefault());
