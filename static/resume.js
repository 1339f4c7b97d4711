// Leads back to what was left: a level or a day by itself, and any other game through Continue.

const script = (name) => import(document.querySelector(`script[src*='/${name}.js']`).src);
const { read, day, nextLevel, resumable } = await script("store");
const { about, begun, kept } = await script("game");

const { name, home, games, levels, levelCount } = about;
const offer = document.getElementById("offer");

// A level's or a day's address redirects to its fresh game, and a game's own link never does. A mocked clock
// empties the list of timings, so an observer is asked first.
const observer = new PerformanceObserver(() => {});
observer.observe({ type: "navigation", buffered: true });
const arrival = observer.takeRecords()[0] ?? performance.getEntriesByType("navigation")[0] ?? {};
const served = document.querySelector("meta[name=today]");
const saved = (name) => read(`game:${name}`)?.link ?? read(`best:${name}`)?.link ?? "";

if (served) {
  // The server cannot know the date where the visitor is.
  const asked = new URLSearchParams({ date: day(), saved: saved(`daily:${day()}`) });
  if (location.search === `?${asked}`) history.replaceState(null, "", served.dataset.address);
  else if (about.day !== day() || asked.get("saved")) location.replace(`${served.dataset.address}?${asked}`);
} else if (home && arrival.redirectCount && arrival.type === "navigate" && !begun() && saved(name)) {
  location.replace(`${home}?saved=${encodeURIComponent(saved(name))}`);
}

function makeOffer(text, label, href) {
  offer.firstChild.textContent = text;
  Object.assign(offer.lastChild, { textContent: label, href });
  offer.hidden = false;
}

if (!begun() && !arrival.name?.includes("saved=")) {
  const last = kept()?.link ? kept() : !home && resumable()[0];
  const level = nextLevel(levelCount);
  if (last) makeOffer(last.title, "Continue", games + encodeURIComponent(last.link));
  else if (!home && level > 1) makeOffer(`Level ${level} is next.`, "Continue", `${levels}/${level}`);
  else if (!home && level) makeOffer("Learn it step by step.", "Start at level 1", `${levels}/1`);
}

document.addEventListener("patched", () => (offer.hidden = true));
