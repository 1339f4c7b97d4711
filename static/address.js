// Keeps the game in the address bar, and through a reload or Back.

const here = () => document.getElementById("here").value;
const isAt = (address) => location.pathname + location.search === address;

// Browsers ignore a flood of history writes, so after a burst they are spaced out.
const BURST = 30;
const SPACING_MS = 350;
let spacedUntil = 0;
let timer;

function write(now = false, how = "replaceState") {
  clearTimeout(timer);
  if (isAt(here())) return;
  const wait = spacedUntil - performance.now() - BURST * SPACING_MS;
  if (wait > 0 && !now) return void (timer = setTimeout(write, wait));
  spacedUntil = Math.max(spacedUntil, performance.now()) + SPACING_MS;
  history[how](null, "", here());
}

document.addEventListener("sending", ({ detail }) => detail.discards && write(true));
document.addEventListener("answered", ({ detail }) => (detail.discards ? write(true, "pushState") : write()));
document.addEventListener("leaving", () => write(true));

// So the address may trail the game, as it does while actions are pending. The tab keeps both for a reload or Back.
const KEY = "lightchase:reload";
let latest = null;

document.addEventListener("pending", ({ detail }) => {
  latest = { address: here(), actions: detail.actions.map(({ name, value }) => [name, value]) };
});

addEventListener("pagehide", () => {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(latest));
  } catch {
    // Storage is blocked or full.
  }
});

addEventListener("popstate", () => {
  if (isAt(here())) return;
  latest = null;
  location.reload();
});

function keptForReturn() {
  try {
    const { type } = performance.getEntriesByType("navigation")[0];
    const kept = JSON.parse(sessionStorage.getItem(KEY));
    return (type === "reload" || (type === "back_forward" && isAt(kept?.address))) && kept;
  } catch {
    return null;
  }
}

addEventListener("DOMContentLoaded", () => {
  const kept = keptForReturn();
  if (kept && !isAt(kept.address)) {
    latest = kept;
    history.replaceState(null, "", kept.address);
    return location.reload();
  }
  if (!document.querySelector("meta[name=today]")) write(); // A bookmark of /daily must stay daily.
  for (const [name, value] of kept?.actions ?? []) {
    document.querySelector(`button[name="${name}"][value="${CSS.escape(value)}"]`)?.click();
  }
});
