/**
 * A picture for each card and Treasure, under the name that the catalog gives it.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { allInked, at, dots, oval, pair, star } from "../../../kit/art/shapes.js";

/** @type {Drawing} */
const POINTER = [["cream", "M-4 0V-20H-10.5L0-36 10.5-20H4V0Z"]];
/** A direction card's two ways, either side of straight up. @type {Drawing} */
const FORK = [
  ...at(POINTER, 0, 16, 1, -32),
  ...at(POINTER, 0, 16, 1, 32),
  ["gold", oval(0, 16, 6.5)],
];

/** A guard's head. Each card gives it a face. @type {Drawing} */
const HEAD = [
  ["red", "M-16 23Q-15 13 0 13T16 23Z"],
  ["skin", "M-10-3H10V7Q9 16 0 16T-10 7Z"],
  ["steel", "M-11-4Q-11-16 0-17 11-16 11-4Z"],
  ["iron", "M-16-2Q0-9 16-2L15 0Q0-4-15 0Z"],
  ["shine", "M-7-8Q-6-13-2-14", 1.2],
];

/** An arrow without its head, which goes at the origin. @type {Drawing} */
const SHAFT = [
  ["wood", "M0 0V34", 2.2],
  ["cream", "M0 24-5 29V37L0 32 5 37V29Z"],
];

/** @type {Drawing} */
const BOOT = [
  ["wood", "M-8-16H5V2L15 7Q18 9 17 13H-9Z"],
  ["oak", "M-10-19H7V-12H-10ZM-9 13H17V16H1V14.5H-2V17H-9Z"],
  ["gold", "M-4 0H1V5H-4Z"],
];

/** @type {Record<string, Drawing>} */
const THIEF_CARDS = {
  ...Object.fromEntries(
    [0, 1, 2, 3, 4, 5].map((side) => [`step-${side}`, at(FORK, 24, 24, 0.98, 60 * side + 30)]),
  ),
  run: [
    ["cream", "M3 15H12M1 24H10M4 33H11", 2],
    ...at(BOOT, 27, 23, 1.05, 18),
    ["cream", "M22 17Q12 13 12 4 18 7 24 12Z"],
  ],
  "rope-arrow": [
    ["gold", "M13 35Q2 36 5 42T22 43Q34 39 42 43", 2.6],
    ...at(
      [...SHAFT, ["steel", "M0-10 4-1H-4ZM-1 3Q-9 3-10-4-6 0 0-1 6 0 10-4 9 3 1 3Z"]],
      35,
      12,
      1,
      45,
    ),
  ],
  hide: [
    ["cloak", "M24 2Q38 10 39 28L45 46H3L9 28Q10 10 24 2Z"],
    ["ink", "M24 12Q34 17 33 29 29 36 24 36T15 29Q14 17 24 12Z"],
    ["cream", "M17 23 23 25.5Q19 29 17 23ZM31 23 25 25.5Q29 29 31 23Z"],
    ["shade", "M24 36 18 46H30Z"],
  ],
  "pick-pocket": [
    ["wood", "M14 26Q3 36 7 42 10 46 20 46T33 42Q37 36 26 26L30 21H10Z"],
    ["gold", "M13 26.5H27", 2],
    ["gold", oval(20, 13, 6)],
    ["skin", "M40 3 26 2Q20 3 19 7L29 8Q31 13 24 16 27 20 33 16L42 13Z"],
    ["cloak", "M39 1 47 0V15L41 16Z"],
    ["shade", "M28 30Q36 44 18 45 30 40 28 30Z"],
  ],
  rest: [
    ["gold", "M21 4A20 20 0 1 0 43 32 17 17 0 0 1 21 4Z"],
    ["cream", "M27 17H34L27 25H34M37 5H44L37 13H44", 2.2],
  ],
  exit: [
    ["stone", "M6 46V20A18 18 0 0 1 42 20V46Z"],
    ["ink", "M13 46V21A11 11 0 0 1 35 21V46Z"],
    ["moss", "M21 43V31H16L24 20 32 31H27V43Z"],
  ],
};

