// Choosing a game in the New board form sets its usual size, unless a size was typed.

const form = document.getElementById("new-form");
const { width, height } = form.elements;
let typed = !form.closest("dialog"); // On a page of its own, the form holds a size that was refused.

form.addEventListener("input", ({ target }) => {
  if (target === width || target === height) typed = true;
  else if (target.dataset.side && !typed) width.value = height.value = target.dataset.side;
});
