/**
 * The suit of Hearts, from the ace to the king.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { bust, SPECTACLES } from "../../../kit/art/people.js";
import { at, dots, oval, repainted, star } from "../../../kit/art/shapes.js";
import { PROPS } from "./props.js";

const { coins, flame, flower, heart, letter, skull, spark } = PROPS;

/** @type {Drawing} */
const TEAR = [["sky", "M0-5C7 5-7 5 0-5Z"]];

/** @type {Record<string, Drawing>} */
export const HEARTS = {
  Romance: [
    ...at(
      bust(["dark", "oval", "shut", "broad", "smile"], ["slight", "blue"], {
        hair: ["short", "coal"],
        collar: ["bow", "paper", "brass"],
      }),
      1,
      9,
      0.72,
      10,
    ),
    ...at(
      bust(["fair", "pointed", "shut", "small", "lips"], ["slight", "green"], {
        hair: ["long", "rust"],
      }),
      13,
      15,
      0.72,
      -10,
    ),
    ...at(heart, 24, 8, 0.38),
  ],
  "A Maze": [
    ["sand", "M5 5H43V43H5Z"],
    [
      "green",
      "M20 43H5V5H43V43H28V35H35M13 13H28M35 5V13M13 13V28M5 35H20V28H35V20M20 28V20H28",
      3,
    ],
    ["red", "M24 47V31.5H39V16.5H31V24H25", 1],
  ],
  "An Enchanted Mirror": [
    ["brass", `M17 46 21 38H27L31 46Z${star(24, 6, 4, 5.5, 3)}`],
    ["brass", oval(24, 23, 15, 18)],
    ["sky", oval(24, 23, 12, 15)],
    ...at(
      repainted(
        bust(["paper", "pointed", "sly", "small", "smirk"], ["slight", "blue"], {
          hair: ["bob", "blue"],
        }),
        { ink: "blue" },
      ),
      10.5,
      8,
      0.56,
    ),
    ["shine", "M15 20 22 11M16 26 29 11", 1.4],
    ...at(spark, 41, 10, 0.28),
    ...at(spark, 7, 36, 0.24),
  ],
  "The Legendary Sword": [
    ["shine", star(24, 22, 12, 21, 8)],
    ["paper", "M21 14H27V40H21Z"],
    ["sky", "M24 14H27V40H24Z"],
    ["blue", "M24 5V12", 2.6],
    ["brass", "M13 10Q24 14 35 10L33 15Q24 17 15 15Z"],
    ["red", dots(2.2, 24, 3.5, 24, 14)],
    ["steel", "M7 46 11 38 19 35 24 38 30 35 38 39 41 46Z"],
    ["ink", "M24 38 22 42 25 45", 0.8],
  ],
  "The Nightingale's Tears": [
    ["wood", "M4 37Q20 31 30 35M19 29V34M23 29V34", 1.6],
    ["brass", "M33 9 41 8 36 11 40 14 33 13Z"],
    ["sand", "M3 15 15 19Q22 17 23 11C25 2 36 5 35 13Q36 31 20 30Q13 29 11 24L3 20Z"],
    ["rust", "M12 22Q22 15 27 20Q24 29 12 22Z"],
    ["ink", oval(30, 10.5, 1.1)],
    ...at(TEAR, 32, 17, 0.7),
    ...at(TEAR, 39, 27, 1.3),
    ...at(TEAR, 36, 41, 1.9),
  ],
  "The Honest Bookie": [
    ...bust(["brown", "round", "calm", "broad", "smile"], ["middling", "brass"], {
      beard: ["full", "steel"],
      hat: ["turban", "green", "brass"],
      collar: ["bow", "paper", "blue"],
    }),
    ...SPECTACLES,
    ["wood", "M30 30H46V46H30Z"],
    ["ink", "M32 32H44V44H32Z"],
    ["paper", "M34 35h3M40 35h2M34 38h2M40 38h2M34 41h3M40 41h2", 0.9],
    ...at(coins, 10, 40, 0.32),
  ],
  "Magic Rope": [
    ["sand", oval(24, 41, 15, 3.5), 3],
    ["sand", oval(24, 37, 13, 3.5), 3],
    ["sand", "M24 37C32 30 22 27 24 20", 3],
    ["sand", "M24 20C25 11 14 9 14 15S33 20 32 9", 3],
    ["paper", "M30 9 27 3 31 5 33 1 34 5 38 4 34 10Z"],
    [
      "wood",
      "M25 31l3 1M24 26l2 1M16 39l-1 2M24 39.5l-1 2M32 39l-1 2M13 42l-1 2M20 43l-1 2M28 43l-1 2M36 42l-1 2",
      0.8,
    ],
    ...at(spark, 39, 24, 0.32),
    ...at(spark, 9, 25, 0.26),
  ],
  "A Courtesan's Box of Keepsakes": [
    ["coal", "M9 26 11 6H37L39 26Z"],
    ["rose", "M12 25 13.5 9H34.5L36 25Z"],
    ...at(letter, 19, 22, 0.46, -16),
    ...at(repainted(flower, { rose: "red" }), 32, 21, 0.3),
    ["coal", "M6 26H42V43H6Z"],
    ["brass", "M9 29H39V40H9Z", 0.7],
    ...at(repainted(heart, { red: "steel" }), 24, 32, 0.28),
    ["paper", dots(1.4, 35, 26, 36, 29, 38, 31.5, 41, 32, 43, 29.5, 42.5, 26.5)],
  ],
  Daybreak: [
    ["rust", star(24, 23, 14, 21.5, 15)],
    ["flame", oval(24, 23, 13)],
    ["steel", "M8 23H11V30H8ZM37 22H40V30H37Z"],
    ["coal", "M4 45V33H17V37H31V32H44V45Z"],
    ["blue", "M2 34 6 27H15L19 34ZM29 33 33 26H42L46 33ZM15 39 19 33H29L33 39Z"],
    ["sky", "M8 37h4v5H8ZM36 36h4v5h-4Z"],
    ["ink", "M17 20q2-2 4 1q2-3 4-1M26 25q1.5-1.5 3 1q1.5-2.5 3-1", 0.9],
  ],
  "A Heart": [
    ["shine", "M9 41V19C9-2 39-2 39 19V41Z"],
    ["sky", "M9 41V19C9-2 39-2 39 19V41", 1],
    ["blue", "M28 19 31 12", 3],
    ["red", "M20 19V12M24 19V10", 3],
    ["red", "M27 38C8 31 12 15 23 18C37 12 38 28 27 38Z"],
    ["ink", "M24 19Q21 26 27 33M23 25 18 27M24 28 30 25", 0.7],
    ["wood", "M6 41H42V46H6Z"],
  ],
  "Robin Red-Fellow": [
    ...bust(["fair", "pointed", "sly", "small", "grin"], ["slight", "red"], {
      hair: ["curls", "brass"],
      collar: ["lapels", "paper", "paper"],
    }),
    ["green", "M39 45 40 32", 1.5],
    ...at(flower, 40, 29, 0.3),
  ],
  "The Little Match Girl": [
    ...at(
      bust(["tan", "round", "calm", "small", "smirk"], ["slight", "steel"], {
        hair: ["parted", "wood"],
        hat: ["hood", "blue"],
      }),
      -1,
      4,
      0.9,
    ),
    ["glow", oval(39, 21, 9)],
    ["sand", "M37 39 39 26", 1.5],
    ...at(flame, 39, 21, 0.32),
    ["tan", oval(36.5, 39, 3)],
  ],
  "Dr. Barton Fell": [
    ...bust(["paper", "long", "cross", "long", "smile"], ["middling", "coal"], {
      beard: ["whiskers", "steel"],
      hat: ["top", "coal", "plum"],
      collar: ["high", "plum"],
    }),
    ["green", dots(3, 20, 21, 28, 21)],
    ["white", dots(0.8, 19, 20, 27, 20)],
    ["brass", "M35 36C35 31 41 31 41 36", 1.5],
    ["wood", "M32 36H44L46 46H30Z"],
    ...at(skull, 38, 41, 0.2),
  ],
};
