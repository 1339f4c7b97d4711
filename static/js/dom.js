// Short names for what every page does with its elements.

/** @type {<T extends HTMLElement = HTMLElement>(id: string) => T} */
export const byId = (id) => /** @type {any} */ (document.getElementById(id));

/** @type {<T extends HTMLElement = HTMLElement>(selector: string, root?: ParentNode) => T[]} */
export const all = (selector, root = document) => /** @type {any} */ ([...root.querySelectorAll(selector)]);

/** @type {(tag: string, properties: object) => HTMLElement} */
export const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @type {(carrier: HTMLElement) => any} */
export const dataIn = (carrier) => ({
  address: carrier.getAttribute("value"),
  ...JSON.parse(carrier.dataset.json ?? ""),
});

/** @type {(element: HTMLElement, text: string | number) => void} */
export function show(element, text) {
  if (element.textContent !== `${text}`) element.textContent = `${text}`;
}

/**
 * Listens for an event on whatever matches, now or later.
 * @type {<K extends keyof DocumentEventMap>(
 *   type: K, selector: string, handle: (element: HTMLElement, event: DocumentEventMap[K]) => void) => void}
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) handle(/** @type {HTMLElement} */ (element), event);
  });
}
