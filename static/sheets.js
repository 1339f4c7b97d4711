// Without scripts a sheet is a popover. With them it is a modal dialog, so nothing behind it can be reached.

for (const button of document.querySelectorAll("[popovertarget]")) {
  const sheet = button.popoverTargetElement;
  button.addEventListener("click", (event) => {
    event.preventDefault();
    if (sheet.open) return sheet.close();
    sheet.showModal();
    sheet.dispatchEvent(new Event("opened"));
  });
}

// A sheet's content covers it, so only its backdrop is ever the target. A drag that ends there is no click on it.
let pressed;
addEventListener("pointerdown", ({ target }) => (pressed = target));
addEventListener("click", ({ target }) => target === pressed && target.matches(".sheet") && target.close());
