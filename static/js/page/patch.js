// Each element of a reply updates the one on the page with its id, in place. Replacing a button between
// mouse-down and mouse-up would lose the click, and its focus too.

const OWNED_BY_SCRIPTS = ["tabindex", "data-shown", "data-reached", "data-cursor", "data-blocks", "open"];

let scrolledTo = 0;
addEventListener("scroll", () => (scrolledTo = scrollY + innerHeight));

/** @param {() => void} after */
export function patchReplies(after) {
  /** @type {(style: string, target: Element, reply: DocumentFragment) => []} */
  function handleSwap(style, target, reply) {
    // A page that got shorter would scroll, and move the board under the player's finger.
    if (scrolledTo) document.body.style.minHeight = `${scrolledTo}px`;
    for (const fresh of [...reply.children]) {
      const old = document.getElementById(fresh.id);
      if (old) update(old, fresh);
    }
    after();
    return [];
  }
  htmx.defineExtension("patch", { handleSwap });
}

/** @type {(old: ChildNode, fresh: ChildNode) => void} */
function update(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(fresh);
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !OWNED_BY_SCRIPTS.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const [oldChildren, freshChildren] = [[...old.childNodes], [...fresh.childNodes]];
  freshChildren.forEach((child, at) =>
    oldChildren[at] ? update(oldChildren[at], child) : old.append(child),
  );
  oldChildren.slice(freshChildren.length).forEach((child) => child.remove());
}
