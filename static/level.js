// A level's page: its tip on the board, and its chapter's stars.

const { stars, watch } = await import(document.querySelector("script[src*='/store.js']").src);

let showsTip = false;

function drawTip() {
  const button = document.getElementById("show-tip");
  const wanted = showsTip && button ? button.dataset.cells.split(" ") : [];
  for (const cell of document.querySelectorAll("#puzzle button")) {
    cell.toggleAttribute("data-tip", wanted.includes(cell.id));
    cell.ariaDescription = wanted.includes(cell.id) ? "The tip points here" : null;
  }
  if (button) button.ariaPressed = showsTip;
}

document.addEventListener("click", ({ target }) => {
  if (target.id !== "show-tip") return;
  showsTip = !showsTip;
  drawTip();
});

document.addEventListener("patched", drawTip);
drawTip();

const [chapter, note, celebration] = ["chapter", "chapter-won", "celebration"].map((id) => document.getElementById(id));
const levels = [...chapter.children];
const results = () => levels.map(({ dataset }) => stars(`level:${dataset.level}`));
const wasComplete = results().every(Boolean);

watch(() => {
  const won = results();
  levels.forEach((level, at) => {
    level.dataset.stars = won[at];
    level.ariaLabel = `Level ${level.dataset.level}, ${won[at]} of 3 stars`;
  });
  note.hidden = !won.every(Boolean);
  note.textContent = `“${chapter.dataset.title}” is complete, with ${won.reduce((a, b) => a + b)} of ${3 * won.length} stars.`;
  // Levels can be played in any order, so any of them may be the one that completes its chapter.
  if (!note.hidden && !wasComplete && celebration.dataset.stars && !celebration.querySelector(".banner")) {
    celebration.append(Object.assign(document.createElement("b"), { className: "banner", textContent: "Chapter complete" }));
  }
});
