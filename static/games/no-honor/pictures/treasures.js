/**
 * The Treasures.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { at, dots, oval, pair, repainted, star } from "../../../kit/art/shapes.js";
import { PROPS } from "./props.js";

const { book, coins, crown, dagger, die, fist, gem, moon, padlock, seal, sheet, skull, speech } =
  PROPS;

/** @type {Record<string, Drawing>} */
export const TREASURES = {
  "skeleton-key": at(
    [["paper", "M-2-6V24H2V22H11V18H6V16H11V12H2V-6Z"], ...at(skull, 0, -13, 0.62)],
    24,
    24,
    1.02,
    -35,
  ),
  "cloak-of-dusk": [
    [
      "blue",
      "M24 2Q34 8 31 16Q40 24 45 42Q38 40 34 46Q24 41 14 46Q10 40 3 42Q8 24 17 16Q14 8 24 2Z",
    ],
    ["ink", "M24 7Q31 13 24 18Q17 13 24 7ZM24 20 29 44H19Z"],
    ["brass", oval(24, 19, 2)],
    ...at(moon, 14, 33, 0.22),
    ["white", star(34, 30, 4, 3.5, 1) + star(37, 38, 4, 2.4, 0.8)],
  ],
  "giant-s-gauntlet": [
    ...at(repainted(fist, { tan: "steel" }), 24, 20),
    ["wood", "M14 33H34L39 46H9Z"],
    ["ink", "M9 12H39", 0.8],
    ["brass", "M14 34H34", 2.4],
    ["sky", star(24, 39.5, 4, 4.5, 3)],
  ],
  "ducal-signet": [
    ["brass", oval(24, 31, 12), 4],
    ["brass", "M10 9 17 3H31L38 9V19L31 25H17L10 19Z"],
    ["blue", oval(24, 14, 11, 8.5)],
    ...at(crown, 24, 14.5, 0.36),
  ],
  "golden-goose": [
    ["rust", "M19 37V45H24M26 37V45", 1.6],
    ["rust", "M37 6 46 10 37 12Z"],
    ["brass", "M3 20Q14 25 23 21Q29 22 28 15C23 0 40 0 38 11L34 14C46 36 26 41 17 38Q5 35 3 20Z"],
    ["ink", "M33 8h0M12 28Q20 37 29 28", 1.4],
    ["flame", oval(39, 41, 4.5, 5.5)],
  ],
  "whispering-skull": [
    ...at(skull, 19, 28, 0.88, -6),
    ["sky", dots(1.4, 13, 28, 25, 26.5)],
    ...at(repainted(speech, { paper: "sky" }), 37, 10, 0.46),
    ["ink", "M31 9q1.5-3 3 0t3 0 3 0 3 0", 0.9],
  ],
  "loaded-dice": [
    ...at(die, 16, 17, 0.68, -18),
    ...at(
      [
        ...repainted(die, { paper: "brass" }).slice(0, 1),
        ["ink", dots(3, -7, -9, -7, 0, -7, 9, 7, -9, 7, 0, 7, 9)],
      ],
      32,
      32,
      0.72,
      14,
    ),
  ],
  "bottomless-satchel": [
    ["sand", "M9 26C5-4 43-4 39 26", 1.8],
    ...at(sheet, 18, 19, 0.42, -15),
    ...at(dagger, 31, 19, 0.55, 195),
    ["wood", "M6 23H42V41Q42 46 36 46H12Q6 46 6 41Z"],
    ["sand", "M5 23H43Q42 36 24 37Q6 36 5 23Z"],
    ["brass", "M21 32H27V40H21Z"],
  ],
  "guild-charter": [
    ["paper", "M9 6H39V39H9Z"],
    ["sand", "M7 6H41M7 39H41", 4],
    ["blue", "M19 11H29V17L24 22 19 17Z"],
    ["ink", "M14 26H34M14 30H26", 1.1],
    ...at(repainted(seal, { red: "brass" }), 32, 36, 0.42),
  ],
  "magistrate-s-diary": [
    ...at(repainted(book, { red: "coal" }), 23, 23, 1.08),
    ["brass", "M24 8V26M16 12H32M16 12 13 20H19ZM32 12 29 20H35ZM20 27H28", 1.2],
    ["wood", "M30 30H42V34H30Z"],
    ...at(padlock, 38, 37, 0.36),
  ],
  "bookmaker-s-ledger": [
    ["green", "M2 10H46V38H2Z"],
    ...pair([["paper", "M24 10Q15 4 5 8V35Q15 31 24 37Z"]]),
    ["ink", "M9 13V20M12 13V20M15 13V20M18 13V20M8 19 20 14M9 25H19", 0.9],
    ["red", "M28 25 32 18 35 22 40 12", 1.4],
    ...at(coins, 36, 38, 0.42),
  ],
  "blood-ruby": [
    ["glow", star(24, 22, 10, 21, 14)],
    ...at(repainted(gem, { red: "#ee3b3b" }), 24, 19, 0.9),
    ["#ee3b3b", "M24 37Q31 47 24 47T24 37Z"],
  ],
};
