/**
 * The Schemes, in the order of their types: Logistics, Modifiers, Anytime and Moment of Truth.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { bust } from "../../../kit/art/people.js";
import { at, dots, oval, pair, repainted, star } from "../../../kit/art/shapes.js";
import { PROPS } from "./props.js";

const {
  bang,
  bars,
  bell,
  boot,
  bottle,
  burst,
  cards,
  chest,
  coin,
  coins,
  crown,
  dagger,
  eye,
  flame,
  glass,
  goblet,
  grave,
  hand,
  handshake,
  heart,
  hood,
  hook,
  key,
  letter,
  mug,
  padlock,
  sack,
  seal,
  sheet,
  skull,
  speech,
} = PROPS;

/** @type {Drawing} */
const QUILL = [
  ["paper", "M0 12C-9 0-3-14 5-21Q10-2 0 12Z"],
  ["ink", "M-1 20 3-10", 1],
];
/** @type {Drawing} */
const SHOP = [
  ["sand", "M-14-6H14V18H-14Z"],
  ["paper", "M-13-14H13L17-4H-17Z"],
  ["red", "M-13-14H-7L-10-4H-17ZM-2-14H2L3-4H-3ZM7-14H13L17-4H10Z"],
  ["ink", "M3 2H10V18H3Z"],
  ["sky", "M-10 2H-1V11H-10Z"],
];

