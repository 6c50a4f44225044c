/**
 * The suit of Gold, from the ace to the king.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { bust } from "../../../kit/art/people.js";
import { at, dots, oval, pair, repainted, star } from "../../../kit/art/shapes.js";
import { PROPS } from "./props.js";

const { cards, coin, coins, curtain, dagger, die, gem, seal, skull, spark } = PROPS;

/** @type {Drawing} */
const BONE_KEY = [["paper", "M-1.5-2V28H1.5V26H8V23H4V21H8V18H1.5V-2Z"], ...at(skull, 0, 0, 0.36)];

/** @type {Record<string, Drawing>} */
export const GOLD = {
  "Market Instability": [
    ...at(
      [
        ["paper", "M-18-16H18V16H-18Z"],
        ["shade", "M-18-8H18M-18 0H18M-18 8H18M-9-16V16M0-16V16M9-16V16", 0.6],
      ],
      23,
      22,
      1,
      -7,
    ),
    ["red", "M8 26 15 13 21 24 27 10 37 35", 2.6],
    ["red", "M31 35 42 30 41 43Z"],
    ...at(coin, 11, 40, 0.28),
    ...at(coin, 23, 42, 0.22),
  ],
  "A Butterfly Corpse": [
    ...pair([
      ["sky", "M24 25C8 20 5 41 15 40Q22 39 24 25Z"],
      ["blue", "M24 24C18 4 0 5 4 17Q7 29 24 24Z"],
      ["paper", dots(2.8, 12, 17)],
      ["ink", dots(1.5, 12, 17, 16, 33)],
      ["white", dots(0.8, 6.5, 14, 8, 11, 7, 19)],
      ["ink", "M23 15Q22 9 18 7", 0.9],
    ]),
    ["coal", oval(24, 25, 2.4, 11)],
    ["steel", "M24 23 31 6", 1.5],
    ["red", oval(31, 6, 2.4)],
    ["paper", "M17 41H31V46H17Z"],
    ["ink", "M20 43.5H28", 0.8],
  ],
  "A Stack of Papers": [
    ["sand", "M5 32 24 43 44 32 26 22Z"],
    ["paper", "M3 28 25 39 43 27 24 18Z"],
    ["sand", "M5 23 23 35 45 24 25 14Z"],
    ["paper", "M4 19 24 30 44 19 24 8Z"],
    ["ink", "M10 19 14 21M20 12 22 13M29 14 37 18M20 25 24 27", 0.8],
    ["red", "M14 13.5 34 24.5V37M34 13.5 14 24.5V37", 1.6],
    ...at(seal, 24, 19, 0.3),
  ],
  "A Shipment of Luxury Goods": [
    ["plum", "M11 24C2 14 12 12 11 8L9 5H21L19 8C18 12 28 14 19 24Z"],
    ["brass", "M9 16H21M11 8H19", 1.2],
    ...at(repainted(gem, { red: "sky" }), 33, 17, 0.5, 10),
    ["sand", "M6 24H42V45H6Z"],
    ["wood", "M8 26H40V43H8ZM8 26 40 43", 2],
    ["red", "M9 23H21Q23 32 19 40L15 37 11 40Q13 31 9 23Z"],
    [
      "paper",
      dots(1.4, 27, 24, 27.5, 27, 29, 30, 31.5, 32, 34.5, 31.5, 36.5, 29, 37.5, 26, 38, 23),
    ],
  ],
  "The Golden Temple's Donation Box": [
    ["paper", "M8 20H40V42H8Z"],
    ["brass", "M11 19C11 6 20 6 21 6V2H27V6C28 6 37 6 37 19Z"],
    ["ink", "M21 6Q17 10 17 19M27 6Q31 10 31 19", 0.7],
    ["paper", "M5 21 24 12 43 21Z"],
    ["coal", "M11 40V26Q13 22 15 26V40ZM33 40V26Q35 22 37 26V40Z"],
    ["red", "M13 35 16 31H32L35 35V46H13Z"],
    ["ink", "M13 35H35M20 33H28", 1],
    ["brass", "M22 37H26V42H22Z"],
    ...at(coin, 24, 26.5, 0.26),
  ],
  "The Gambler": [
    ...bust(["tan", "long", "sly", "long", "smirk"], ["middling", "green"], {
      hair: ["short", "coal"],
      beard: ["goatee", "ink"],
      hat: ["bowler", "wood", "red"],
      collar: ["bow", "paper", "red"],
    }),
    ...at(cards, 37, 36, 0.48, 10),
    ...at(die, 10, 40, 0.26, -15),
  ],
  "Skeleton Keys": [
    ["brass", oval(24, 11, 8), 2],
    ...at(BONE_KEY, 14, 17, -0.9, 13),
    ...at(BONE_KEY, 34, 17, 0.9, -13),
    ...at(BONE_KEY, 24, 21, 0.9),
  ],
  "A Prize Animal": [
    ["red", "M5 39Q24 33 43 39L45 45H3Z"],
    ["paper", "M14 41Q12 27 20 24H28Q36 27 34 41Z"],
    ["ink", "M21 35V41M27 35V41", 0.8],
    ...pair([["sand", "M18 10C7 8 5 26 11 28Q17 28 18 10Z"]]),
    ["paper", "M15 16C15 4 33 4 33 16Q32 28 24 28T15 16Z"],
    ["ink", "M18 16q2 2 4 0M26 16q2 2 4 0M20 24q3 1.5 4-2q1 3.5 4 2", 0.9],
    ["ink", oval(24, 20.5, 2.2, 1.5)],
    ["brass", "M19 8 18 2 22 5 24 1 26 5 30 2 29 8Z"],
    ...at(repainted(seal, { red: "blue" }), 35, 34, 0.42),
  ],
  Auditions: [
    ["wood", "M3 38H45V45H3Z"],
    ["shine", "M21 3H27L37 40H11Z"],
    ["fair", "M24 29V40M25 29 33 34M22 20 16 15 18 10M26 20 33 17", 1.6],
    ["rose", "M21 19H27L26 25 34 29Q24 33 14 29L22 25Z"],
    ["wood", oval(24, 10.5, 2)],
    ["fair", oval(24, 15, 3.3)],
    ...pair(at(curtain, 3, 3, 0.85)),
    ["coal", "M6 47C6 36 16 36 16 47ZM32 47C32 36 42 36 42 47Z"],
  ],
  "A Fortune in Gold": [
    ...[
      [11, 36],
      [25, 36],
      [39, 36],
      [18, 27],
      [32, 27],
      [25, 18],
    ].flatMap(([x, y]) =>
      at(
        [
          ["brass", "M-5-4H5L7 5H-7Z"],
          ["shine", "M-5-4H5L5.5-1.5H-5.5Z"],
        ],
        x - 1,
        y,
      ),
    ),
    ...at(coins, 9, 42, 0.26),
    ...at(coin, 38, 42, 0.24),
    ...at(spark, 36, 11, 0.34),
    ...at(spark, 11, 15, 0.24),
  ],
  Jacqueline: [
    ...bust(["brown", "pointed", "sly", "small", "lips"], ["slight", "red"], {
      hair: ["cloud", "coal"],
      collar: ["high", "paper"],
    }),
    ["brass", dots(2, 14.5, 27, 33.5, 27), 1.1],
    ...at(dagger, 39, 33, 0.58, 12),
  ],
  "Elissa Nai": [
    ["brass", "M12 3 34 11M36 3 14 11", 1.5],
    ...bust(["tan", "oval", "calm", "small", "lips"], ["slight", "plum"], {
      hair: ["bun", "coal"],
      collar: ["pearls", "brass", "sky"],
    }),
    ["sky", oval(15, 27, 1.2, 2.2) + oval(33, 27, 1.2, 2.2)],
    ["steel", "M31 34 34 30Q36 22 41 25L46 26 42 28Q43 37 35 36L29 40Z"],
    ["ink", oval(40, 26.5, 0.7)],
  ],
  "The Old Lion": [
    ["sand", star(24, 21, 13, 19.5, 15)],
    ...bust(["dark", "square", "cross", "broad", "frown"], ["broad", "red"], {
      hair: ["short", "sand"],
      beard: ["full", "sand"],
      collar: ["lapels", "paper", "brass"],
    }),
    ["wood", "M39 36V46", 2],
    ["brass", oval(39, 34, 3.6)],
    ["paper", "M28 16 30 24", 0.7],
  ],
};
