/**
 * What a host's own card shows, by its kind, or by its type if it is a Scheme.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { at, oval, repainted } from "../../../kit/art/shapes.js";
import { PROPS } from "./props.js";

const { chest, coins, crown, dagger, eye, gear, halberd, hood, letter, sack, seal, sheet, burst } =
  PROPS;

/** @param {Drawing} emblem */
const plan = (emblem) => [...at(sheet, 18, 21, 0.9, -8), ...emblem];

/** @type {Record<string, Drawing>} */
export const PLAIN = {
  character: at(repainted(hood, { coal: "rust" }), 24, 24, 1.1),
  objective: [...at(chest, 24, 22), ...at(coins, 10, 39, 0.38), ...at(sack, 38, 37, 0.46)],
  defense: [
    ...at(halberd, 24, 24, 1.1, 35),
    ...at(halberd, 24, 24, -1.1, -35),
    ["blue", "M12 15H36V28Q35 39 24 44Q13 39 12 28Z"],
    ["brass", oval(24, 28, 4)],
  ],
  logistics: plan(at(seal, 30, 25, 0.85)),
  modifier: plan(at(repainted(gear, { brass: "blue" }), 29, 29, 0.88)),
  anytime: plan(at(repainted(burst, { flame: "plum" }), 30, 30, 0.75)),
  truth: plan(at(repainted(dagger, { steel: "coal" }), 25, 24, 1.2, -140)),
  treasure: at(crown, 24, 26, 1.05),
  agenda: [...at(letter, 24, 31), ...at(eye, 24, 12, 0.65)],
};
