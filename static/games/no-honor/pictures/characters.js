/**
 * The Characters: each is a face, and the tool of a trade.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { bust, DOMINO, EYE_PATCH, SPECTACLES } from "../../../kit/art/people.js";
import { at, dots, oval, pair, repainted, star } from "../../../kit/art/shapes.js";
import { PROPS } from "./props.js";

const {
  bell,
  bottle,
  cards,
  coin,
  dagger,
  fist,
  gear,
  gem,
  hand,
  key,
  lantern,
  letter,
  moon,
  padlock,
  sack,
  seal,
  sheet,
  skull,
} = PROPS;

/** @type {Record<string, Drawing>} */
export const CHARACTERS = {
  bruiser: [
    ...bust(["fair", "square", "cross", "broad", "frown"], ["broad", "wood"], {
      hat: ["cap", "green", "green"],
      collar: ["scarf", "red"],
      paint: [["plum", oval(28, 21, 3.4)]],
    }),
    ...at(repainted(fist, { tan: "fair" }), 9, 36, 0.5, -10),
  ],
  "con-artist": [
    ...bust(["tan", "long", "sly", "long", "grin"], ["slight", "plum"], {
      hair: ["short", "coal"],
      beard: ["handlebar", "ink"],
      hat: ["top", "plum", "brass"],
      collar: ["bow", "paper", "red"],
    }),
    ...at(cards, 38, 37, 0.45, 10),
  ],
  "second-story-man": [
    ["wood", "M35 46 38 3M43 46 46 3M38 9H45M37.5 17H45M37 25H44M36 33H44M36 41H43", 1.6],
    ...at(
      bust(["brown", "oval", "sly", "broad", "smile"], ["middling", "coal"], {
        hat: ["knit", "blue", "blue"],
        collar: ["stripes", "paper"],
        paint: DOMINO,
      }),
      -3,
      0,
    ),
  ],
  locksmith: [
    ...bust(["dark", "round", "calm", "broad", "smile"], ["middling", "green"], {
      hat: ["kerchief", "brass", "red"],
      collar: ["apron", "wood"],
    }),
    ...at(key, 7, 32, 0.68, -8),
  ],
  shyster: [
    ...bust(["fair", "long", "sly", "long", "smirk"], ["middling", "coal"], {
      hair: ["wig", "paper"],
      collar: ["lapels", "paper", "paper"],
    }),
    ...at(sheet, 39, 37, 0.42, 12),
    ...at(seal, 39, 41, 0.18),
  ],
  enforcer: [
    ["wood", "M5 44 2 14Q6 6 11 13L8 44Z"],
    ["steel", dots(1, 5, 15, 8, 19, 5, 23)],
    ...bust(["tan", "square", "cross", "small", "lips"], ["broad", "coal"], {
      hair: ["plaits", "brass"],
      hat: ["bowler", "coal", "red"],
      collar: ["lapels", "paper", "red"],
    }),
    ...at(fist, 8, 39, 0.33, 80),
  ],
  "cat-burglar": [
    ["coal", "M36 43C48 42 38 30 44 25", 2.4],
    ...pair([["coal", "M14 15 13 2 22 9Z"]]),
    ...bust(["tan", "pointed", "sly", "small", "lips"], ["slight", "coal"], {
      hair: ["bob", "coal"],
      paint: DOMINO,
    }),
    ...at(gem, 10, 38, 0.4, -15),
  ],
  safecracker: [
    ...bust(["brown", "oval", "shut", "long", "smirk"], ["middling", "blue"], {
      hair: ["sides", "steel"],
      beard: ["walrus", "steel"],
      collar: ["bow", "paper", "brass"],
    }),
    ["coal", "M31 29H47V46H31Z"],
    ["brass", oval(39, 37.5, 5.5)],
    ["ink", "M39 33V42M34.5 37.5H43.5", 1],
    ["red", "M14.5 23C8 40 22 46 31 39", 1.5],
  ],
  veteran: [
    ...at(dagger, 39, 23, 0.92, 6),
    ...bust(["tan", "square", "cross", "long", "flat"], ["broad", "red"], {
      hair: ["short", "steel"],
      beard: ["full", "steel"],
      collar: ["sash", "paper", "brass"],
    }),
    ...EYE_PATCH,
    ["brass", star(35, 38, 5, 4, 2)],
  ],
  "grave-robber": [
    ["wood", "M41 18V46", 2],
    ["steel", "M36 19V8Q41-1 46 8V19Z"],
    ...bust(["fair", "long", "sad", "long", "smirk"], ["slight", "green"], {
      hair: ["long", "steel"],
      hat: ["top", "coal", "green"],
      collar: ["scarf", "sand"],
    }),
    ...at(skull, 9, 39, 0.38),
  ],
  "crooked-watchman": [
    ...bust(["fair", "round", "sly", "broad", "smirk"], ["middling", "blue"], {
      beard: ["whiskers", "rust"],
      collar: ["tunic", "red", "brass"],
      hat: ["kettle", "steel", "brass"],
    }),
    ...at(repainted(hand, { tan: "fair" }), 40, 39, 0.38, 10),
    ...at(coin, 41, 27, 0.28),
  ],
  courtier: [
    ["paper", oval(24, 9, 9, 8)],
    ...bust(["brown", "pointed", "shut", "small", "lips"], ["slight", "plum"], {
      hair: ["wig", "paper"],
      collar: ["pearls", "paper", "red"],
    }),
    ["red", "M28 7Q33-1 41 3Q35 4 33 9Z"],
    ["red", "M35 46 25 34Q36 23 47 35Z"],
    ["brass", "M35 45 30 31.5M35 45 36 30M35 45 42 32", 0.9],
  ],
  "pit-fighter": [
    ...bust(["brown", "square", "cross", "broad", "grin"], ["broad", "brown"], {
      collar: ["sash", "wood", "steel"],
    }),
    ["red", "M21 13 20 3 23 5 24 1 26 5 28 3 27 13Z"],
    ["ink", "M24.5 27h2v2h-2Z"],
    ...pair([...at(repainted(fist, { tan: "paper" }), 8, 33, 0.45, 8)]),
  ],
  shadow: [
    ...at(moon, 39, 9, 0.38),
    ...bust(["coal", "pointed", "cross", "small", "flat"], ["middling", "coal"], {
      hat: ["hood", "coal"],
      paint: [["ink", oval(24, 22, 9, 11)]],
    }),
    ["white", "M17.5 19 23 21.5 19.5 23ZM30.5 19 25 21.5 28.5 23Z"],
    ...at(dagger, 9, 35, 0.5, -20),
  ],
  clockmaker: [
    ...at(gear, 40, 12, 0.38),
    ...bust(["tan", "oval", "wide", "small", "smile"], ["slight", "green"], {
      hair: ["wild", "paper"],
      collar: ["apron", "wood"],
    }),
    ["brass", oval(28, 21, 3.5), 1.5],
    ["brass", oval(10, 38, 8)],
    ["paper", oval(10, 38, 6)],
    ["ink", "M10 34V38L13 40", 1.1],
  ],
  "false-heir": [
    ...bust(["fair", "oval", "sly", "small", "smile"], ["middling", "red"], {
      hair: ["bob", "brass"],
      collar: ["ruff", "paper"],
    }),
    ...at(PROPS.crown, 28, 8.5, 0.4, 18),
    ["sand", "M10 39H16V44H10Z"],
    ["ink", "M9 41h2M15 42h2M13 38v2", 0.6],
  ],
  highwayman: [
    ...bust(["tan", "oval", "cross", "small", "flat"], ["middling", "coal"], {
      hair: ["long", "wood"],
      hat: ["tricorn", "coal", "brass"],
    }),
    ["red", "M15 23.5Q24 22 33 23.5Q32 33 24 39Q16 33 15 23.5Z"],
    ["ink", "M41 37Q36 39 37 33", 1.2],
    ["brass", "M39 33V19L36.5 13H46.5L44 19V33Z"],
    ["wood", "M40 26H45V37Q45 46 35 46L33 41Q40 41 40 35Z"],
    ["steel", "M44 33 46 30", 1.5],
  ],
  sapper: [
    ...bust(["fair", "round", "wide", "broad", "grin"], ["broad", "sand"], {
      hair: ["plaits", "rust"],
      hat: ["goggles", "wood", "sky"],
    }),
    ["ink", "M40 32Q43 29 41 25", 1.2],
    ["coal", oval(38, 39, 8)],
    ["shine", "M33 38Q34 34 37 34", 1.5],
    ["flame", star(41, 22, 7, 5.5, 2.2)],
  ],
  spy: [
    ...bust(["tan", "long", "sly", "long", "flat"], ["middling", "blue"], {
      hat: ["wide", "coal", "plum"],
      collar: ["high", "blue"],
    }),
    ...at(letter, 37, 40, 0.42, -15),
  ],
  "jack-of-all-trades": [
    ["wood", "M12 38 7 14", 2],
    ["steel", "M1 12 12 9 13 15 2 17Z"],
    ...at(dagger, 41, 20, 0.6, 14),
    ...bust(["dark", "oval", "calm", "broad", "grin"], ["middling", "brass"], {
      hair: ["short", "coal"],
      hat: ["plumed", "green", "red"],
      collar: ["sash", "wood", "steel"],
    }),
    ...at(key, 39, 38, 0.4, 20),
    ...at(PROPS.mask, 10, 40, 0.36, -15),
  ],
  cutpurse: [
    ...at(
      bust(["tan", "pointed", "sly", "small", "grin"], ["slight", "rust"], {
        hair: ["curls", "coal"],
        collar: ["scarf", "green"],
      }),
      0,
      4.5,
      0.9,
    ),
    ...at(sack, 39, 37, 0.45, 12),
    ...at(dagger, 40, 22, 0.36, -60),
  ],
  "back-alley-surgeon": [
    ...bust(["fair", "long", "wide", "long", "flat"], ["middling", "steel"], {
      hair: ["sides", "rust"],
      collar: ["apron", "paper"],
    }),
    ["paper", "M17 24H31Q30 34 24 35Q18 34 17 24Z"],
    ["red", dots(1.4, 21, 43, 26, 41.5)],
    ["paper", "M39 37V13H44L47 17 44 19 47 22 44 24 47 27 44 29 47 32 44 34V37Z"],
    ["wood", "M38 36H45V46H38ZM40.5 39V43H42.5V39Z"],
    ["wood", "M16 14H32", 1.5],
    ["sky", oval(24, 12, 3.5)],
  ],
  poisoner: [
    ...bust(["fair", "pointed", "sly", "small", "lips"], ["slight", "green"], {
      hair: ["long", "coal"],
      collar: ["pearls", "coal", "green"],
    }),
    ...at(bottle, 38, 36, 0.55),
    ...at(skull, 38, 40.5, 0.18),
    ["green", dots(1.5, 41, 20, 44, 15)],
  ],
  informant: [
    ...at(
      bust(["tan", "long", "sly", "long", "shout"], ["slight", "wood"], {
        hair: ["short", "coal"],
        hat: ["cap", "steel", "coal"],
        collar: ["high", "sand"],
      }),
      -4,
      0,
    ),
    ...at(hand, 11, 32, 0.42, 15),
    ...at(PROPS.speech, 38, 27, 0.42),
    ["ink", dots(1, 34, 26, 38, 26, 42, 26)],
  ],
  lookout: [
    ...at(
      bust(["dark", "pointed", "wide", "small", "flat"], ["slight", "blue"], {
        hair: ["cloud", "coal"],
        collar: ["scarf", "brass"],
      }),
      -5,
      0,
    ),
    ["brass", "M22 18.5 33 15 35 21 23 23Z"],
    ["wood", "M32 14 43 10 46 20 34 22Z"],
    ["sky", oval(44.5, 15, 2, 5.5)],
    ["dark", oval(31, 23, 3)],
  ],
  "town-crier": [
    ...bust(["brown", "round", "shut", "broad", "shout"], ["broad", "red"], {
      hair: ["sides", "paper"],
      hat: ["tricorn", "blue", "brass"],
      collar: ["lapels", "brass", "paper"],
    }),
    ...at(bell, 38, 33, 0.48, -20),
    ["ink", "M8 22 3 20M8 26H2", 1.1],
  ],
  "hedge-witch": [
    ...bust(["tan", "long", "cross", "long", "smirk"], ["slight", "plum"], {
      hair: ["long", "paper"],
      hat: ["witch", "green", "brass"],
      collar: ["scarf", "wood"],
    }),
    ["sky", oval(39, 38, 7)],
    ["white", star(39, 38, 4, 5, 1.4)],
    ["brass", "M34 44H44L45 47H33Z"],
  ],
  fence: [
    ...bust(["dark", "round", "sly", "small", "smile"], ["broad", "green"], {
      hair: ["bun", "steel"],
      collar: ["pearls", "paper", "red"],
    }),
    ...SPECTACLES,
    ["plum", "M29 34 46 27V46L27 46Z"],
    ...at(repainted(gem, { red: "sky" }), 41, 35, 0.2),
    ["brass", dots(2.3, 33, 39, 40, 42.5)],
    ...at(PROPS.goblet, 9, 38, 0.38),
  ],
  acrobat: [
    ["red", oval(24, 22, 19), 1.8],
    ["paper", "M22 35 14 39 4 38M26 35 34 39 44 38", 3.4],
    ["brown", "M20 25 11 21 8 13M28 25 37 21 40 13", 2.2],
    ...at(
      bust(["brown", "pointed", "calm", "small", "grin"], ["slight", "blue"], {
        hair: ["bun", "coal"],
      }).filter(([paint]) => paint !== "blue"),
      9.6,
      3,
      0.6,
    ),
    ["blue", "M18 23Q24 25 30 23L28 32 30 37H18L20 32Z"],
    ["brass", "M24 26 27 30 24 34 21 30Z"],
  ],
  apprentice: [
    ...at(
      bust(["fair", "round", "wide", "small", "smile"], ["slight", "sand"], {
        hair: ["parted", "rust"],
        hat: ["cap", "wood", "wood"],
        collar: ["apron", "green"],
        paint: [["rust", "M18 25h0M20 25.5h0M28 25.5h0M30 25h0", 0.9]],
      }),
      -2,
      8,
      0.83,
    ),
    ["sand", "M29 42 40 36 41 29", 3],
    ...at(lantern, 39, 19, 0.52),
  ],
  "escape-artist": [
    ...bust(["tan", "oval", "calm", "small", "grin"], ["middling", "paper"], {
      hair: ["bun", "coal"],
      collar: ["stripes", "red"],
    }),
    ["steel", "M9 33A5 5 0 1 1 12 27M39 33A5 5 0 1 0 36 27", 1.8],
    ["steel", dots(1.8, 8, 36, 11, 39.5, 15, 42, 40, 36, 37, 39.5, 33, 42), 1.5],
    ...at(padlock, 24, 42, 0.26, 15),
  ],
};
