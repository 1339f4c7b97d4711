// The run of days solved in time.

import { day, stars } from "./results.js";

export function streak() {
  const from = stars(`daily:${day()}`) ? 0 : 1; // Today's puzzle may still be to come.
  let length = 0;
  while (stars(`daily:${day(from + length)}`)) length++;
  return length;
}
