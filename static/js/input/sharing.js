// The share form. Safari copies only during the click itself, so the links for all ticks are fetched beforehand.

import { all, byId } from "../dom.js";
import { TROUBLES, troubleOf } from "../game/notices.js";
import { copy, tell } from "./copying.js";

/** @param {() => void} sawSolution The picture gives the solution away. */
export function shareForm(sawSolution) {
  const form = /** @type {HTMLFormElement} */ (byId("share-form"));
  const field = /** @type {HTMLInputElement} */ (byId("shared-link"));
  const preview = /** @type {HTMLAnchorElement} */ (byId("preview"));
  const ticked = (selector = ":checked") =>
    all(selector, form)
      .map((box) => box.getAttribute("name"))
      .join(" ");
  const known = { [ticked("[checked]")]: { address: field.value, picture: preview.href } };
  let links = known;
  /** @type {{ link: string | null, trouble: Trouble }} The game's link is null while actions are unanswered. */
  let game = { link: null, trouble: "" };
  /** @type {Promise<Response> | undefined} */
  let request;

  function draw(message = "") {
    const link = links[ticked()];
    field.value = link?.address ?? "";
    if (link) Object.assign(all("img", preview)[0], { src: (preview.href = link.picture) });
    preview.classList.toggle("unused", !link);
    for (const button of all(".buttons button", form)) button.toggleAttribute("disabled", !link);
    tell(form, link ? message : "Getting the link…");
    return link;
  }

  function update() {
    if (!draw()) return void (request ?? fetchLinks());
    copy(field, form);
    if (ticked().includes("solution")) sawSolution();
  }

  /** @param {Trouble} trouble */
  function fail(trouble) {
    if (field.value || !TROUBLES[trouble]) return;
    form.reset();
    draw(`${TROUBLES[trouble]}, so that could not be changed.`);
  }

  async function fetchLinks() {
    if (!game.link) return fail(game.trouble);
    const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(15_000) };
    const mine = (request = fetch(`${form.action}?game=${game.link}`, options));
    const reply = await mine.catch(() => null);
    const fetched = await reply?.json().catch(() => null);
    if (mine !== request) return;
    request = undefined;
    if (!fetched?.[""]) return fail(troubleOf(reply?.status ?? 0));
    links = fetched;
    if (links[ticked()].address !== field.value) update();
  }

  form.addEventListener("change", update);
  all("[data-send]", form)[0].hidden = !navigator.share;
  if (!links[ticked()]) draw(); // A box was ticked before this script came.

  return {
    /** Share starts without spoilers every time. */
    open() {
      form.reset();
      [links, request, game] = [known, undefined, { link: null, trouble: "" }];
      update();
    },
    /** @type {(link: string | null, trouble?: Trouble) => void} */
    follow(link, trouble = "") {
      const isNews = link !== game.link || !link;
      game = { link, trouble };
      if (isNews) fetchLinks();
    },
  };
}
