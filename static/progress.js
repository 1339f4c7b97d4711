// Stars and the daily streak, kept in the browser. docs/formats.md fixes the format.
// Each result has a key of its own, so two tabs never write over each other's.

const PREFIX = "lightchase:1:";

function stars(name) {
  try {
    const value = localStorage.getItem(PREFIX + name);
    return /^[123]$/.test(value) ? Number(value) : 0;
  } catch {
    return 0; // Storage is blocked.
  }
}

function record(name, won) {
  try {
    if (won > stars(name)) localStorage.setItem(PREFIX + name, won);
  } catch {
    // Storage is blocked or full. The game goes on without it.
  }
}

// The visitor's own calendar date, as YYYY-MM-DD.
function day(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

function streak() {
  const from = stars(`daily:${day()}`) ? 0 : 1; // Today's puzzle may still be to come.
  let length = 0;
  while (stars(`daily:${day(from + length)}`)) length++;
  return length;
}

function show() {
  let total = 0;
  for (const level of document.querySelectorAll("[data-level]")) {
    const won = stars(`level:${level.dataset.level}`);
    total += level.dataset.stars = won;
    level.querySelector(".stars").ariaLabel = `${won} of 3 stars`;
  }
  document.getElementById("stars-won")?.replaceChildren(total);
  const daily = document.getElementById("streak");
  if (!daily) return;
  const done = stars(`daily:${daily.dataset.day}`) ? " ✓" : "";
  daily.textContent = done + (streak() ? ` · ${streak()}-day streak` : "");
}

// Only a win made on this page counts, not one that a link arrives with. A daily puzzle counts on its
// own date, or on the date that it was opened if play ran past midnight.
const openedOn = day();
const here = document.getElementById("here");
const arrivedAt = here?.value;

document.addEventListener("patched", () => {
  const { record: name, stars: won } = document.getElementById("cheer").dataset;
  const counts = name?.startsWith("level:") || [`daily:${day()}`, `daily:${openedOn}`].includes(name);
  if (counts && here.value !== arrivedAt) {
    record(name, Number(won));
    show();
  }
});

// The server cannot know the date where the visitor is.
const served = document.querySelector("meta[name=today]");
if (served && served.content !== day()) location.replace(`${served.dataset.address}/${day()}`);

addEventListener("storage", show);
addEventListener("pageshow", show);
show();
