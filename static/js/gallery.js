// The front door to the solver.

import { all, byId, create, show } from "./dom.js";
import { runSheets } from "./input/sheets.js";
import { watchStore } from "./progress/store.js";
import { UNOPENED, keepImage } from "./solver/images.js";
import { takePastes } from "./solver/pasting.js";
import { recent } from "./solver/recent.js";

runSheets(() => {});

takePastes(/** @type {HTMLTextAreaElement} */ (all("textarea")[0]), async (file) => {
  const kept = await keepImage(file);
  if (kept?.isStored) location.assign(`/solver?picture=${kept.name}`);
  else
    show(
      byId("picture-message"),
      kept
        ? "This browser cannot carry the picture over. Open Lights Out, and choose it there under More."
        : UNOPENED,
    );
});

watchStore(() => {
  const links = recent().map(({ address, title }) =>
    create("a", { href: address, textContent: title, className: "button" }),
  );
  byId("recent").replaceChildren("Carry on:", ...links);
  byId("recent").hidden = !links.length;
});
