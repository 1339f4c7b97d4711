// The solver page. Its history and the pasted text go with the actions that need them, and outlast a reload.

const KEY = "lightchase:solver";
const history = document.getElementById("history");
const text = document.querySelector("textarea");
const lastDraft = document.getElementById("last-draft");
const here = () => document.getElementById("here").value;
const steps = () => [...document.getElementById("steps").children];

document.getElementById("sender").addEventListener("htmx:configRequest", ({ detail: { formData } }) => {
  if (formData.has("read")) formData.append("text", text.value);
  formData.append("history", history.value);
});

function keep() {
  const disabled = steps().map((button) => button.hasAttribute("aria-disabled"));
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ here: here(), history: history.value, disabled, text: text.value }));
  } catch {
    // Storage is blocked or full. Undo still works until the page is left.
  }
}

function restore() {
  let kept;
  try {
    kept = JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    return;
  }
  text.value ||= kept?.text ?? "";
  const isBlank = location.pathname + location.search === lastDraft.dataset.blank;
  if (isBlank && kept?.history) Object.assign(lastDraft, { href: kept.here, hidden: false });
  if (kept?.here !== here() || history.value) return;
  history.value = kept.history;
  steps().forEach((button, at) => kept.disabled[at] || button.removeAttribute("aria-disabled"));
}

// A panel whose work is done gets out of the board's way.
let closing = null;
document.addEventListener("click", ({ target }) => (closing = target.closest("[data-closes], [name=read]")?.closest("details")));

document.addEventListener("patched", () => {
  keep();
  lastDraft.hidden = true;
  const isDone = closing?.id === "paste" ? "#remarks[data-clean]" : ".beside[hidden]";
  if (closing?.querySelector(isDone)) closing.open = false;
  document.getElementById("remarks").removeAttribute("data-clean");
});

text.addEventListener("input", keep);
restore();
