/**
 * What each room is made of. Furniture stands on the wall hexes, so whatever is tall blocks the way.
 * Things are drawn round the origin, on a grid on which a hex is 48 across.
 * @import { Drawing } from "../../../kit/drawing.js"
 *
 * @typedef {object} Room
 * @property {string} colour The floor's.
 * @property {[width: number, height: number, pattern: Drawing]} paving In the map's units.
 * @property {Drawing[]} furniture
 * @property {Drawing[]} litter Flat things, on a few hexes of the floor.
 * @property {Drawing} special What a Special Hex holds.
 * @property {string} [runner] The colour of a carpet along the patrol.
 */

import { allInked, at, dots, oval, star } from "../../../kit/art/shapes.js";

const THINGS = allInked({
  pillar: [
    ["slate", "M-13 12H13V18H-13Z"],
    ["stone", "M-9-12H9V12H-9Z"],
    ["shade", "M4-12H9V12H4Z"],
    ["ink", "M-4.5-10V10M0-10V10M4.5-10V10", 0.5],
    ["stone", "M-13-18H13V-14L10-11H-10L-13-14Z"],
  ],
  banner: [
    ["red", "M-10-15H10V17L0 10-10 17Z"],
    ["gold", "M-6 1-7-8-3-5 0-10 3-5 7-8 6 1Z"],
    ["bronze", "M-13-15H13", 2.4],
  ],
  tree: [
    ["leaf", star(0, 0, 11, 18, 15)],
    ["moss", dots(5, -6, -6, 6, -3, -2, 6)],
    ["red", dots(1.6, 8, 8, -11, 3, 2, -12)],
  ],
  fountain: [
    ["stone", oval(0, 0, 17)],
    ["water", oval(0, 0, 13)],
    ["shine", oval(0, 0, 8), 0.8],
    ["stone", oval(0, 0, 4)],
  ],
  bookcase: [
    ["oak", "M-15-17H15V17H-15Z"],
    ["red", "M-12-14H-8V-2H-12ZM4-13H8V-2H4ZM-4 2H0V14H-4Z"],
    ["leaf", "M-8-12H-3V-2H-8ZM7 3H12V14H7Z"],
    ["gold", "M-3-14H0V-2H-3ZM-12 4H-8V14H-12Z"],
    ["cloak", "M8-14H12V-2H8ZM-8 2H-4V14H-8ZM0 4 3 3 7 13 4 14Z"],
    ["wood", "M-15 0H15", 2],
  ],
  desk: [
    ["wood", "M-16-12H16V12H-16Z"],
    ["cream", "M-12-6Q-7-9-2-6 3-9 8-6V7Q3 4-2 7-7 4-12 7Z"],
    ["ink", "M-2-6V7M-10-3H-5M-10 1H-5M1-3H6M1 1H6", 0.6],
    ["gold", oval(12, -7, 2)],
  ],
  bunk: [
    ["oak", "M-12-18H12V18H-12Z"],
    ["cream", "M-8-15H8V-7H-8Z"],
    ["cloak", "M-10-5H10V16H-10Z"],
    ["steel", "M-10-5H10V-1H-10Z"],
  ],
  arms: [
    ["wood", "M-13 15 11-11M13 15-11-11", 2],
    ["steel", "M15-17 13-8 8-13ZM-15-17-13-8-8-13Z"],
    ["steel", "M-10-8H10V3Q9 12 0 16-9 12-10 3Z"],
    ["cloak", "M-10-8H0V3H-10ZM0 3H10Q9 12 0 16Z"],
  ],
  hearth: [
    ["slate", "M-16 16V-4A16 14 0 0 1 16-4V16Z"],
    ["ink", "M-11 16V-2A11 10 0 0 1 11-2V16Z"],
    ["flame", "M-9 15Q-12 8-6 4L-3 8 0 2 4 8 7 4Q12 9 9 15Z"],
    ["iron", "M-7-3H7Q8 8 0 8T-7-3Z"],
  ],
  barrels: [
    ["wood", dots(8.5, -9, 7, 9, 7, 0, -8)],
    ["ink", dots(6, -9, 7, 9, 7, 0, -8), 0.7],
    ["ink", "M-11 2V12M-7 2V12M7 2V12M11 2V12M-2-13V-3M2-13V-3", 0.4],
  ],
  larder: [
    ["wood", "M-16-13H16V13H-16Z"],
    ["gold", "M3-2 13-9V-1Z"],
    ["bronze", oval(-7, -5, 6.5, 4)],
    ["steel", "M-11 6Q-3 0 5 6L10 3V10L5 7Q-3 12-11 6Z"],
  ],
  tomb: [
    ["slate", "M-7-18H7L13-8 8 18H-8L-13-8Z"],
    ["stone", "M-5-15H5L10-8 6 15H-6L-10-8Z"],
    ["ink", "M0-11V8M-5-5H5", 1.6],
  ],
  skull: [
    ["slate", "M-14 17V-4A14 14 0 0 1 14-4V17Z"],
    ["cream", "M-5 11V6Q-10 4-9-3A9 9 0 0 1 9-3Q10 4 5 6V11Z"],
    ["ink", `${dots(2.5, -4, -1, 4, -1)}M0 2 1.5 5H-1.5Z`],
    ["ink", "M-2 8V11M2 8V11", 0.6],
  ],
  chest: [
    ["wood", "M-15 13V-4Q-15-13-7-13H7Q15-13 15-4V13Z"],
    ["gold", "M-11-12H-7V13H-11ZM7-12H11V13H7Z"],
    ["ink", "M-15-2H15", 1],
    ["gold", "M-3-5H3V3H-3Z"],
  ],
  hoard: [
    ["bronze", "M-18 12Q-10 6-6-6 0-17 6-6 10 6 18 12 0 19-18 12Z"],
    ["gold", dots(3, 0, -6, -4, 1, 4, 2, -9, 9, 9, 10, 0, 10)],
    ["red", "M-13-4-10-8-7-4-10 0Z"],
  ],
  safe: [
    ["iron", "M-14-15H14V15H-14Z"],
    ["steel", "M-10-11H10V11H-10Z"],
    ["gold", oval(0, 0, 5)],
    ["ink", "M-8 0H8M0-8V8", 1.2],
  ],
  ingots: [
    ["gold", "M-17 13-14 5H-3L0 13ZM0 13 3 5H14L17 13Z"],
    ["gold", "M-9 4-6-4H6L9 4Z"],
    ["cream", star(8, -10, 4, 6, 1.6)],
  ],
  door: [
    ["stone", "M-13 16V-4A13 13 0 0 1 13-4V16Z"],
    ["wood", "M-9 16V-4A9 9 0 0 1 9-4V16Z"],
    ["ink", "M-3-12V16M3-12V16M-9-2H9M-9 10H9", 0.6],
    ["gold", oval(5, 4, 2)],
  ],
  grating: [
    ["stone", "M-13 16V-4A13 13 0 0 1 13-4V16Z"],
    ["ink", "M-9 16V-4A9 9 0 0 1 9-4V16Z"],
    ["steel", "M-5-10V15M0-12V15M5-10V15M-9-3H9M-9 7H9", 1.4],
  ],
  ladder: [["wood", "M-7-11H7M-7-4H7M-7 3H7M-7 10H7M-7-16V16M7-16V16", 2.6]],
  torch: [
    ["oak", "M-2.5 0H2.5L1.5 13H-1.5Z"],
    ["flame", "M0-15Q8-5 5-1 0 3-5-1-7-5-2-9Z"],
    ["cream", oval(0, -3, 1.8, 2.6)],
  ],
});

