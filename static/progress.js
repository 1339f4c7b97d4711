// Remembers the game on this page: where it stands, whether it had help, its time and its result.

const store = await import(document.querySelector("script[src*='/store.js']").src);
const { read, write, stars, day } = store;

const KEPT_BOARDS = 20;
const MAX_BATCH = 100;
const HOUR = 3600_000;
const [memory, cheer, offer, timer, toggle] = ["memory", "cheer", "offer", "timer", "show-timer"].map((id) => document.getElementById(id));
const { name, title, home, games, levels, levelCount, day: date } = memory.dataset;
const key = `game:${name}`;
const token = () => document.getElementById("here").value.split("/").pop();
const moves = () => Number(document.getElementById("moves").textContent);
const won = () => Number(cheer.dataset.stars ?? 0);
const helped = () => "helped" in cheer.dataset;
const begun = () => moves() > 0 || helped();
const amend = (changes) => write(key, { ...read(key), ...changes });

// A level's or a day's address redirects to its fresh game, and a game's own link never does. A mocked clock
// empties the list of timings, so an observer is asked first.
const observer = new PerformanceObserver(() => {});
observer.observe({ type: "navigation", buffered: true });
const arrival = observer.takeRecords()[0] ?? performance.getEntriesByType("navigation")[0] ?? {};
const served = document.querySelector("meta[name=today]");
const isResumed = arrival.name?.includes("saved=");
const saved = (name) => read(`game:${name}`)?.link ?? read(`best:${name}`)?.link ?? "";

if (served) {
  // The server cannot know the date where the visitor is.
  const asked = new URLSearchParams({ date: day(), saved: saved(`daily:${day()}`) });
  if (location.search === `?${asked}`) history.replaceState(null, "", served.dataset.address);
  else if (date !== day() || asked.get("saved")) location.replace(`${served.dataset.address}?${asked}`);
} else if (home && arrival.redirectCount && arrival.type === "navigate" && !begun() && saved(name)) {
  location.replace(`${home}?saved=${encodeURIComponent(saved(name))}`);
}

// The clock runs while an unsolved board is in view.
const best = read(`best:${name}`);
let spent = Number(won() ? best?.link === token() && best.seconds * 1000 : read(key)?.spent) || 0;
let since = null;
let isWholeTime = !moves() || (!won() && read(key)?.spent >= 0); // A link may begin midway.
const wholeTime = (unit) => (isWholeTime ? Math.floor(spent / unit) : undefined);

function tick() {
  const now = performance.now();
  spent += now - (since ?? now);
  since = document.hidden || won() ? null : now;
  timer.querySelector("span").textContent = store.clock(Math.floor(spent / 1000));
}

// A daily puzzle opened on its day keeps the streak into the small hours.
const openedOn = day();
if (date === openedOn && !stars(name)) amend({ onTime: true });

export function keepsStreak() {
  const dayAt = (hours) => day(0, new Date(Date.now() + hours * HOUR));
  return (date >= openedOn && date <= dayAt(26)) || (read(key)?.onTime && date === dayAt(-6));
}

// A win counts only after a press made here, and not when a link arrives with it.
let open = !won();
let played = false;

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  for (const [field, value] of detail.requestConfig.formData) {
    if (value === "restart" && (won() || !isWholeTime)) [spent, isWholeTime] = [0, true];
    open ||= value === "restart" || value === "undo";
    played ||= open && field === "cell";
  }
});

// Help from another visit or tab joins the game with its next batch, so that its link opened as written.
document.addEventListener("htmx:configRequest", ({ detail: { formData } }) => {
  if (read(key)?.helped && !helped() && [...formData].length < MAX_BATCH) formData.append("saw", "solution");
});

function record() {
  const withHelp = helped() || read(key)?.helped === true;
  const result = date && !keepsStreak() ? `late:${date}` : name;
  write(result, Math.max(stars(result), withHelp ? 1 : won()));
  const win = { moves: moves(), seconds: wholeTime(1000), helped: withHelp, link: date && token() };
  if (home) write(`best:${name}`, store.better(read(`best:${name}`), win));
  write(key, null);
}

const unfinished = (start) => store.keys(start).sort((a, b) => (read(b)?.when ?? 0) - (read(a)?.when ?? 0));

document.addEventListener("patched", () => {
  tick();
  if (!won()) {
    const link = begun() ? token() : undefined;
    amend({ link, title, when: Date.now(), spent: wholeTime(1), helped: helped() || read(key)?.helped });
  } else if (played) record();
  else if (open) amend({ link: undefined });
  offer.hidden = true;
  dispatchEvent(new Event("remembered"));
});

document.addEventListener("visibilitychange", () => {
  tick();
  if (!won() && read(key)?.link === token()) amend({ spent: wholeTime(1) });
});

function makeOffer(text, label, href) {
  offer.firstChild.textContent = text;
  Object.assign(offer.lastChild, { textContent: label, href });
  offer.hidden = false;
}

// A link that shows help was help.
if (helped() && document.querySelector("[data-mark=hint], [data-mark=press]")) amend({ helped: true });
// The solver page shows the answer.
document.getElementById("edit").addEventListener("click", () => won() || amend({ helped: true }));
for (const old of unfinished("game:board:").slice(KEPT_BOARDS)) write(old, null);

if (!begun() && !isResumed) {
  const last = [key, ...(home ? [] : unfinished("game:"))].map(read).find((game) => game?.link);
  const level = store.nextLevel(levelCount);
  if (last) makeOffer(last.title, "Continue", games + encodeURIComponent(last.link));
  else if (!home && level > 1) makeOffer(`Level ${level} is next.`, "Continue", `${levels}/${level}`);
  else if (!home && level) makeOffer("Learn it step by step.", "Start at level 1", `${levels}/1`);
}

function showTimer(shown) {
  timer.hidden = !shown;
  toggle.ariaPressed = shown;
}

toggle.addEventListener("click", () => {
  showTimer(timer.hidden);
  write("timer", !timer.hidden);
});

store.watch(() => (document.getElementById("still-helped").hidden = helped() || won() || !read(key)?.helped));
showTimer(read("timer") === true);
setInterval(tick, 250);
tick();
