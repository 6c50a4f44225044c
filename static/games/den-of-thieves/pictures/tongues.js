/**
 * The suit of Tongues, from the ace to the king.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { bust } from "../../../kit/art/people.js";
import { at, dots, oval, pair, repainted, star } from "../../../kit/art/shapes.js";
import { PROPS } from "./props.js";

const { curtain, fist, gem, glass, heart, moon, mug, note, paperLantern, pine } = PROPS;

/** @type {Record<string, Drawing>} */
export const TONGUES = {
  Rumours: [
    ...at(
      bust(["fair", "round", "wide", "small", "shout"], ["slight", "green"], {
        hair: ["bun", "steel"],
      }),
      19,
      16,
      0.64,
    ),
    ...at(
      bust(["dark", "oval", "sly", "broad", "smirk"], ["slight", "rust"], {
        hat: ["mob", "paper"],
      }),
      1,
      14,
      0.64,
      8,
    ),
    ...pair([["sky", "M17 11Q7 13 3 3Q10 6 17 6Z"]]),
    ["paper", "M20 14C10 11 15 2 24 2S38 14 25 15L21 20Z"],
    ["ink", dots(1.1, 20, 8.5, 24, 8.5, 28, 8.5)],
  ],
  "The Baker's Arms": [
    ["rust", "M4 13H32V45H4Z"],
    ["coal", "M2 14 7 4H29L34 14Z"],
    ["flame", "M8 17h4v6H8ZM24 17h4v6h-4ZM16 17h4v6h-4ZM8 26h4v5H8ZM24 26h4v5h-4Z"],
    ["ink", "M14 36H22V45H14Z"],
    ["green", "M11 37Q18 27 25 37Z"],
    ["brass", "M32 18H46M36 18V22M44 18V22", 1.1],
    ["paper", "M33.5 21H46.5V31L40 36 33.5 31Z"],
    ["rust", oval(40, 27, 5, 3)],
    ["paper", "M38 25.5l-.5 2M40.5 25.5l-.5 2M43 25.5l-.5 2", 0.7],
  ],
  "Villemina's Instrument Shop": [
    ...at(
      bust(["fair", "oval", "sly", "long", "lips"], ["slight", "green"], {
        hair: ["bun", "paper"],
        collar: ["pearls", "paper", "red"],
      }),
      -5,
      2,
      0.95,
    ),
    ["rust", "M37 22C44 22 45 27 41 31V34C49 40 44 46 37 46S25 40 33 34V31C29 27 30 22 37 22Z"],
    ["coal", "M37 12V33M37 40V43", 1.8],
    ["rust", oval(37, 10, 2.4)],
    ["ink", "M33.5 36v4M40.5 36v4M35 37h4", 0.9],
  ],
  "The Rat's Nest": [
    ["rose", "M30 43C46 46 46 34 42 30", 1.6],
    ["steel", "M10 45Q9 28 18 24H26Q35 28 34 45Z"],
    ["steel", dots(6, 11, 10, 31, 10)],
    ["rose", dots(3.4, 11, 10, 31, 10)],
    ["steel", "M11 17C11 6 31 6 31 17Q28 27 21 31Q14 27 11 17Z"],
    ["paper", "M19.5 30h3v4h-3Z"],
    ["rose", oval(21, 28, 2.2)],
    ["red", oval(16.5, 18.5, 1.6)],
    ["ink", oval(26, 18.5, 2.8)],
    ["ink", "M16 11 30 21M16 26 7 25M16 28 8 30M26 26 35 24", 0.8],
    ...at(mug, 31, 37, 0.44),
  ],
  "The Opera House": [
    ["coal", "M4 6H44V42H4Z"],
    ["shine", "M21 6H27L36 42H12Z"],
    ...at(
      bust(["dark", "round", "shut", "broad", "shout"], ["middling", "sky"], {
        hair: ["cloud", "coal"],
        hat: ["crown", "brass", "red"],
        collar: ["pearls", "paper"],
      }),
      9,
      12,
      0.63,
    ),
    ...pair(at(curtain, 3, 6, 0.85)),
    ["brass", "M2 9V5Q24-2 46 5V9Q24 3 2 9ZM2 41H46V46H2Z"],
    ...at(note, 37, 27, 0.28),
  ],
  "A Famous Painter": [
    ...bust(["tan", "oval", "sly", "long", "flat"], ["middling", "paper"], {
      hair: ["bob", "rust"],
      beard: ["goatee", "rust"],
      collar: ["bow", "paper", "blue"],
    }),
    ["red", "M13 15C3 10 20 1 31 6Q38 11 33 14Z"],
    ["wood", "M8 44 6 25", 1.5],
    ["sky", "M6 26Q1 22 6 17Q9 22 6 26Z"],
    ["sand", "M28 39C28 28 47 28 47 38Q46 47 37 46Q38 42 33 43Q28 43 28 39Z"],
    ["red", oval(33, 37, 1.8)],
    ["blue", oval(38, 34.5, 1.8)],
    ["green", oval(43, 38, 1.8)],
  ],
  "The House of Tongue": [
    ["plum", "M9 17H39V45H9Z"],
    ["rose", "M6 18Q18 13 24 3Q30 13 42 18Z"],
    ["flame", "M19 45V37Q24 30 29 37V45ZM12 34h4v7h-4ZM32 34h4v7h-4Z"],
    ["red", "M13 25Q20 17 24 21Q28 17 35 25Q24 37 13 25Z"],
    ["ink", "M14 25Q24 27 34 25", 1],
    ...pair(at(paperLantern, 5.5, 24, 0.26)),
  ],
  "The House of Fear Itself": [
    ["sky", "M4 45V6H8V9H11V6H15V13H33V6H37V9H40V6H44V45Z"],
    ["shade", "M4 45V30L10 35 15 28V13H33V31L38 26 44 33V45Z"],
    ...pair([
      ["flame", "M10 18 21 21V27H10Z"],
      ["ink", "M13.5 19V27M17.5 20V27", 1.1],
    ]),
    ["ink", "M14 45V37C14 28 34 28 34 37V45Z"],
    ["paper", "M18 33V39M22 32V40M26 32V40M30 33V39", 1.3],
    ["blue", "M21 6H27L26 13H22ZM20 6 24 2 28 6Z"],
  ],
  "The Fights": [
    ["sand", oval(24, 39, 22, 7)],
    ["paper", oval(24, 39, 18, 4.5), 0.9],
    ["flame", star(24, 19, 9, 17, 8)],
    ...at([...fist, ["red", "M-9 14H9V21H-9Z"]], 13.5, 25, 0.58, 55),
    ...at([...fist, ["blue", "M-9 14H9V21H-9Z"]], 34.5, 25, -0.58, -55),
  ],
  "The Pines": [
    ...at(moon, 34, 8, 0.3),
    ["coal", "M3 45Q4 36 24 34Q44 36 45 45Z"],
    ["sand", "M18 45Q30 40 23 34H26Q36 40 30 45Z"],
    ...at(pine, 23, 19, 0.74),
    ...at(pine, 11.5, 26, 0.84),
    ...at(pine, 38, 29, 0.7),
  ],
  "Detective Inspector Sala": [
    ...bust(["brown", "oval", "sly", "small", "smile"], ["middling", "sand"], {
      hair: ["parted", "coal"],
      hat: ["bowler", "coal", "sky"],
      collar: ["lapels", "paper", "red"],
    }),
    ...at(glass, 38, 35, 0.52, 15),
  ],
  "Griselda, the Hollow Lady": [
    ["plum", "M24 38 5 28 9 24 5 17 12 17H36L43 17 39 24 43 28Z"],
    ...bust(["paper", "long", "cross", "small", "lips"], ["middling", "coal"], {
      hair: ["bun", "steel"],
      hat: ["crown", "steel", "sky"],
    }),
    ...at(repainted(heart.slice(0, 1), { red: "ink" }), 24, 41, 0.32),
    ...at([["brass", heart[0][1], 3]], 24, 41, 0.32),
    ...pair([...at(repainted(gem, { red: "sky" }), 13, 40, 0.18), ["sky", oval(15, 27, 1.2, 2.2)]]),
  ],
  "A Terrible Monster": [
    ["coal", star(24, 26, 12, 21, 16)],
    ...pair([["paper", "M14 16Q3 13 6 2Q9 9 19 10Z"]]),
    ["green", "M9 20C10 4 38 4 39 20L35 38Q24 50 13 38Z"],
    ["ink", "M13 28Q24 25 35 28Q33 42 24 42T13 28Z"],
    ["red", "M21 38Q24 35 27 38L24 47Z"],
    ...pair([
      ["flame", "M12 16 21 20Q14 25 12 16Z"],
      ["ink", "M16.5 19V21M22 24h0M11 14 22 19", 1.2],
      ["white", "M14 28 24 27 22.5 31 20.5 28 18 36ZM17 39 19 35 21 41Z"],
    ]),
  ],
};
