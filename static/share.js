// Copying and sending: the share panel's link, the daily result and the editor's board.

const form = document.getElementById("share-form");
const textOf = (source) => source.value ?? source.textContent;

function tell(control, message) {
  control.closest("form, .card, .as-text").querySelector(".receipt").textContent = message;
}

async function copy(source, control) {
  try {
    await navigator.clipboard.writeText(textOf(source));
    tell(control, source.value ? "Link copied. Paste it into a message to pass this puzzle on." : "Copied.");
  } catch {
    if (source.select) source.select();
    else getSelection().selectAllChildren(source);
    tell(control, "This browser would not copy it. It is selected for you to copy.");
  }
}

async function send(source, control) {
  if (!navigator.share) return copy(source, control);
  try {
    await navigator.share(source.value ? { title: document.title, url: source.value } : { text: textOf(source) });
  } catch (error) {
    if (error.name !== "AbortError") await copy(source, control);
  }
}

document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-copy], [data-send]");
  if (!control) return;
  const { copy: toCopy, send: toSend } = control.dataset;
  (toCopy ? copy : send)(document.getElementById(toCopy ?? toSend), control);
});

if (form) {
  const copyLink = () => copy(document.getElementById("shared-link"), form);
  let showsPuzzleAlone = !form.querySelector("[checked]");

  function refresh() {
    const here = document.getElementById("here"); // The address bar may trail it.
    if (here) form.elements.game.value = here.value.split("/").pop();
    showsPuzzleAlone = false;
    htmx.trigger(form, "refresh");
  }

  form.querySelector("[data-send]").hidden = !navigator.share;
  form.addEventListener("change", refresh);
  form.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (!detail.successful) return tell(form, "Cannot reach the server, so the link is unchanged.");
    showsPuzzleAlone = !form.querySelector(":checked");
    copyLink();
  });
  document.querySelector("[popovertarget=share][popovertargetaction=show]")?.addEventListener("click", () => {
    form.reset(); // Share starts without spoilers every time.
    // Safari lets a page copy only during the click itself, so the usual link needs no request.
    if (showsPuzzleAlone) setTimeout(copyLink);
    else refresh();
  });
}
