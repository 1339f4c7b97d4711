// The New board form on a page of its own, where it holds a size that was refused.

import { suggestSizes } from "./input/sizes.js";

suggestSizes(true);
