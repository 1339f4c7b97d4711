// The list of levels: the stars won, and the level to play next.

const { read, stars, nextLevel, watch } = await import(document.querySelector("script[src*='/store.js']").src);

const levels = [...document.querySelectorAll("[data-level]")];
const onward = document.getElementById("onward");

watch(() => {
  const next = nextLevel(levels.length);
  let total = 0;
  for (const level of levels) {
    const number = Number(level.dataset.level);
    const won = stars(`level:${number}`);
    total += won;
    level.dataset.stars = won;
    level.querySelector(".stars").ariaLabel = `${won} of 3 stars`;
    level.querySelector(".tag").textContent = number === next ? "Next" : read(`game:level:${number}`)?.link ? "Begun" : "";
    level.ariaCurrent = number === next ? "step" : null;
  }
  document.getElementById("stars-won").textContent = total;
  onward.hidden = !(next > 1);
  if (next) onward.href = levels[next - 1].href;
});
