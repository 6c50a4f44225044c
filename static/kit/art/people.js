/**
 * Busts on the 48 by 48 grid, put together from a build, a face and a wardrobe.
 * @import { Drawing } from "../drawing.js"
 */

import { dots, oval, repainted } from "./shapes.js";
import { BEARDS, COLLARS, HAIR, HATS } from "./wardrobe.js";

const BUILDS = {
  slight: "M10 45Q10 35 20 33.5H28Q38 35 38 45Q24 49 10 45Z",
  middling: "M6 44Q7 35 19 33H29Q41 35 42 44Q24 50 6 44Z",
  broad: "M2 43Q1 31 17 29H31Q47 31 46 43Q24 51 2 43Z",
};

const JAWS = {
  oval: "C32.5 27 29 32 24 32S15.5 27 15.5 19",
  square: "L33.5 28Q32 33 24 33T14.5 28",
  round: "C37 28 31 33.5 24 33.5S11 28 15.5 19",
  long: "Q31 31 24 35Q17 31 15.5 19",
  pointed: "Q32 28 24 31.5Q16 28 15.5 19",
};

/** The shape of the whites, the brows, and how far aside the pupils look.
 * @satisfies {Record<string, [string, string, number]>} */
const EYES = {
  calm: [
    "M18 21q2.2-3 4.4 0q-2.2 2-4.4 0M25.6 21q2.2-3 4.4 0q-2.2 2-4.4 0",
    "M18 18q2-1.2 4-.3M30 18q-2-1.2-4-.3",
    0,
  ],
  sly: ["M17.7 20h4.8q-2.4 4-4.8 0M25.5 20h4.8q-2.4 4-4.8 0", "M18 18.3h4M26 17.8q2-2 4-.5", 1],
  cross: [
    "M17.7 19.3l4.8 1.5q-4 3-4.8-1.5M30.3 19.3l-4.8 1.5q4 3 4.8-1.5",
    "M17.5 17.8l5 1.8M30.5 17.8l-5 1.8",
    0,
  ],
  wide: [dots(2.3, 20.2, 20.8, 27.8, 20.8), "M18 17.3q2-1.5 4-.8M30 17.3q-2-1.5-4-.8", 0],
  sad: ["M18 21.5l4.4-2q0 4-4.4 2M30 21.5l-4.4-2q0 4 4.4 2", "M17.8 19l4-2M30.2 19l-4-2", 0],
  shut: ["", "M18 20.5q2 2 4 0M26 20.5q2 2 4 0M18 18q2-1.2 4-.3M30 18q-2-1.2-4-.3", 0],
};

const NOSES = {
  small: "M23 24.3q1 .8 2 0",
  long: "M24 20.5l2 4.2h-2.5",
  broad: "M22.5 23q-2 2 1.5 2t1.5-2",
};

/** @satisfies {Record<string, Drawing>} */
const MOUTHS = {
  flat: [["ink", "M21.5 28h5", 0.9]],
  smile: [["ink", "M21 27q3 2.8 6 0", 0.9]],
  smirk: [["ink", "M21.5 28q4 .8 6-1.6", 0.9]],
  frown: [["ink", "M21 29q3-2.5 6 0", 0.9]],
  grin: [["paper", "M19.8 26.5q4.2 1 8.4 0c-1 4.5-7.4 4.5-8.4 0Z"]],
  shout: [
    ["ink", oval(24, 28.5, 2.3, 2.6)],
    ["red", "M23 30h2", 1.2],
  ],
  lips: [["red", "M21 27.5q2-1.7 3-.7q1-1 3 .7q-3 3.2-6 0Z"]],
};

/** @type {Drawing} */
export const DOMINO = [
  ["ink", "M14.5 17.5Q24 15.5 33.5 17.5V22Q29 26 24 23Q19 26 14.5 22Z"],
  ["white", oval(20.2, 21, 3, 2) + oval(27.8, 21, 3, 2)],
];
/** @type {Drawing} */
export const SPECTACLES = [["ink", `${dots(3.2, 20, 21, 28, 21)}M23.3 20.5h1.4`, 0.9]];
/** @type {Drawing} */
export const EYE_PATCH = [
  ["ink", oval(28, 21, 3)],
  ["ink", "M18 13 33 22", 1],
];

/**
 * A name is followed by its paints. `paint` lies on the face, under the eyes.
 * @param {[string, keyof typeof JAWS, keyof typeof EYES, keyof typeof NOSES, keyof typeof MOUTHS]} face
 * @param {[keyof typeof BUILDS, string]} body
 * @param {{ hair?: [keyof typeof HAIR, string], beard?: [keyof typeof BEARDS, string], paint?: Drawing,
 *   hat?: [keyof typeof HATS, string, string?], collar?: [keyof typeof COLLARS, string, string?] }} [dress]
 * @returns {Drawing}
 */
export function bust([skin, jaw, eyes, nose, mouth], [build, coat], dress = {}) {
  const { hair, beard, hat, collar, paint = [] } = dress;
  const [whites, brows, aside] = EYES[eyes];
  const [behind, over] = hair ? HAIR[hair[0]] : ["", ""];
  /** @param {Drawing} thing @param {string} main */
  const worn = (thing, main, trim = main) => repainted(thing, { main, trim, skin });
  /** @type {Drawing} */
  const layers = [
    [hair?.[1] ?? "", behind],
    [coat, BUILDS[build]],
    [skin, "M20.5 28V34Q24 37 27.5 34V28Z"],
    ...(collar ? worn(COLLARS[collar[0]], collar[1], collar[2]) : []),
    [skin, dots(1.9, 15.2, 22, 32.8, 22)],
    [skin, `M15.5 19C15.5 7 32.5 7 32.5 19${JAWS[jaw]}Z`],
    ["shade", "M29 11Q35 19 31 27L27 31Q33 21 29 11Z"],
    ...paint,
    ["white", whites],
    ["ink", whites, 0.5],
    ["ink", whites && dots(1.1, 20.2 + aside, 20.8, 27.8 + aside, 20.8)],
    ["ink", brows, 1],
    [beard?.[1] ?? "", beard ? BEARDS[beard[0]] : ""],
    ["ink", NOSES[nose], 0.7],
    ...MOUTHS[mouth],
    [hair?.[1] ?? "", over],
    ...(hat ? worn(HATS[hat[0]], hat[1], hat[2]) : []),
  ];
  return layers.filter(([, path]) => path);
}
