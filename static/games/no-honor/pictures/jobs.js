/**
 * The Objectives.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { bust } from "../../../kit/art/people.js";
import { at, dots, oval, pair, repainted, star } from "../../../kit/art/shapes.js";
import { PROPS } from "./props.js";

const { cards, chest, coin, coins, crown, die, gem, moon, sack, spark } = PROPS;

/** @type {Drawing} */
const WATER = [
  ["blue", "M2 39Q7 35 13 39Q18 35 24 39Q29 35 35 39Q40 35 46 39V45Q24 48 2 45Z"],
  ["shine", "M8 43H15M28 43H38", 1],
];

/** @type {Record<string, Drawing>} */
export const JOBS = {
  "wealthy-merchant": [
    ...bust(["tan", "round", "shut", "broad", "smile"], ["broad", "plum"], {
      beard: ["handlebar", "wood"],
      hat: ["plumed", "red", "paper"],
      collar: ["ruff", "paper"],
    }),
    ...at(sack, 9, 37, 0.46),
    ...at(coins, 39, 39, 0.4),
  ],
  "toll-house": [
    ["paper", "M5 18H25V43H5Z"],
    ["red", "M2 19 15 5 28 19Z"],
    ["flame", "M10 23H20V31H10Z"],
    ["steel", "M2 42H46V46H2Z"],
    ["wood", "M42 31V41", 2.4],
    ["paper", "M18 37 45 29", 3],
    ["red", "M23 35.5 26 34.6M32 32.8 35 32M41 30.2 44 29.3", 2.6],
    ...at(coin, 37, 15, 0.42),
  ],
  "gambling-den": [
    ["wood", oval(24, 35, 22, 11)],
    ["green", oval(24, 34, 19, 8.5)],
    ...at(cards, 21, 17, 0.78),
    ...at(die, 15, 35, 0.36, -15),
    ...at(coins, 35, 32, 0.4),
  ],
  yacht: [
    ["wood", "M25 4V33", 1.6],
    ["paper", "M23 6Q18 20 6 29H23ZM27 9Q42 17 41 29H27Q31 19 27 9Z"],
    ["red", "M25 2 34 4 25 7Z"],
    ["red", "M3 31H46L37 42H10Z"],
    ["brass", dots(1.3, 15, 34.5, 24, 34.5, 33, 34.5)],
    ...WATER,
  ],
  "spice-warehouse": [
    ["sand", "M5 42V13L24 3 43 13V42Z"],
    ["wood", "M5 19H43M12 10V30M36 10V30", 1.4],
    ["flame", "M21 9H27V15H21Z"],
    ["coal", "M3 14 24 3 45 14", 2.2],
    ["red", "M3 36Q9 19 17 36Z"],
    ["brass", "M16 35Q24 14 32 35Z"],
    ["rust", "M31 36Q39 19 45 36Z"],
    ...[9.5, 38.5, 24].flatMap((x) =>
      at(
        [
          ["paper", "M-6 0Q-10 11-4 11H4Q10 11 6 0Z"],
          ["paper", "M-6 0H6", 2],
          ["red", "M-3 4Q2 2 3 9Q-3 8-3 4Z"],
        ],
        x,
        35,
      ),
    ),
  ],
  temple: [
    ["brass", "M12 17C10 1 38 1 36 17Z"],
    ["coal", "M9 20H39V38H9Z"],
    ["paper", "M10 21V37M19 21V37M29 21V37M38 21V37", 3],
    ["paper", "M4 21 24 11 44 21Z"],
    ["paper", "M6 37H42V41H6ZM2 41H46V45H2Z"],
    ["red", oval(24, 17, 2)],
  ],
  "wizard-s-tower": [
    ...at(moon, 9, 11, 0.36),
    ["steel", "M15 46 19 18H30L34 46Z"],
    ["shade", "M27 18H30L34 46H29Z"],
    ["plum", "M13 20Q22 13 23 3L32 2 28 6Q29 14 36 20Z"],
    ["flame", "M22 30V25Q24.5 21 27 25V30Z"],
    ["wood", "M21 46V39Q24.5 34 28 39V46Z"],
    ...at(spark, 40, 12, 0.3),
    ...at(spark, 40, 30, 0.2),
    ...at(spark, 9, 30, 0.24),
  ],
  "counting-house": [
    ["wood", "M5 5H39V33H5Z"],
    ["paper", "M8 8H36V30H8Z"],
    ["ink", "M8 12H36M8 19H36M8 26H36", 0.8],
    ["red", dots(2.4, 12, 12, 17, 12, 32, 12, 12, 26, 27, 26)],
    ["blue", dots(2.4, 12, 19, 22, 19, 27, 19, 32, 19)],
    ...at(sack, 37, 36, 0.52),
    ...at(coins, 11, 40, 0.34),
    ...at(coins, 22, 41, 0.3),
  ],
  "auction-rooms": [
    ["blue", "M32 4H42L40 10C50 16 44 26 40 29H34C30 26 24 16 34 10Z"],
    ["paper", "M31 18 34 15 37 19 40 15 43 18", 1.2],
    ["paper", "M31 29H43V45H31Z"],
    ["wood", "M4 40H26V45H4Z"],
    ...at(
      [
        ["wood", "M0 0V-22", 3],
        ["wood", "M-9-5H9V5H-9Z"],
        ["brass", "M-7-5H-4V5H-7ZM4-5H7V5H4Z"],
      ],
      17,
      29,
      1,
      -35,
    ),
    ["ink", "M4 36 2 34M26 36 28 34", 1],
  ],
  "guild-treasury": [
    ["blue", "M11 3H37V18L24 27 11 18Z"],
    ["brass", "M8 3H40", 2],
    ["paper", "M18 19 29 8M30 19 19 8", 1.6],
    ["brass", "M26 6 32 11M22 6 16 11", 2.6],
    ...at(chest, 24, 35, 0.7),
    ...pair(at(coins, 6, 41, 0.28)),
  ],
  "royal-mint": [
    ["steel", "M24 5V20", 4],
    ["coal", "M10 5H38", 2],
    ["brass", dots(3, 9, 5, 39, 5)],
    ["coal", "M5 43V19Q5 11 14 11H34Q43 11 43 19V43H37V18H11V43Z"],
    ["steel", "M18 18H30V22H18ZM3 42H45V46H3Z"],
    ["brass", oval(24, 32, 10)],
    ...at(repainted(crown, { brass: "paper" }), 24, 32, 0.33),
  ],
  "crown-vault": [
    ["steel", oval(24, 24, 22)],
    ["coal", oval(24, 24, 17)],
    ["brass", dots(1.2, 24, 4.5, 24, 43.5, 4.5, 24, 43.5, 24, 10, 10, 38, 10, 10, 38, 38, 38)],
    ["glow", star(24, 23, 12, 17, 10)],
    ["plum", "M11 31Q24 27 37 31L35 36H13Z"],
    ...at(crown, 24, 23, 0.64),
  ],
  "dragon-s-hoard": [
    ["rust", "M24 26 28 3 46 11Q40 13 43 20Q37 19 37 27Z"],
    ["ink", "M28 3 37 26M28 3 42 19", 0.7],
    ["paper", "M15 10 22 2 20 12Z"],
    [
      "red",
      "M2 17 10 13Q14 7 20 11Q26 16 23 23C36 19 42 26 41 31L46 25Q48 38 36 38H14Q10 29 16 21L4 22Z",
    ],
    ["flame", "M11 15 16 13 15 16.5Z"],
    ["ink", "M3 19.5H12", 0.8],
    ["brass", "M2 46Q7 33 18 34Q26 29 33 35Q42 35 46 46Z"],
    ["ink", "M10 42h3M17 38h3M22 43h3M27 37h3M37 42h3", 1],
    ...at(repainted(gem, { red: "sky" }), 31, 42, 0.2),
  ],
};
