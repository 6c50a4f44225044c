/**
 * The Hidden Agendas.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { bust } from "../../../kit/art/people.js";
import { at, dots, oval, pair, repainted, star } from "../../../kit/art/shapes.js";
import { PROPS } from "./props.js";

const {
  coin,
  crown,
  dagger,
  fist,
  gear,
  gem,
  goblet,
  hand,
  heart,
  hood,
  hook,
  key,
  mask,
  moon,
  mug,
  sheet,
  skull,
} = PROPS;

/** @param {string} coat */
const member = (coat) => repainted(hood, { coal: coat });

/** @type {Record<string, Drawing>} */
export const AGENDAS = {
  "silver-tongues": [
    ...at(
      bust(["tan", "pointed", "shut", "small", "grin"], ["slight", "red"], {
        hair: ["long", "coal"],
        collar: ["pearls", "paper"],
      }),
      -5,
      5,
      0.9,
    ),
    ...at(repainted(PROPS.speech, { paper: "steel" }), 35, 18, 0.58),
    ["white", star(35, 16, 4, 6, 1.8)],
  ],
  "iron-fists": pair([
    ...at(repainted(fist, { tan: "steel" }), 13, 25, 0.7, 12),
    ["brass", "M4 34 17 37 15 44 2 41Z"],
  ]),
  "unseen-hands": [
    ...at(moon, 24, 24, 1.2),
    ...at(repainted(hand, { tan: "coal" }), 28, 26, 0.92, 10),
  ],
  "wheels-and-springs": [
    ...at(gear, 17, 17, 0.78),
    ...at(repainted(gear, { brass: "steel" }), 35, 33, 0.6, 20),
    ["paper", "M7 35 18 36 7 39 18 40 7 43 18 44", 1.5],
  ],
  "only-the-best": [
    ...pair([["red", "M10 2H19L28 19H20Z"]]),
    ["brass", oval(24, 31, 15)],
    ["paper", star(24, 31.5, 5, 11, 4.6)],
  ],
  "ready-for-anything": [
    ...at(mask, 13, 13, 0.5),
    ...at(fist, 36, 13, 0.5),
    ...at(moon, 13, 35, 0.5),
    ...at(key, 36, 35, 0.55, 35),
  ],
  "full-table": [
    ...at(member("red"), 8, 24, 0.42),
    ...at(member("green"), 40, 24, 0.42),
    ...at(member("brass"), 18, 18, 0.48),
    ...at(member("plum"), 30, 18, 0.48),
    ["wood", "M10 38V45M38 38V45", 2.6],
    ["sand", oval(24, 33, 22, 7)],
    ...at(mug, 24, 31, 0.28),
  ],
  "up-from-the-gutter": [
    ["ink", oval(24, 40, 20, 6)],
    ["steel", oval(24, 40, 20, 6), 2],
    ["sand", "M17 41V10M31 41V10M17 36H31M17 29H31M17 22H31M17 15H31", 1.8],
    ["flame", star(24, 9, 5, 8, 3.6)],
  ],
  "well-equipped": [
    ...at(hook, 13, 16, 0.56, -18),
    ...at(key, 25, 15, 0.58),
    ...at(dagger, 37, 17, 0.66, 18),
    ["red", "M4 26H44L41 45H7Z"],
    ["ink", "M5 33H43", 0.9],
    ["brass", "M20 30H28V37H20Z"],
  ],
  collector: [
    ["wood", "M4 3H44V45H4Z"],
    ["coal", "M7 6H41V22H7ZM7 26H41V42H7Z"],
    ...at(goblet, 15, 15, 0.36),
    ...at(repainted(gem, { red: "sky" }), 32, 15, 0.38),
    ...at(crown, 16, 36, 0.38),
    ...at(skull, 33, 35, 0.34),
  ],
  "plans-within-plans": [
    ...at(repainted(sheet, { paper: "sand" }), 18, 21, 0.9, -14),
    ...at(sheet, 25, 24, 0.85, 3),
    ...at(repainted(sheet, { paper: "sky" }), 33, 31, 0.62, 16),
    ["red", "M29 35 35 40M35 35 29 40", 1.3],
  ],
  "robin-of-the-alleys": [
    ["red", "M21 21Q24 4 42 2Q38 15 21 21Z"],
    ["green", "M3 30Q14 10 30 11L43 29Z"],
    ["green", "M2 31 38 20 45 31Q24 35 2 31Z"],
    ...at(coin, 12, 40, 0.24),
    ...at(coin, 24, 42, 0.24),
    ...at(coin, 36, 40, 0.24),
  ],
  serpent: [
    ["green", "M6 42C16 44.5 42 44.5 40 36.5S10 37 11 27 34 22 28 11", 5.5],
    ["brass", "M18 44v-2M30 43v-2M36 34l-1 2M22 33v2M12 27h2M22 21l1 2", 1.4],
    ["red", "M38 11 43 13 46 11M43 13 44 16", 1.1],
    ["green", "M22 9C22 0 36 2 40 10C34 17 23 17 22 9Z"],
    ["flame", oval(31, 8, 1.8)],
  ],
  "last-honest-thief": [
    ["flame", oval(24, 5, 10, 2.6), 1.6],
    ...at(
      bust(["brown", "oval", "calm", "small", "smile"], ["middling", "paper"], {
        hair: ["short", "coal"],
        collar: ["stripes", "coal"],
      }),
      1,
      2,
      0.95,
    ),
    ...at(repainted(hand, { tan: "brown" }), 7, 29, -0.42),
  ],
  martyr: [
    ...at(heart, 24, 29, 1),
    ...at(dagger, 12, 14, 0.6, 140),
    ...at(dagger, 36, 14, 0.6, -140),
    ["paper", "M17 33 29 27 31 32 19 38Z"],
  ],
  kingpin: [
    ["red", "M7 44V12Q24-4 41 12V44Z"],
    ["brass", dots(3, 7, 10, 41, 10)],
    ...bust(["dark", "square", "sly", "broad", "smirk"], ["broad", "coal"], {
      hat: ["crown", "brass", "red"],
      beard: ["goatee", "paper"],
      collar: ["lapels", "paper", "brass"],
    }),
  ],
  "everybody-s-friend": [
    ...at(mug, 14, 31, -0.58, 14),
    ...at(mug, 34, 31, 0.58, -14),
    ...at(goblet, 24, 35, 0.52),
    ...at(heart, 24, 10, 0.42),
  ],
  "no-one-left-behind": [
    ["sand", "M3 3H45V45H3Z"],
    ["ink", "M7 7H41V41H7Z"],
    ...at(
      bust(["fair", "oval", "calm", "small", "grin"], ["slight", "paper"], {
        hair: ["curls", "rust"],
        collar: ["stripes", "coal"],
      }),
      6,
      6,
      0.74,
    ),
    ...pair([["steel", "M10 7V41M18 7Q7 24 18 41", 1.8]]),
  ],
};
