/**
 * The Defenses, and the Jailor.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { bust } from "../../../kit/art/people.js";
import { at, dots, oval, pair, repainted } from "../../../kit/art/shapes.js";
import { PROPS } from "./props.js";

const {
  bang,
  bars,
  bell,
  boot,
  coin,
  dagger,
  gear,
  halberd,
  key,
  lantern,
  mask,
  padlock,
  sheet,
  spark,
} = PROPS;

const GUARDSMAN = bust(["tan", "long", "shut", "long", "flat"], ["slight", "red"], {
  hat: ["bearskin", "coal", "brass"],
  collar: ["sash", "paper", "brass"],
});
/** @type {Drawing} */
const ARCH = [
  ["steel", "M4 46V20C4-3 44-3 44 20V46Z"],
  ["ink", "M4 36H44M4 26H44M6 13 12 17M42 13 36 17M17 4 20 10M31 4 28 10", 0.7],
  ["ink", "M10 46V21C10 5 38 5 38 21V46Z"],
];

/** @type {Record<string, Drawing>} */
export const DEFENSES = {
  jailor: [
    ...at(bars, 24, 23, 1.05),
    ...bust(["fair", "round", "cross", "broad", "frown"], ["broad", "coal"], {
      beard: ["walrus", "coal"],
      collar: ["apron", "wood"],
    }),
    ["steel", oval(38, 30, 4), 1.5],
    ...at(key, 35, 39, 0.38, 20),
    ...at(key, 42, 39, 0.38, -15),
  ],
  "ceremonial-guards": [...at(halberd, 24, 24), ...pair(at(GUARDSMAN, -6, 9, 0.76))],
  "alert-guards": [
    ...at(halberd, 7, 24.5, 0.95),
    ...bust(["brown", "square", "wide", "broad", "shout"], ["middling", "steel"], {
      hat: ["kettle", "steel", "red"],
      collar: ["sash", "red", "brass"],
    }),
    ...at(bang, 43, 18, 0.6, 10),
  ],
  "thief-taker": [
    ...bust(["dark", "pointed", "cross", "small", "smirk"], ["middling", "wood"], {
      hair: ["plaits", "coal"],
      hat: ["wide", "blue", "brass"],
      collar: ["high", "blue"],
    }),
    ["steel", "M30 36Q35 26 41 34", 1.5],
    ["steel", dots(4, 30, 41, 42, 39), 2],
    ["brass", "M10 38H16V42L13 45 10 42Z"],
  ],
  "watch-patrol": [
    ...at(halberd, 41, 24, -0.9),
    ...at(
      bust(["dark", "long", "calm", "broad", "flat"], ["slight", "blue"], {
        hat: ["kettle", "blue", "brass"],
      }),
      14,
      2,
      0.72,
    ),
    ...at(
      bust(["fair", "oval", "sly", "long", "flat"], ["middling", "blue"], {
        hat: ["kettle", "blue", "brass"],
        collar: ["tunic", "red", "brass"],
      }),
      2,
      11,
      0.75,
    ),
    ...at(lantern, 10, 36, 0.46),
  ],
  "watch-sergeant": [
    ...bust(["tan", "square", "cross", "broad", "frown"], ["broad", "blue"], {
      beard: ["handlebar", "steel"],
      hat: ["peaked", "blue", "brass"],
      collar: ["tunic", "red", "brass"],
    }),
    ["brass", "M35 38 39.5 41 44 38M35 42 39.5 45 44 42", 1.4],
    ["wood", "M8 45 4 20", 3],
  ],
  checkpoint: [
    ["paper", "M4 45V13H20V45Z"],
    ["blue", "M1 14 12 3 23 14Z"],
    ["ink", "M8 45V22Q12 15 16 22V45Z"],
    ...at(sheet, 35, 16, 0.55, 10),
    ["red", oval(37, 22, 3)],
    ["wood", "M25 45 33 34 41 45", 2],
    ["paper", "M14 32H46V38H14Z"],
    ["red", "M18 32H23L20 38H15ZM29 32H34L31 38H26ZM40 32H45L42 38H37Z"],
  ],
  "stout-lock": at(padlock, 24, 24, 1.08),
  "iron-door": [
    ["rust", "M7 2H41V46H7Z"],
    ["ink", "M7 10H41M7 19H41M7 28H41M7 37H41M24 2V6", 0.7],
    ["steel", "M11 6H37V46H11Z"],
    ["shine", "M13 8H21L13 30Z"],
    ["coal", "M8 12H30L33 14 30 16H8ZM8 36H30L33 38 30 40H8Z"],
    ["paper", "M14 14h0M20 14h0M26 14h0M14 38h0M20 38h0M26 38h0", 1.4],
    ["ink", dots(0.7, 14, 20, 14, 26, 14, 32, 34.5, 9, 34.5, 19, 34.5, 33, 34.5, 43)],
    ["brass", oval(29, 27, 3.2), 1.6],
  ],
  "masterwork-safe": [
    ["brass", "M8 41H14V46H8ZM34 41H40V46H34Z"],
    ["green", "M5 4H43V42H5Z"],
    [
      "brass",
      "M9 8H39V38H9ZM9 14Q15 14 15 8M39 14Q33 14 33 8M9 32Q15 32 15 38M39 32Q33 32 33 38",
      1,
    ],
    ["brass", "M24 13V33M15 18 33 28M15 28 33 18", 2],
    ["steel", oval(24, 23, 6.5)],
    ["red", oval(24, 23, 2.4)],
  ],
  "high-wall": [
    ["green", "M6 11 8 3 12 11ZM16 11 20 5 21 11ZM26 11 27 2 32 11ZM36 11 41 4 42 11Z"],
    ["rust", "M3 10H45V46H3Z"],
    [
      "ink",
      "M3 17H45M3 24H45M3 31H45M3 38H45M14 10v7m14-7v7m12-7v7M9 17v7m12-7v7m13-7v7M14 24v7m14-7v7m12-7v7M9 31v7m12-7v7m13-7v7M14 38v8",
      0.7,
    ],
    ...at(PROPS.hood, 33, 39, 0.38),
  ],
  "guard-dogs": [
    ["coal", "M9 46 13 28H35L39 46Z"],
    ["red", "M11 35Q24 42 37 35L38 40Q24 47 10 40Z"],
    ...pair([
      ["paper", "M11 36 4 37 11 40ZM16 40 15 47 20 42Z"],
      ["coal", "M11 17 8 1 21 10Z"],
    ]),
    ["coal", "M10 19C10 4 38 4 38 19L33 33H15Z"],
    ["rust", "M15 28Q18 19 24 19T33 28L30 38H18Z"],
    ["ink", "M20 21H28L24 26ZM17 29Q24 26 31 29L28 36H20Z"],
    ...pair([
      ["white", "M18 29 21 28 20 33Z"],
      ["flame", "M14 14 21 17 16 19Z"],
    ]),
    ["red", "M23 34h2", 2],
  ],
  tripwires: [
    ["wood", "M4 16V45M44 12V45", 2.4],
    ...at(boot, 20, 20, 0.75, 15),
    ["red", "M4 39 44 29M4 30 44 42", 1.3],
    ...at(bell, 37, 36, 0.33),
    ...at(bell, 11, 42, 0.28),
    ["ink", "M37 22 39 18M33 21V17", 1],
  ],
  "nosy-servants": [
    ...at(
      bust(["tan", "round", "wide", "small", "shout"], ["slight", "coal"], {
        hair: ["bob", "wood"],
        hat: ["mob", "paper"],
        collar: ["apron", "paper"],
      }),
      -2,
      3,
      0.95,
      -6,
    ),
    ["wood", "M33 2H46V46H33Z"],
    ["brass", "M36 19H43V33H36Z"],
    ["ink", "M38.5 26A2 2 0 1 1 40.5 26L41 30H38Z"],
    ["tan", "M31 33h4M31 36h4", 2],
  ],
  "clockwork-sentry": [
    ["brass", "M34 22H41", 2],
    ["brass", dots(3, 43, 18.5, 43, 25.5), 1.6],
    ["steel", "M6 46V36L16 31H32L42 36V46Z"],
    ["brass", "M13 30V14C13 1 35 1 35 14V30Z"],
    ["ink", "M15 14H33V21H15Z"],
    ["red", dots(2.4, 19.5, 17.5, 28.5, 17.5)],
    ["ink", "M18 25V28M22 25V28M26 25V28M30 25V28M24 5V12", 1.1],
    ...at(gear, 24, 39, 0.34),
  ],
  moat: [
    ["steel", "M8 28V4H14V8H21V4H27V8H34V4H40V28Z"],
    ["wood", "M19 27V17Q24 10 29 17V27Z"],
    ["blue", "M2 26Q24 22 46 26V44Q24 49 2 44Z"],
    ["green", "M5 40Q8 30 17 34L39 28 40 32 24 38 41 39V42H5Z"],
    ["white", "M27 37 29 39 30 36 33 37 34 34 37 35 38 33Z"],
    ["flame", oval(14, 34, 2)],
    ["shine", "M5 29H12M14 44H30", 1],
  ],
  portcullis: [
    ...ARCH,
    ["brass", "M15 13V36M21 10V36M27 10V36M33 13V36M11 19H37M11 26H37M11 33H37", 1.6],
    ["brass", "M13 36h4l-2 6ZM19 36h4l-2 6ZM25 36h4l-2 6ZM31 36h4l-2 6Z"],
  ],
  "masked-ball": [
    ["plum", "M22 20C10 14 8 6 12 2Q24 6 22 20Z"],
    ["paper", "M24 22C18 10 22 3 28 1Q33 11 24 22Z"],
    ["red", "M26 21C27 10 35 5 42 6Q40 17 26 21Z"],
    ["wood", "M7 28 12 46", 1.6],
    ...at(repainted(mask, { red: "brass" }), 24, 28, 1.02),
    ...at(spark, 38, 41, 0.26),
  ],
  sellswords: [
    ...pair(at(dagger, 24, 24, 1.22, 43)),
    ["red", "M12 14H36V27Q35 37 24 42Q13 37 12 27Z"],
    ...at(coin, 24, 26, 0.44),
  ],
  "warding-runes": [
    ["plum", oval(24, 24, 21)],
    ["sky", oval(24, 24, 18), 1],
    ["sky", "M24 6 39.5 33H8.5Z", 0.8],
    ["flame", "M21 35V14L29 19 21 24 29 35", 2],
    ["flame", "M11 15V23M11 17 14 19M36 15 38 19 36 23 34 19ZM21 39 24 37 27 39", 1.2],
  ],
  "trapped-corridor": [
    ["steel", "M3 3H45V45H3Z"],
    ["sand", "M3 45 18 28H30L45 45Z"],
    ["coal", "M18 28V12H30V28ZM13 36H35L41 44H7Z"],
    ["ink", "M3 3 18 12M45 3 30 12", 0.7],
    ["paper", "M11 44 13 35 15 44ZM19 44 21 34 23 44ZM26 44 28 34 30 44ZM34 44 36 35 38 44Z"],
    ...[13, 21, 29].flatMap((y) =>
      at(
        [
          ["wood", "M-9 0H7", 1.5],
          ["red", "M-13-3H-9L-6 0-9 3H-13L-11 0Z"],
          ["paper", "M6-3 13 0 6 3Z"],
        ],
        8 + y * 0.7,
        y - 2,
      ),
    ),
  ],
  "rooftop-archers": [
    ...at(repainted(PROPS.hood, { coal: "green" }), 16, 21, 0.72),
    ["red", "M2 46 8 34H40L46 46Z"],
    ["ink", "M5 40H43M14 34 12 40M24 34V40M34 34 36 40M18 40V46M30 40V46", 0.7],
    ["ink", "M33 6 27 26 33 38", 0.6],
    ["wood", "M33 6Q46 24 33 38", 2],
    ["ink", "M22 26H43", 1.2],
    ["paper", "M42 23 47 26 42 29Z"],
  ],
  "stone-golem": [
    ...pair([
      ["steel", "M14 33H22V46H11Z"],
      ["steel", "M2 27H11L12 40H1Z"],
      ["steel", "M5 13 15 11 12 27H2Z"],
    ]),
    ["steel", "M11 12H37L33 35H15Z"],
    ["steel", "M17 4 30 2 32 17 24 20 16 17Z"],
    ["flame", "M18.5 9h4v3h-4ZM25.5 9h4v3h-4ZM24 23 27 27 24 31 21 27Z"],
    ["green", "M5 13 15 11 14 16 10 15 7 18ZM27 35H34L35 40Z"],
    ["ink", "M20 15.5H28M33 20 29 23 31 27M16 22 19 25", 0.8],
  ],
};
