// On a board that scrolls, brings the next mark into sight when none is left there.

const board = document.getElementById("board");
let following = false;

// A player who presses an unmarked cell has other plans, and the board must stay where it is.
document.addEventListener("click", ({ target }) => {
  following = !target.closest(".cell:not([data-mark])");
});

document.addEventListener("patched", () => {
  if (!following) return;
  const frame = board.getBoundingClientRect();
  const inSight = (cell) => {
    const { top, bottom, left, right } = cell.getBoundingClientRect();
    return top >= frame.top && bottom <= frame.bottom && left >= frame.left && right <= frame.right;
  };
  const marks = [...board.querySelectorAll("[data-mark=hint], [data-mark=press]")];
  if (!marks.length || marks.some(inSight)) return;
  const { top, left } = marks[0].getBoundingClientRect();
  board.scrollBy(left - frame.left - frame.width / 3, top - frame.top - frame.height / 3);
});
