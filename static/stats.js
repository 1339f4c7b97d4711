// The player's record: totals, the calendar of daily puzzles, the unfinished games, and each level's best.

const { read, keys, stars, day, clock, streak, resumable, watch } = await import(document.querySelector("script[src*='/store.js']").src);

const DAY_MS = 86_400_000;
const say = (id, text) => (document.getElementById(id).textContent = text);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const starsOfDay = (date) => Math.max(stars(`daily:${date}`), stars(`late:${date}`));
const datesOf = (kind) => keys(`${kind}:`).filter(stars).map((key) => key.split(":")[1]);

function bestStreak() {
  let [best, run, before] = [0, 0, 0];
  for (const time of datesOf("daily").filter((date) => date <= day()).sort().map(Date.parse)) {
    run = time - before === DAY_MS ? run + 1 : 1;
    [best, before] = [Math.max(best, run), time];
  }
  return best;
}

function showTotals() {
  const days = [...new Set([...datesOf("daily"), ...datesOf("late")])];
  const results = [...[...keys("level:"), ...keys("board:")].map(stars), ...days.map(starsOfDay)].filter(Boolean);
  const atPar = results.filter((won) => won === 3);
  say("solved", results.length);
  say("at-par", results.length ? `${Math.round((100 * atPar.length) / results.length)}%` : "–");
  say("current-streak", streak());
  say("best-streak", bestStreak());
}

function showLevels() {
  for (const row of document.querySelectorAll("[data-level]")) {
    const name = `level:${row.dataset.level}`;
    const [won, best] = [stars(name), read(`best:${name}`)];
    row.dataset.stars = won;
    row.querySelector(".stars").ariaLabel = `${won} of 3 stars`;
    row.querySelector(".moves").textContent = best?.moves > 0 ? best.moves + (best.helped ? "*" : "") : "–";
    row.querySelector(".time").textContent = best?.seconds >= 0 ? clock(best.seconds) : "–";
  }
}

function showUnfinished() {
  const section = document.getElementById("unfinished");
  const games = resumable();
  const button = ({ title, link }) => element("a", { className: "button", textContent: title, href: section.dataset.games + encodeURIComponent(link) });
  section.lastElementChild.replaceChildren(...games.map(button));
  section.hidden = !games.length;
}

const calendar = document.getElementById("days");
const later = document.getElementById("later");
let monthsAgo = 0;

function dayOfCalendar(time) {
  const [date, textContent] = [day(0, time), time.getDate()];
  if (date > day()) return element("span", { textContent });
  const [won, onTime] = [starsOfDay(date), stars(`daily:${date}`)];
  const result = won ? `${won} of 3 stars${onTime ? "" : ", on another day"}` : "not solved";
  const link = element("a", {
    textContent,
    href: calendar.dataset.address + (date === day() ? "" : `/${date}`),
    className: onTime ? "on-time" : won ? "late" : "",
    ariaLabel: `${time.toLocaleDateString("en-GB", { dateStyle: "long" })}, ${result}`,
    ariaCurrent: date === day() ? "date" : null,
  });
  link.append(element("small", { textContent: "★".repeat(won) }));
  return link;
}

function showCalendar() {
  const now = new Date();
  const dated = (number) => new Date(now.getFullYear(), now.getMonth() - monthsAgo, number, 12);
  const month = Array.from({ length: 31 }, (_, at) => dated(at + 1)).filter((time, at) => time.getDate() === at + 1);
  calendar.replaceChildren(...month.map(dayOfCalendar));
  calendar.firstChild.style.gridColumn = month[0].getDay() || 7;
  say("month", month[0].toLocaleDateString("en-GB", { month: "long", year: "numeric" }));
  later.ariaDisabled = !monthsAgo;
}

for (const [id, months] of [["earlier", 1], ["later", -1]]) {
  document.getElementById(id).addEventListener("click", () => {
    monthsAgo = Math.max(0, monthsAgo + months);
    showCalendar();
  });
}

[showTotals, showLevels, showUnfinished, showCalendar].forEach(watch);