export const TORCH = THINGS.torch;

/** @type {Record<string, Drawing>} */
const LITTER = {
  crack: [["#00000066", "M-14-4-6-1-3 6 5 8M-6-1 0-7", 0.9]],
  grass: [["#8fbf6a88", "M-12 6-14 0M-10 6V-1M-8 6-6 1M8-4 6-9M10-4V-11M12-4 14-9", 1]],
  daisies: [["#f6ead099", dots(1.4, -9, -7, -5, -10, 9, 8, 12, 4, 5, 11)]],
  pages: at([["#f6ead055", "M-5-6H5V6H-5ZM7-1 15 2 12 12 4 9Z"]], -6, 2, 0.8, -20),
  straw: [["#e8c56a66", "M-13 5-4 2M-11-1-5 8M4-9 13-6M6-3 11-11M2 11 10 9", 0.9]],
  flour: [["#f6ead033", `${oval(-5, 4, 8, 5)}${dots(1.4, 7, 7, 9, 1)}`]],
  bones: [
    ["#e6dfcf66", "M-10 8 2 2M4-10 11-3", 1.8],
    ["#e6dfcf66", dots(1.5, -12, 7.5, -10.5, 10.5, 2.6, -0.4, 4.2, 2.6)],
  ],
  coins: [["#f7c64d88", dots(1.8, -10, 6, -6, 9, 9, -7, 11, 5)]],
};