/** @type {Record<string, Drawing>} */
export const SCHEMES = {
  "faked-death": [
    ["wood", "M14 2H28L35 14 29 46H13L7 14Z"],
    ["ink", "M16 5H26L31 14 27 43H15L11 14Z"],
    ...at(
      bust(["fair", "oval", "sly", "long", "grin"], ["slight", "blue"], {
        hair: ["parted", "rust"],
      }),
      7,
      6,
      0.58,
    ),
    ["wood", "M19 24 33 18 43 24 42 46H18Z"],
    ["brass", "M31 26V40M26 31H36", 1.6],
    ...at(repainted(hand, { tan: "fair" }), 39, 12, 0.4, 15),
  ],
  "learn-from-your-mistakes": [
    ["red", "M2 22H46V43H2Z"],
    ...pair([["paper", "M24 22Q15 16 5 20V40Q15 36 24 42Z"]]),
    ["red", "M10 25 18 33M18 25 10 33", 2],
    ["green", "M29 30 33 34 39 24", 2],
    ["brass", "M13 15Q22 1 33 10", 2.4],
    ["brass", "M37 5 38 16 28 13Z"],
  ],
  "forged-pardon": [
    ...at(sheet, 20, 24, 1.05, -6),
    ...at(crown, 19, 8, 0.3),
    ...at(seal, 16, 35, 0.42),
    ...at(QUILL, 35, 24, 0.95, 18),
    ["ink", star(29, 41, 7, 3.5, 2)],
  ],
  "old-favor": [
    ...at(
      bust(["brown", "oval", "sly", "broad", "smile"], ["slight", "red"], {
        hair: ["short", "coal"],
      }),
      7,
      2,
      0.7,
    ),
    ["wood", "M10 25H38Q42 36 37 46H11Q6 36 10 25Z"],
    ["ink", "M18 25V46M30 25V46", 0.7],
    ["steel", "M9 29H39M9.5 42H38.5", 1.8],
    ["wood", "M12 8 34 3", 2.4],
    ["green", "M19 37Q24 38 29 34", 3.4],
  ],
  "better-offer": [
    ["brass", "M24 7V44M16 45H32M7 7 40 15", 2],
    ["ink", "M3 22 8 8 14 22M29 36 38 15 46 36", 0.7],
    ...at(coin, 8.5, 19, 0.18),
    ...at(sack, 37.5, 29, 0.42),
    ["steel", "M2 22H15Q8 30 2 22ZM28 36H47Q38 46 28 36Z"],
  ],
  "petty-theft": [
    ["wood", "M4 34H44V46H4Z"],
    ["red", dots(5, 10, 31, 20, 31, 38, 31)],
    ["wood", "M3 35H45V40H3Z"],
    ["red", oval(29, 22, 5.5)],
    ...at(hand, 26, 12, 0.52, 160),
    ["green", "M33 19Q36 12 41 15Q39 20 33 19Z"],
  ],
  "protection-racket": [
    ...at(SHOP, 19, 26),
    ["wood", "M43 46 39 24", 2.4],
    ...at(flame, 38, 14, 0.55),
  ],
  "prison-post": [
    ["steel", "M3 3H45V41H3Z"],
    ["ink", "M7 7H41V37H7Z"],
    ...at(bars, 24, 22, 0.8),
    ...at(letter, 27, 34, 0.72, -14),
  ],
  "funeral-collection": [
    ...at(grave, 18.5, 21, 0.9),
    ["coal", "M26 33H42L41 46H27Z"],
    ["coal", oval(34, 33, 12, 3)],
    ...at(coin, 33, 28, 0.24),
    ...at(coin, 39, 17, 0.24),
  ],
  "tavern-gossip": [
    ...at(mug, 13.5, 35, -0.58, 8),
    ...at(mug, 35, 35, 0.58, -8),
    ...at(speech, 25, 12, 0.68),
    ["ink", dots(1.6, 19, 10, 25, 10, 31, 10)],
  ],
  "case-the-joint": [
    ["blue", "M3 5H41V38H3Z"],
    ["paper", "M7 9H37V34H24M18 34H7V9M7 20H15M20 9V22M27 20H37", 1.2],
    ...at(glass, 30, 30, 0.85),
    ["red", "M23 23 30 30M30 23 23 30", 1.8],
  ],
  "late-delivery": [
    ...at(chest, 17, 20, 0.6),
    ["green", "M2 43Q12 38 30 38L36 25Q43 21 44 29Q44 45 32 45Z"],
    ["rust", oval(18, 35, 11, 9)],
    ["ink", "M18 36Q14 32 19 30C28 31 24 42 16 40M38 24 36 17M42 24 45 17M40 29h0", 1.2],
  ],
  "early-start": [
    ["flame", star(24, 24, 12, 22, 16)],
    ["green", "M17 30C2 34 0 14 9 13Q8 20 15 21Q6 8 15 8Q15 19 22 22Z"],
    ["red", "M27 11Q25 3 30 5Q33 1 35 6Q39 6 35 11ZM35 15Q40 22 34 21Z"],
    ["brass", "M35 11 42 10 38 13 42 16 35 15Z"],
    ["brass", "M22 36V44M28 36V44", 1.5],
    ["rust", "M13 23Q25 26 26 15C26 7 37 7 36 15C40 42 14 43 13 23Z"],
    ["ink", "M32 13h0M19 28Q24 35 30 28M8 45H40", 1.4],
  ],
  "anonymous-letter": [
    ...at(hood, 24, 18, 0.82),
    ...at(letter, 24, 34, 0.88, -5),
    ...pair([["coal", oval(7, 34, 3, 4)]]),
  ],

  "brass-knuckles": [
    ["brass", "M6 23H42L36 31 38 38Q24 44 10 38L12 31ZM16 30V34Q24 37 32 34V30Z"],
    ["brass", "M6 16 7 9 11 15ZM16 12 19 5 22 12ZM26 12 29 5 32 12ZM37 15 41 9 42 16Z"],
    ["brass", dots(4.2, 8.5, 21, 19, 17.5, 29, 17.5, 39.5, 21), 2.6],
  ],
  "soft-boots": [
    ...at(repainted(boot, { wood: "coal", sand: "paper" }), 18, 21, 0.85, -8),
    ...at(repainted(boot, { wood: "green", sand: "paper" }), 28, 28, 0.9),
    ...at(QUILL, 39, 13, 0.5, 25),
  ],
  "fine-picks": [
    ["steel", "M10 30V9L13 5M19 30V12L17 9 20 6 18 3M28 30V5H32M37 30V10Q42 7 38 4", 1.6],
    ["brass", "M10 21V30M19 21V30M28 21V30M37 21V30", 3],
    ["red", "M4 28H44V44H4Z"],
    ["brass", "M14.5 30V42M23.5 30V42M32.5 30V42", 0.8],
  ],
  "borrowed-finery": [
    ["paper", "M25 24C22 6 38 0 46 8Q40 8 41 13Q36 12 35 19Z"],
    ["plum", "M12 30 14 14Q22 9 30 14L33 30Z"],
    ["brass", "M13 23H32L33 30H12Z"],
    ["plum", "M2 28Q24 34 45 25Q42 39 22 38Q6 38 2 28Z"],
    ["ink", "M37 34 38 39", 0.7],
    ["paper", "M38 38 43 41 42 47 35 46V41Z"],
    ["red", oval(26, 26, 2.4)],
  ],
  "stolen-uniform": [
    ["steel", "M24 12V8C30 5 25 0 21 4", 1.5],
    ["blue", "M18 11H30L41 15 46 37H39L35 24V45H13V24L9 37H2L7 15Z"],
    ["red", "M18 10H30L28 16H20Z"],
    ["paper", "M13 34H35V38H13Z"],
    ["brass", dots(1.3, 20, 21, 28, 21, 20, 28, 28, 28, 24, 36)],
    ...pair([["brass", "M6 14 16 11 16 16 6 19Z"]]),
  ],
  "grappling-hook": [
    ["sand", "M20 31C8 36 2 44 14 44S44 46 43 39 24 36 28 41", 2],
    ...at(hook, 27, 19, 0.88, 28),
  ],
  "plate-armor": [
    ["steel", "M13 24H35L33 39 37 46H11L15 39Z"],
    ...pair([["steel", "M3 34Q2 21 17 22L13 34Z"]]),
    ["red", "M23 7Q27-2 38 4Q32 4 29 9Z"],
    ["steel", "M16 22V12C16 2 32 2 32 12V22L24 26Z"],
    ["shine", "M17 28H23V38H18Z"],
    ["ink", "M18 13H30M24 13V22M15 40H33", 1.6],
  ],
  "wanted-poster": [
    ["paper", "M7 2H41V40L36 46H7Z"],
    ...at(
      bust(["paper", "square", "cross", "long", "frown"], ["middling", "sand"], {
        beard: ["handlebar", "ink"],
        hat: ["bowler", "wood"],
      }),
      9.5,
      9,
      0.6,
    ),
    ["red", "M11 7H37", 2.4],
    ["ink", "M12 42H24", 1.6],
    ...at(coin, 32, 40, 0.2),
  ],
  "bad-knee": [
    ["blue", "M5 4 17 2 33 18Q35 22 31 27L24 38H15L21 22Z"],
    ["wood", "M14 36H25L34 41V46H13Z"],
    ["paper", "M23 12 31 14Q38 21 30 29L19 27 19 20Z"],
    ["ink", "M20 20 33 19M20 23 31 26", 0.7],
    ["red", "M36 13 41 7M39 20H46M37 28 43 32", 1.8],
  ],

  "on-alert": [
    ...at(bell, 24, 24, 1, 14),
    ...pair([["red", "M8 9Q2 16 4 24", 1.8]]),
    ...at(bang, 23, 26, 0.36, 14),
  ],
  "changed-locks": [
    ...at(repainted(padlock, { brass: "blue" }), 17, 22, 0.88),
    ["brass", "M24 33H29L31 36", 2.6],
    ["brass", "M33 41 35 39 38 39", 2.6],
    ["brass", oval(42, 39, 3.8), 2.2],
    ["red", "M35 13 44 22M44 13 35 22", 2.4],
  ],
  "new-password": [
    ["wood", "M3 3H35V45H3Z"],
    ["ink", "M11 3V45M19 3V45M27 3V45", 0.6],
    ["steel", "M5 9H33V22H5Z"],
    ["ink", "M7 11H31V20H7Z"],
    ...at(eye, 13.5, 15.5, 0.26),
    ...at(eye, 24.5, 15.5, 0.26),
    ...at(speech, 33, 35, 0.65),
    ["red", "M29 30C29 25 38 26 36 31L33 34M33 38.5h0", 1.8],
  ],
  "second-wind": [
    ["paper", "M3 14H14C20 14 19 6 14 8M2 24H10M4 33H10", 1.8],
    ["blue", "M25 27 18 36 9 41M25 27 35 32 33 42H38", 3.6],
    ["red", "M29 16 21 17 17 23M29 17 36 22 42 17", 2.8],
    ["red", "M29 16 25 27", 6],
    ["brown", oval(33, 8, 4.6)],
    ["coal", "M28 9C25 1 36 0 37 5L31 6Z"],
  ],
  "fast-talk": [
    ...at(speech, 34, 10, 0.56),
    ...at(repainted(speech, { paper: "flame" }), 12, 14, -0.48),
    ["ink", "M28 7H40M28 11H36M7 11H17M9 14.5H16", 1.1],
    ["red", "M6 32Q17 20 24 25Q31 20 42 32Q36 46 24 46T6 32Z"],
    ["ink", "M10 32Q24 28 38 32Q24 48 10 32Z"],
    ["white", "M13 32Q24 29 35 32L33 35H15Z"],
  ],
  "vial-of-acid": [
    ["steel", "M3 36H11Q12 43 18 42T25 36H45V46H3Z"],
    ...at(bottle.slice(0, 2), 31, 15, 0.72, -105),
    ["green", "M17 20Q22 29 17 30Q12 29 17 20ZM18 32Q24 41 18 41Q12 41 18 32Z"],
    ["paper", "M8 32Q4 28 8 25T7 18M28 33Q31 31 29 29", 1.4],
  ],
  "twist-of-fate": [
    ["wood", "M14 46 24 26 34 46Z"],
    ["brass", oval(24, 24, 19)],
    ["paper", oval(24, 24, 16)],
    [
      "red",
      "M24 24V8A16 16 0 0 1 35.3 12.7ZM24 24H40A16 16 0 0 1 35.3 35.3ZM24 24V40A16 16 0 0 1 12.7 35.3ZM24 24H8A16 16 0 0 1 12.7 12.7Z",
    ],
    ["brass", star(24, 24, 5, 6, 3)],
    ["coal", "M19 1H29L24 11Z"],
  ],
  distraction: [
    ...at(flame, 17, 14, 0.65, -10),
    ["paper", "M10 33 5 43M15 34V44M27 34 26 44M31 32 38 41", 2],
    ["wood", "M35 13Q33 4 27 5", 2],
    [
      "paper",
      "M4 20 9 23H28L32 13Q38 9 41 16L46 21 43 24 42 30 39 24H37Q36 37 24 36H13Q5 35 4 20Z",
    ],
    ["ink", oval(38, 17, 1.2)],
  ],
  "inside-man": [
    ["ink", "M8 3H40V46H8Z"],
    ["flame", "M11 6H37V46H11Z"],
    ...at(
      bust(["dark", "long", "sly", "broad", "smirk"], ["slight", "coal"], {
        hair: ["sides", "paper"],
        collar: ["bow", "paper", "red"],
      }),
      7,
      6,
      0.84,
    ),
    ["wood", "M4 2 17 7V44L4 47Z"],
    ...at(key, 40, 35, 0.5, 15),
  ],
  "loose-tile": [
    ["red", "M2 16 32 46H2Z"],
    ["ink", "M2 26H12M2 33H19M2 40H26M7 26V33M13 33V40M7 40V46M20 40V46", 0.8],
    ...at(boot, 22, 15, 0.62, -35),
    ["red", "M33 30 42 27Q47 33 45 39L37 41Q38 35 33 30Z"],
    ["ink", "M24 32 29 34M29 27 31 28M29 38 33 39", 1],
  ],
  "spiked-drink": [
    ...at(goblet, 20, 30, 0.85),
    ...at(bottle.slice(0, 2), 37, 8, 0.4, -110),
    ["green", "M25 8Q29 15 25 15T25 8Z"],
    ...at(skull, 20, 25, 0.27),
  ],
  "strong-coffee": [
    ["paper", oval(22, 42, 19, 4)],
    ["paper", "M35 24C47 21 45 36 32 35", 2.4],
    ["paper", "M7 21H37Q37 41 22 41T7 21Z"],
    ["wood", oval(22, 21, 15, 4)],
    ["blue", "M9 30Q22 36 35 30", 1.4],
    ["steel", "M22 21V5", 2],
    ["white", "M13 15Q9 11 13 8T13 2M31 15Q27 11 31 8T31 2", 1.6],
  ],
  "taking-it-personally": [
    ["brass", "M7 3H41V45H7Z"],
    ["paper", "M11 7H37V41H11Z"],
    ...at(
      bust(["tan", "oval", "sly", "long", "smile"], ["slight", "blue"], {
        hair: ["parted", "wood"],
      }),
      7,
      8,
      0.7,
    ),
    ["red", "M14 12 34 36M34 12 14 36", 1.4],
    ...at(dagger, 34, 14, 0.68, -130),
  ],
  "over-the-shoulder": [
    ...at(
      bust(["fair", "oval", "sly", "long", "smirk"], ["slight", "green"], {
        hair: ["bun", "rust"],
      }),
      -3,
      -1,
      0.75,
    ),
    ["blue", "M8 46Q9 34 24 33Q37 34 38 46Z"],
    ["coal", oval(25, 27, 7, 8)],
    ...at(cards, 38, 34, 0.44, 10),
    ["red", "M23 14 27 16M31 18 34 21", 1.3],
  ],
  "light-fingers": [
    ["blue", "M8 27H40V46H8Z"],
    ...at(sheet, 24, 27, 0.5, 12),
    ["blue", "M10 32H38V42L24 47 10 42Z"],
    ["paper", "M14 36V40L24 43.5 34 40V36", 0.7],
    ["brown", "M41 4 27 4Q19 7 19 18Q22 21 24 12L29 11 26 18Q28 22 33 15L43 12Z"],
    ["coal", "M38 2H46V15H40Z"],
  ],
  "gag-order": [
    ...bust(["tan", "round", "wide", "small", "flat"], ["middling", "green"], {
      hair: ["curls", "wood"],
    }),
    ["paper", "M33 26 43 20 40 27 44 33Z"],
    ["paper", "M14 24Q24 27 34 24V30Q24 34 14 30Z"],
    ...at(seal, 24, 29, 0.3),
  ],
  shakedown: [
    ["blue", "M21 15 20 6M27 15 28 6", 4],
    ["fair", "M15 23 9 29 8 35M33 23 39 29 40 35", 2.2],
    ...at(
      bust(["fair", "oval", "wide", "small", "shout"], ["slight", "green"], {
        hair: ["wild", "rust"],
      }),
      40.3,
      47,
      0.68,
      180,
    ),
    ...at(PROPS.fist, 24, 8, 0.4, 90),
    ["brass", dots(2.8, 7, 19, 41, 19, 8, 43, 40, 43, 10, 9)],
  ],
  "one-step-ahead": [
    ["paper", "M11 38Q12 29 23 21Q16 21 12 26L6 23Q8 13 18 7L20 2 24 6C38 8 39 24 35 38Z"],
    ["shade", "M24 6C38 8 39 24 35 38H30Q35 16 24 6Z"],
    ["ink", oval(18, 13.5, 1.3)],
    ["paper", "M9 38H37L39 45H7Z"],
    ["red", "M8 40H38", 1.4],
    ["ink", "M40 16H46M41 23H46M41 30H45", 1.2],
  ],
  "red-tape": [
    ...at(sheet, 22, 25, 1, -12),
    ...at(sheet, 25, 24, 1, 5),
    ["red", "M8 29H41M25 5 23 43", 2.6],
    ["red", "M24 29C8 12 7 32 24 29C41 12 42 32 24 29L14 43M24 29 36 43", 1.8],
  ],
  "cold-feet": [
    ["sky", "M4 27 10 23H44V41L39 46H4Z"],
    ...pair([
      ["paper", "M14 10H22V40H8Q5 36 14 32Z"],
      ["wood", "M12 3H23V15H12Z"],
    ]),
    ["shine", "M4 27H39V46H4Z"],
    ["blue", "M4 27H39V46M39 27 44 23M41 6V18M36 9 46 15M46 9 36 15", 1.2],
    ["ink", "M8 9 6 12 8 15 6 18", 0.9],
  ],
  "friends-in-high-places": [
    ...at(
      bust(["brown", "round", "shut", "broad", "smile"], ["middling", "red"], {
        hair: ["wig", "paper"],
        hat: ["crown", "brass", "red"],
      }),
      6,
      0,
      0.74,
    ),
    ...at(repainted(hand, { tan: "brown" }), 40, 20, 0.34, 15),
    ["paper", "M9 43C-2 41 2 30 11 33Q15 26 23 32Q31 26 36 33C47 29 50 43 38 43Q24 49 9 43Z"],
  ],

  traitor: [
    ...at(burst, 24, 24),
    ...at(dagger, 33, 26, 0.74, -130),
    ...at(
      bust(["fair", "oval", "wide", "long", "shout"], ["middling", "blue"], {
        hair: ["parted", "wood"],
      }),
      -5,
      9,
      0.86,
      -8,
    ),
    ["red", "M28 34Q33 41 29 42T28 34Z"],
  ],
  "double-cross": [
    ...at(dagger, 24, 24, 1.15, 40),
    ...at(repainted(dagger, { wood: "red" }), 24, 24, 1.15, -40),
  ],
  "switched-sacks": [
    ...at(sack, 13, 34, 0.58),
    ...at(sack.slice(0, 3), 35, 34, 0.58),
    ["green", "M35 35 32 30M35 35 38 30", 1.5],
    ["plum", "M35 44C26 36 32 33 35 34C38 33 44 36 35 44Z"],
    ["red", "M13 14Q24 2 35 14", 2.4],
    ...pair([["red", "M9 10 8 20 18 17Z"]]),
  ],
  "skim-the-top": [
    ...at(coins, 21, 34, 0.62),
    ...at(coins, 21, 27, 0.62),
    ...at(dagger, 24, 16, 0.98, -95),
    ["brass", "M8 8V11C8 15 26 13 26 9V6Z"],
    ["brass", oval(17, 7, 9, 3.4)],
  ],
  "side-job": [
    ...[-26, 26, 0].flatMap((turn) =>
      at(
        [
          ["steel", "M0 0V-22", 1.8],
          ["steel", oval(0, -27, 4.2, 6)],
          ["shine", oval(-1, -28, 1.6, 3.4)],
        ],
        24,
        36,
        1,
        turn,
      ),
    ),
    ["sand", "M14 25Q24 29 34 25L31 31Q44 47 24 47T17 31Z"],
    ["red", "M17 31H31", 2],
    ...at(coin, 24, 40, 0.24),
  ],
  "sworn-friends": [...at(handshake, 24, 31, 1.02), ...at(heart, 24, 10, 0.45)],
  insurance: [
    ["blue", "M6 5Q15 7 24 2Q33 7 42 5V24Q41 39 24 46Q7 39 6 24Z"],
    ["brass", "M9 9Q17 10 24 6Q31 10 39 9V24Q38 37 24 42.5Q10 37 9 24Z", 1],
    ...at(sack, 24, 23, 0.62),
  ],
  "rainy-day-fund": [
    ["wood", "M24 18V34", 1.6],
    ["blue", "M4 21C6 0 42 0 44 21Q39 16 34 21Q29 16 24 21Q19 16 14 21Q9 16 4 21Z"],
    ["ink", "M14 21Q15 10 24 5.5Q33 10 34 21", 0.7],
    ["blue", "M5 4 4 8M43 3 42 7M4 27 3 31M45 27 44 31M6 37 5 41M43 37 42 41", 1.3],
    ...at(chest, 24, 38, 0.54),
  ],
};