/** @type {Record<string, Drawing>} */
const GUARD_CARDS = {
  "adjust-rigging": [
    ...at(
      [
        ["wood", "M-26-6H21L27 0 21 6H-26Z"],
        ["gold", "M-14-12H6V12H-14ZM-10-8V8H2V-8Z"],
        ["steel", "M-12 0H9", 2.2],
        ["ink", dots(1.3, 14, 0, 20, 0)],
      ],
      24,
      24,
      1.05,
      -35,
    ),
  ],
  art: [
    ["gold", "M4 6H44V42H4Z"],
    ["water", "M9 11H39V37H9Z"],
    ["cream", oval(32, 17, 3.5)],
    ["leaf", "M9 37V31L18 19 26 30 31 25 39 33V37Z"],
    ["bronze", dots(3, 5, 7, 43, 7, 5, 41, 43, 41)],
  ],
  diligent: [
    ["red", "M13 2H24L28 19H20ZM35 2H24L20 19H28Z"],
    ["gold", oval(24, 31, 14)],
    ["cream", star(24, 31.5, 5, 10.5, 4.5)],
  ],
  "hip-flask": [
    ["wood", "M20 2H28V8H20Z"],
    ["steel", "M19 8H29V13Q39 14 39 21V41Q39 46 34 46H14Q9 46 9 41V21Q9 14 19 13Z"],
    ["wood", "M9 26H39V41Q39 46 34 46H14Q9 46 9 41Z"],
    ["gold", oval(24, 35, 5)],
    ["shine", "M13 22Q13 17 19 16.5", 1.4],
  ],
  lockpicks: [
    ["steel", "M12 22V14A10 10 0 0 1 32 14V16", 4],
    ["gold", "M5 22H37V45H5Z"],
    ["ink", `${oval(20, 31, 3.6)}M18.5 34H21.5L23 41H17Z`],
    ["steel", "M21 31 26 27 45 17M21 37H27L45 42", 2],
  ],
  "moss-arrow": [
    ...at(SHAFT, 18, 30, 1, 225),
    ["leaf", "M2 44Q1 36 8 35 7 26 16 26 24 24 26 33 34 32 35 39 42 39 42 44Z"],
    ["moss", dots(3.4, 14, 33, 22, 38, 8, 40, 30, 40)],
  ],
  "noise-arrow": [
    ...at([...SHAFT, ["gold", "M-3 2Q-8 0-8-8L-10-11H10L8-8Q8 0 3 2Z"]], 26, 22, 0.9, 45),
    ["cream", "M31 6Q40 8 42 17M34 1Q45 3 47 14", 1.8],
  ],
  "water-arrow": [
    ...at(SHAFT, 22, 26, 0.85, 135),
    ["water", "M30 14Q44 29 43 35A12 11.5 0 0 1 19 35Q18 28 30 14Z"],
    ["shine", "M24 35Q25 41 30 41.5", 1.4],
  ],
  rock: [
    ["cream", "M5 14 9 18M23 3V9M42 10 38 15M2 27H5M43 26H46", 2],
    ["stone", "M8 36 12 21 25 14 37 21 40 36 31 44H15Z"],
    ["shade", "M37 21 40 36 31 44H15L28 34Z"],
    ["ink", "M12 21 23 26 28 34M23 26 25 14", 0.9],
  ],
  "bad-feeling": [
    ...at(
      [
        ...HEAD,
        ["cream", dots(3.4, -4.5, 3.5, 4.5, 3.5)],
        ["ink", `${dots(1.3, -3, 3.5, 6, 3.5)}${oval(0, 11.5, 2.4, 1.8)}`],
      ],
      20,
      24,
    ),
    ["gold", `M38.5 3H46L44 22H40.5Z${oval(42.2, 28, 3)}`],
  ],
  "tip-off": [
    ...at(
      [
        ["cream", "M-20-13H20V14H-20Z"],
        ["ink", "M-20-13 0 3 20-13M-20 14-6-2M20 14 6-2", 0.9],
        ["red", star(0, 3, 10, 7.5, 6)],
        ["shine", oval(-1.5, 1.5, 1.6)],
      ],
      24,
      24,
      1,
      -12,
    ),
  ],
};

/** @type {Record<string, Drawing>} */
const TREASURES = {
  armour: [
    ["gold", "M17 6Q24 12 31 6L38 10 35 30 38 42Q24 49 10 42L13 30 10 10Z"],
    ...pair([["bronze", "M15 6Q3 6 2 20L11 21Q15 15 15 6Z"]]),
    ["ink", "M24 10V33M13 30Q24 37 35 30M11.5 36Q24 43 36.5 36", 0.9],
    ["shine", "M18 15Q16 21 18 27", 1.4],
  ],
  eye: [
    ["gold", star(24, 24, 12, 23, 16)],
    ["cream", "M4 24Q24 4 44 24 24 44 4 24Z"],
    ["moss", oval(24, 24, 9)],
    ["ink", oval(24, 24, 2.6, 7.5)],
    ["shine", oval(28, 20.5, 1.8)],
  ],
  hammer: at(
    [
      ["wood", "M-2.5-8H2.5V24H-2.5Z"],
      ["steel", "M-16-20H16L18-17V-5L16-2H-16L-18-5V-17Z"],
      ["gold", "M-5-21H5V-1H-5ZM-4 21H4V26H-4Z"],
      ["shine", "M-14-16H-8", 1.4],
    ],
    23,
    25,
    0.98,
    35,
  ),
  lantern: [
    ["glow", oval(24, 27, 23)],
    ["bronze", oval(24, 6, 4), 2],
    ["gold", "M14 17H34L32 40H16Z"],
    ["flame", "M24 21Q31 31 27 36H21Q17 31 24 21Z"],
    ["bronze", "M20 9H28L38 18H10ZM14 40H34L37 46H11Z"],
  ],
  sword: at(
    [
      ["steel", "M0-30 4.5-23V10H-4.5V-23Z"],
      ["water", "M0-22V8", 1.4],
      ["oak", "M-2.4 13H2.4V24H-2.4Z"],
      ["gold", `M-12 8Q0 12 12 8V13Q0 16-12 13Z${oval(0, 26, 3.6)}`],
    ],
    24,
    24,
    1,
    45,
  ),
  sceptre: at(
    [
      ["gold", "M-2-6H2V25L0 30-2 25Z"],
      ["plum", oval(0, -16, 8.5)],
      ["gold", "M-10-15-5-10 0-15 5-10 10-15 6-4H-6ZM0-30 3-25 0-22-3-25ZM-4 8H4V11H-4Z"],
      ["shine", oval(-3, -19, 1.8)],
    ],
    24,
    24,
    1,
    -35,
  ),
};

export const PICTURES = allInked({ ...THIEF_CARDS, ...GUARD_CARDS, ...TREASURES });
