// Copying and sending a link, which is in a field, or a text, which is in any other element.

import { all, byId, on } from "../dom.js";

/** @type {(control: Element, textContent: string) => void} */
export function tell(control, textContent) {
  Object.assign(all(".receipt", control.closest(":has(.receipt)") ?? document)[0], { textContent });
}

/** @param {HTMLElement} source */
const textOf = (source) => (source instanceof HTMLInputElement ? source.value : source.textContent);

/** @type {(source: HTMLElement, control: Element) => Promise<void>} */
export async function copy(source, control) {
  const [text, isLink] = [textOf(source), source instanceof HTMLInputElement];
  try {
    await navigator.clipboard.writeText(text);
    if (text === textOf(source)) tell(control, isLink ? "Link copied." : "Copied.");
  } catch {
    tell(control, "This browser would not copy it. It is selected for you to copy.");
    if (source instanceof HTMLInputElement) source.select();
    else getSelection()?.selectAllChildren(source);
  }
}

export function offerCopying() {
  on("click", "[data-copy]", (control) => copy(byId(control.dataset.copy ?? ""), control));
  on("click", "[data-send]", async (control) => {
    const source = byId(control.dataset.send ?? "");
    try {
      await navigator.share({ [source instanceof HTMLInputElement ? "url" : "text"]: textOf(source) });
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "AbortError") await copy(source, control);
    }
  });
}
