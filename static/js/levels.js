// The list of levels: the stars won, and the level to play next.

import { all, byId, show } from "./dom.js";
import { gamesOf } from "./progress/games.js";
import { nextLevel, stars } from "./progress/results.js";
import { watchStore } from "./progress/store.js";

const levels = all("[data-level]");

watchStore(() => {
  const next = nextLevel(levels.length);
  let total = 0;
  for (const level of levels) {
    const name = `level:${level.dataset.level}`;
    const [won, isNext] = [stars(name), name === `level:${next}`];
    const isBegun = !won && gamesOf(name).some(({ link, aside }) => link && !aside);
    total += won;
    level.dataset.stars = `${won}`;
    level.ariaCurrent = isNext ? "step" : null;
    all(".stars", level)[0].ariaLabel = `${won} of 3 stars`;
    show(all(".tag", level)[0], isNext ? "Next" : isBegun ? "Begun" : "");
  }
  show(byId("stars-won"), total);
  const textContent = `${next === 1 ? "Start" : "Continue"} at level ${next}`;
  Object.assign(byId("onward"), { hidden: !next, href: `/levels/${next}`, textContent });
});
