/**
 * What a host's own card shows, by its kind.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { bust, DOMINO } from "../../../kit/art/people.js";
import { at, pair } from "../../../kit/art/shapes.js";
import { PROPS } from "./props.js";

const { bell, chest, lamp } = PROPS;

/** @type {Record<string, Drawing>} */
export const PLAIN = {
  person: bust(["tan", "oval", "sly", "small", "flat"], ["middling", "coal"], {
    hat: ["wide", "coal", "red"],
    collar: ["high", "coal"],
    paint: DOMINO,
  }),
  location: [
    ["sand", "M17 45V16L30 5 43 16V45Z"],
    ["coal", "M15 17 30 5 45 17", 2],
    ["flame", "M22 19H27V26H22ZM33 19H38V26H33Z"],
    ["wood", "M26 45V35Q30 29 34 35V45Z"],
    ...at(lamp, 9, 26, 0.9),
  ],
  item: at(chest, 24, 25),
  event: at(bell, 24, 24, 1, 14),
  monster: [
    ["coal", "M5 44Q3 22 12 16L10 4 20 12H28L38 4 36 16Q45 22 43 44Z"],
    ...pair([
      ["flame", "M12 21 21 25 15 28Z"],
      ["paper", "M15 33H24L22 37 20 34 18 41Z"],
    ]),
  ],
};
