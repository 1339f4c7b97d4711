// Choosing a game in the New board form sets its usual size.

const { elements } = document.getElementById("new-form");

for (const game of elements.game) {
  game.addEventListener("change", () => {
    if (game.dataset.side) elements.width.value = elements.height.value = game.dataset.side;
  });
}
