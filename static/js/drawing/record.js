// The player's record: totals, each level's best, the unfinished games and the calendar of daily puzzles.

import { all, byId, create, show } from "../dom.js";
import { addressOf, gamesOf, latestFirst, names } from "../progress/games.js";
import { clock, day, stars } from "../progress/results.js";
import { streak } from "../progress/streak.js";
import { keys, read } from "../progress/store.js";

const DAY_MS = 86_400_000;

/** @param {string} date */
const starsOfDay = (date) => Math.max(stars(`daily:${date}`), stars(`late:${date}`));

/** @param {string} kind */
const datesOf = (kind) =>
  keys(`${kind}:`)
    .filter(stars)
    .map((key) => key.split(":")[1]);

function bestStreak() {
  let [best, run, before] = [0, 0, 0];
  for (const time of datesOf("daily")
    .filter((date) => date <= day())
    .sort()
    .map(Date.parse)) {
    run = time - before === DAY_MS ? run + 1 : 1;
    [best, before] = [Math.max(best, run), time];
  }
  return best;
}

export function drawTotals() {
  const days = [...new Set([...datesOf("daily"), ...datesOf("late")])];
  const results = [...[...keys("level:"), ...keys("board:")].map(stars), ...days.map(starsOfDay)].filter(
    Boolean,
  );
  const atPar = results.filter((won) => won === 3);
  show(byId("solved"), results.length);
  show(byId("at-par"), results.length ? `${Math.round((100 * atPar.length) / results.length)}%` : "–");
  show(byId("current-streak"), streak());
  show(byId("best-streak"), bestStreak());
}

export function drawLevels() {
  for (const row of all("[data-level]")) {
    const name = `level:${row.dataset.level}`;
    const [won, best] = [stars(name), read(`best:${name}`)];
    row.dataset.stars = `${won}`;
    all(".stars", row)[0].ariaLabel = `${won} of 3 stars`;
    show(all(".moves", row)[0], best?.moves > 0 ? best.moves + (best.helped ? "*" : "") : "–");
    show(all(".time", row)[0], best?.seconds >= 0 ? clock(best.seconds) : "–");
  }
}

export function drawUnfinished() {
  const games = latestFirst(names().flatMap(gamesOf));
  for (const id of ["unfinished", "aside"]) {
    const links = games
      .filter(({ aside }) => (aside ? "aside" : "unfinished") === id)
      .map((saved) =>
        create("a", { className: "button", textContent: saved.title ?? "A game", href: addressOf(saved) }),
      );
    all(`#${id} .chips`)[0].replaceChildren(...links);
    byId(id).hidden = !links.length;
  }
}

/** @param {Date} time */
function dayOfCalendar(time) {
  const [date, textContent] = [day(0, time), time.getDate()];
  if (date > day()) return create("span", { textContent });
  const [won, onTime] = [starsOfDay(date), stars(`daily:${date}`)];
  const result = won ? `${won} of 3 stars${onTime ? "" : ", on another day"}` : "not solved";
  const link = create("a", {
    textContent,
    href: date === day() ? "/daily" : `/daily/${date}`,
    className: onTime ? "on-time" : won ? "late" : "",
    ariaLabel: `${time.toLocaleDateString("en-GB", { dateStyle: "long" })}, ${result}`,
    ariaCurrent: date === day() ? "date" : null,
  });
  link.append(create("small", { textContent: "★".repeat(won) }));
  return link;
}

/** @param {number} monthsAgo */
export function drawCalendar(monthsAgo) {
  const now = new Date();
  const times = Array.from(
    { length: 31 },
    (_, at) => new Date(now.getFullYear(), now.getMonth() - monthsAgo, at + 1, 12),
  );
  const days = times.filter((time, at) => time.getDate() === at + 1).map(dayOfCalendar);
  days[0].style.gridColumn = `${times[0].getDay() || 7}`;
  byId("days").replaceChildren(...days);
  show(byId("month"), times[0].toLocaleDateString("en-GB", { month: "long", year: "numeric" }));
  byId("later").ariaDisabled = `${!monthsAgo}`;
}
