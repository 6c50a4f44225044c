/**
 * The suit of Leaves, from the ace to the king.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { bust } from "../../../kit/art/people.js";
import { at, dots, oval, pair, repainted, star } from "../../../kit/art/shapes.js";
import { PROPS } from "./props.js";

const { coin, flower, horse, leaf, letter, mask, mug, paperLantern, rider } = PROPS;

/** @type {Record<string, Drawing>} */
export const LEAVES = {
  "A Death in the Family": [
    ["wood", "M17 2H31L38 14 32 46H16L10 14Z"],
    ["sand", "M19 5H29L34.5 14.5 29.5 43H18.5L13.5 14.5Z", 0.8],
    ["brass", "M20 11H28V15H20Z"],
    ["coal", "M24 33 17 44H22ZM24 33 31 44H26Z"],
    ["green", oval(24, 27, 6), 3],
    ...[
      [24, 21],
      [18.5, 30],
      [29.5, 30],
    ].flatMap(([x, y]) => at(repainted(flower, { rose: "paper" }), x, y, 0.22)),
    ...pair([
      ["paper", "M5 31H9V46H5Z"],
      ["flame", "M7 22C13 32 1 32 7 22Z"],
    ]),
  ],
  "The Race Track": [
    ["paper", "M3 36H45M7 36V44M24 36V44M41 36V44", 1.5],
    ["paper", "M6 22V4", 1.5],
    ["red", "M7 3 16 6 7 10Z"],
    ...at([...horse, ...repainted(rider, { main: "brass" })], 24.5, 26),
  ],
  "The Bank": [
    ["steel", "M6 16H42V42H6Z"],
    ["paper", "M10 19V39M17 19V39M31 19V39M38 19V39", 2.6],
    ["steel", "M3 17 24 3 45 17ZM3 41H45V45H3Z"],
    ["ink", "M21.5 41V33Q24 29 26.5 33V41Z"],
    ...at(coin, 24, 11.5, 0.24),
  ],
  "The Jockey Club": [
    ["brass", "M17 6C8 24 40 24 31 6", 3.4],
    ["ink", dots(0.7, 16, 9, 32, 9, 17, 16, 31, 16, 24, 19.5)],
    ["wood", "M8 38V45M40 38V45", 3],
    ["wood", "M10 24H38L46 37V40H2V37Z"],
    ["green", "M11.5 26H36.5L42 35.5H6Z"],
    ["red", dots(2, 15, 31, 20, 29)],
    ["paper", oval(27, 32, 2)],
    ["sand", "M31 30 45 19", 1.5],
  ],
  "The Bitter Sea": [
    ["steel", "M3 36C5 14 20 4 33 10Q38 13 36 18Q24 13 23 25Q26 37 45 31V42Q24 50 3 42Z"],
    ["paper", "M13 15Q24 4 33 10Q39 13 36 19L33 15 31 18 28 14 24 17 23 13 18 17 18 13Z"],
    ...at(mug, 35, 28, 0.48, -14),
    ["blue", "M3 38Q8 33 14 38Q19 33 25 38Q30 32 36 37Q41 33 45 36V43Q24 50 3 43Z"],
  ],
  "The Late Messenger": [
    ...at(
      [...repainted(horse, { wood: "steel" }), ...at(repainted(rider, { main: "red" }), -3, 1)],
      25,
      22,
      0.92,
    ),
    ...at(letter, 17, 37, 0.6, -12),
    ["paper", "M3 9H11M5 13H14", 1.1],
  ],
  "The Smoke Dream": [
    ...at(paperLantern, 12, 14, 0.52),
    ["ink", "M12 5V1", 1],
    [
      "paper",
      "M35 30C25 24 42 21 33 16C22 16 23 5 31 6C34 0 45 3 43 10C49 17 40 18 40 21Q41 26 35 30Z",
    ],
    ["ink", "M29 10q2 2 4 0M36 10q2 2 4 0", 0.9],
    ["wood", "M5 36 43 43", 2.6],
    ["brass", "M5 36 9 36.7", 2.6],
    ["brass", "M30 32H40Q40 38 36 38V42H33V38Q30 38 30 32Z"],
  ],
  "Autumn Festival": [
    ["paper", "M2 5Q24 14 46 5", 0.8],
    ...at(paperLantern, 9, 13, 0.32),
    ...at(repainted(paperLantern, { red: "rust" }), 24, 15, 0.34),
    ...at(paperLantern, 39, 13, 0.32),
    ...at(leaf, 9, 39, 0.4, -30),
    ...at(repainted(leaf, { rust: "red" }), 39, 39, 0.4, 30),
    ...at(repainted(mask, { red: "brass" }), 24, 33, 0.78),
  ],
  "The House of Leaves and Flowers": [
    ...pair([["rust", "M7 38C1 35 3 30 4 28Q10 32 7 38ZM7 20C1 17 3 11 5 9Q11 15 7 20Z"]]),
    ["paper", "M15 12H33V24H15ZM11 27H37V45H11Z"],
    ["green", "M9 12Q19 11 24 3Q29 11 39 12L34 16H14ZM6 25Q12 25 15 22H33Q36 25 42 25L37 29H11Z"],
    ["flame", `M21 17H27V21H21Z${oval(24, 38, 6)}`],
    ["ink", "M24 32V44M18 38H30", 0.7],
    ...at(flower, 10, 41, 0.3),
    ...at(flower, 38, 41, 0.3),
    ...at(flower, 37, 18, 0.2),
  ],
  "The Thicket Edge": [
    ["green", "M7 44V10M14 44V4M34 44V5M41 44V11", 1.8],
    ...pair([["green", "M14 14Q16 6 23 5Q21 12 14 14ZM7 24Q1 22 1 15Q7 17 7 24Z"]]),
    ["rust", "M28 44C44 47 46 34 41 28Q40 37 29 37Z"],
    ["rust", "M16 45Q15 33 20 28H28Q33 33 32 45Z"],
    ["paper", "M20 30H28L24 41Z"],
    ["rust", "M15 13 21 18H27L33 13 34 25 24 33 14 25Z"],
    ...pair([
      ["paper", "M14 25 21 26 24 33Z"],
      ["ink", "M18.5 22.5l2.5 1", 1.2],
    ]),
    ["ink", oval(24, 32, 1.5)],
  ],
  Stanislas: [
    ["wood", "M37 36 42 12", 2.2],
    ...bust(["brown", "long", "calm", "long", "grin"], ["slight", "blue"], {
      hair: ["parted", "coal"],
      hat: ["knit", "rust", "rust"],
      collar: ["scarf", "brass"],
    }),
    ["rust", "M34 31C41 28 45 34 42 38C47 48 27 50 30 39Q34 37 34 31Z"],
    ["ink", oval(37, 39, 2.2)],
  ],
  "The Wolf-Blooded Girl": [
    ...pair([["steel", "M13 14 11 2 21 8Z"]]),
    ...bust(["tan", "pointed", "cross", "small", "smirk"], ["middling", "wood"], {
      hair: ["wild", "coal"],
      paint: [["red", "M17 25h3M17.5 27h2M28 25h3", 0.8]],
    }),
    ...pair([
      ["steel", "M20 33 24 42 18 40 16 44 13 40 8 42 9 38 4 38Q10 31 20 33Z"],
      ["white", "M21.5 28h1.5l-.7 2Z"],
    ]),
    ["flame", dots(0.6, 20.2, 20.8, 27.8, 20.8), 0.6],
  ],
  "The Old Wolf": [
    ...bust(["fair", "square", "sly", "long", "frown"], ["broad", "blue"], {
      hair: ["sides", "steel"],
      beard: ["walrus", "paper"],
      hat: ["peaked", "blue", "brass"],
      collar: ["tunic", "red", "brass"],
    }),
    ["brass", star(36, 41, 8, 3.6, 2.2)],
  ],
};
