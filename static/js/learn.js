// The Learn page. Its board is for practice, so it is neither scored nor kept.

import { byId, dataIn } from "./dom.js";
import { acted } from "./game/preview.js";
import { served } from "./game/queue.js";
import { runBoard } from "./page/board.js";
import { change, game, own } from "./page/owner.js";
import { takeActions } from "./page/sender.js";

/** @type {Setting} */
const setting = dataIn(byId("setting"));

own(served(setting.name, dataIn(byId("here"))));
runBoard(setting);
takeActions((action) => change(acted(setting, game, action, Date.now())));
