// The share form on a page of its own.

import { all, byId } from "./dom.js";
import { offerCopying } from "./input/copying.js";
import { shareForm } from "./input/sharing.js";

const back = byId("back");

offerCopying();
shareForm(() => back.setAttribute("href", back.dataset.helped ?? "")).follow(
  all("[name=game]")[0].getAttribute("value"),
);
