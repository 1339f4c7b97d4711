// Copying and sending: the share sheet's link, the daily result and the editor's board.

const textOf = (source) => source.value ?? source.textContent;

function tell(control, message) {
  control.closest(":has(.receipt)").querySelector(".receipt").textContent = message;
}

async function copy(source, control) {
  const text = textOf(source);
  try {
    await navigator.clipboard.writeText(text);
    if (text === textOf(source)) tell(control, source.value ? "Link copied. Paste it into a message to pass this puzzle on." : "Copied.");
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

// Safari lets a page copy only during the click itself, so the links for all ticks are fetched beforehand.
function runSheet(form) {
  const sheet = form.closest("dialog");
  const field = document.getElementById("shared-link");
  const back = document.getElementById("back");
  const preview = form.querySelector(".preview");
  const ticked = () => [...form.querySelectorAll(":checked")].map(({ name }) => name).join(" ");
  const known = { [ticked()]: { address: field.value, picture: preview.href } };
  let links = known;
  let request = null;
  let isPending = false;

  function draw(link, message) {
    field.value = link?.address ?? "";
    if (link) preview.href = preview.firstElementChild.src = link.picture;
    preview.classList.toggle("unused", !link);
    for (const button of form.querySelectorAll(".buttons button")) button.disabled = !link;
    tell(form, message);
  }

  function show() {
    const link = links[ticked()];
    draw(link, link ? "" : "Getting the link…");
    if (!link) return request || isPending || fetchLinks();
    copy(field, form);
    if (!form.elements.solution?.checked) return;
    // The picture gives the solution away, so it counts as help.
    if (sheet) document.getElementById("saw-solution").click();
    else back.href = back.dataset.helped;
  }

  function fail() {
    if (field.value) return;
    form.reset();
    draw(known[ticked()], "Cannot reach the server, so that could not be changed.");
  }

  async function fetchLinks() {
    const game = document.getElementById("here")?.value.split("/").pop() ?? form.elements.game.value;
    const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(15000) };
    const mine = (request = fetch(`${form.action}?game=${game}`, options));
    const fetched = await mine.then((reply) => reply.json()).catch(() => null);
    if (mine !== request) return;
    request = null;
    if (!fetched?.[""]) return fail();
    links = fetched;
    if (links[ticked()].address !== field.value) show();
  }

  document.addEventListener("pending", ({ detail: { actions, failing } }) => {
    isPending = actions.length > 0;
    if (failing) fail();
    else if (sheet.open && !isPending) fetchLinks();
  });

  sheet?.addEventListener("opened", () => {
    form.reset(); // Share starts without spoilers every time.
    links = known;
    request = null;
    show();
    if (!isPending) fetchLinks();
  });

  form.addEventListener("change", show);
  form.querySelector("[data-send]").hidden = !navigator.share;
  if (!sheet) fetchLinks();
}

document.querySelectorAll("#share-form").forEach(runSheet);