const GROUT = "#00000047";
const SHEEN = "#ffffff12";

/** By the catalog's name for the picture. @type {Record<string, Room>} */
export const ROOMS = {
  "great-hall": {
    colour: "#4b4850",
    paving: [10, 10, [["#ffffff1c", "M5 0 10 5 5 10 0 5Z"]]],
    furniture: [THINGS.pillar, THINGS.pillar, THINGS.banner],
    litter: [LITTER.crack],
    special: THINGS.door,
    runner: "#6e2a2e",
  },
  cloister: {
    colour: "#35503a",
    paving: [9, 8, [["#a8d88022", "M1 3 1.5 1M2.4 3V1.4M6 7 5.6 5.2M7 7 7.6 5", 0.45]]],
    furniture: [THINGS.tree, THINGS.tree, THINGS.fountain, THINGS.tree, THINGS.pillar],
    litter: [LITTER.grass, LITTER.daisies],
    special: THINGS.grating,
    runner: "#62665c",
  },
  library: {
    colour: "#553b2a",
    paving: [
      18,
      6,
      [
        [SHEEN, "M4 0H18V3H4Z"],
        [GROUT, "M0 .2H18M0 3.2H18M4 0V3M13 3V6", 0.35],
      ],
    ],
    furniture: [THINGS.bookcase, THINGS.bookcase, THINGS.bookcase, THINGS.desk],
    litter: [LITTER.pages],
    special: THINGS.ladder,
    runner: "#2b4a48",
  },
  barracks: {
    colour: "#4f4c3b",
    paving: [
      8,
      20,
      [
        [SHEEN, "M0 5H4V20H0Z"],
        [GROUT, "M.2 0V20M4.2 0V20M0 5H4M4 14H8", 0.4],
      ],
    ],
    furniture: [THINGS.bunk, THINGS.bunk, THINGS.arms],
    litter: [LITTER.straw],
    special: THINGS.door,
  },
  kitchens: {
    colour: "#624136",
    paving: [
      9,
      9,
      [
        [SHEEN, "M0 0H4.5V9H9V4.5H0Z"],
        [GROUT, "M0 .2H9M0 4.7H9M.2 0V9M4.7 0V9", 0.35],
      ],
    ],
    furniture: [THINGS.hearth, THINGS.barrels, THINGS.larder],
    litter: [LITTER.flour],
    special: THINGS.door,
  },
  crypt: {
    colour: "#374751",
    paving: [
      14,
      12,
      [
        [SHEEN, "M3 0H10V6H3Z"],
        [GROUT, "M0 .2H14M0 6.2H14M3 0V6M10 0V6M6 6V12M10 3 12 4 13 6", 0.45],
      ],
    ],
    furniture: [THINGS.tomb, THINGS.tomb, THINGS.skull],
    litter: [LITTER.bones, LITTER.crack],
    special: THINGS.grating,
  },
  treasury: {
    colour: "#473659",
    paving: [
      8,
      8,
      [
        ["#f7c64d26", "M4 0 8 4 4 8 0 4Z", 0.3],
        ["#f7c64d2e", oval(4, 4, 0.7)],
      ],
    ],
    furniture: [THINGS.chest, THINGS.hoard],
    litter: [LITTER.coins],
    special: THINGS.grating,
  },
  strongroom: {
    colour: "#3f4659",
    paving: [
      9,
      9,
      [
        [GROUT, "M0 .2H9M.2 0V9", 0.45],
        ["#ffffff26", dots(0.4, 1.6, 1.6, 7.8, 1.6, 1.6, 7.8, 7.8, 7.8)],
      ],
    ],
    furniture: [THINGS.safe, THINGS.ingots, THINGS.chest],
    litter: [LITTER.coins, LITTER.crack],
    special: THINGS.grating,
  },
};
