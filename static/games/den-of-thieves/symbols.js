/** The suits, the ratings and the table's other small signs. @import { Child } from "../../core/dom.js" */

import { symbol } from "../../kit/symbols.js";

/** Strokes for `icon`. */
export const PATHS = {
  quill: "M4 21l5-7M9 14C9 7 14 3 21 3c0 7-4 12-12 11zM9 14l6-6",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  mask: "M2 8c4-2 7 0 10 1 3-1 6-3 10-1 0 6-2 8-5 8-2 0-3-2-5-2s-3 2-5 2c-3 0-5-2-5-8zM6 11.5h3M15 11.5h3",
  drop: "M12 2c4 6 7 9 7 13a7 7 0 0 1-14 0c0-4 3-7 7-13z",
  more: "M5 12h.01M12 12h.01M19 12h.01",
};

/** They take the colour of the text round them. @type {Record<string, Child>} */
export const SUITS = {
  gold: symbol(["currentColor", "M12 2l8 10-8 10-8-10z"]),
  hearts: symbol([
    "currentColor",
    "M12 21C5 15 3 12 3 8.5a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 3.5-2 6.5-9 12.5z",
  ]),
  leaves: symbol(["currentColor", "M20 3C9 3 4 8 5 16l-2 5 5-2c8 1 12-5 12-16z"]),
  tongues: symbol([
    "currentColor",
    "M12 2c7 6 9 8 9 11a4 4 0 0 1-8 2l2 7H9l2-7a4 4 0 0 1-8-2c0-3 2-5 9-11z",
  ]),
};

/** A dagger, a star, a speech, a mask, a drop of blood and the evil eye. @type {Record<string, Child>} */
export const RATINGS = {
  danger: symbol(
    ["#e4ebef", "M22 2l-1.5 6.5-9 8-4-4 8-9z"],
    ["#f08a4b", "M5 11l8 8M8.5 15.5l-5 5", 3],
  ),
  magic: symbol(["#8fd8ff", "M12 1l2.8 8.2L23 12l-8.2 2.8L12 23l-2.8-8.2L1 12l8.2-2.8z"]),
  persuasion: symbol(
    ["#ffb3c7", "M12 3c6 0 10 3.5 10 8s-4 8-10 8l-7 3 1-4.5C3.5 16 2 14 2 11c0-4.5 4-8 10-8z"],
    ["#5c1b2e", "M8 11.5q4 4 8 0", 1.8],
  ),
  stealth: symbol(
    ["#9be3b4", "M1 7c4-2 8 0 11 1 3-1 7-3 11-1 0 7-2 10-6 10-2 0-3-2-5-2s-3 2-5 2c-4 0-6-3-6-10z"],
    ["#10201f", "M5.5 11l3 1M15.5 12l3-1", 2.6],
  ),
  harm: symbol(["#f0555a", PATHS.drop], ["#ffd0cc", "M8.5 15a3.5 3.5 0 0 0 3 3.5", 1.4]),
  curse: symbol(
    ["#c9a2ff", "M1 12c5-10 17-10 22 0-5 10-17 10-22 0z"],
    ["#24123d", "M12 6q4 6 0 12-4-6 0-12"],
  ),
};

export const LAMP = symbol(
  ["#ffdf8e", "M6.5 8h11l-2 9h-7z"],
  ["#c79a3f", "M12 1v2M5.5 8L12 3.5 18.5 8zM8 17h8M12 17v5M9 22.5h6", 1.8],
);

export const GEM = symbol(
  ["#8fe8dc", "M7 3h10l5 6-10 13L2 9z"],
  ["#1c6d68", "M2.5 9h19M9 9l3 12 3-12-3-5.5z", 1.1],
);

export const TOKEN = symbol(
  ["#f3e9d2", "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20"],
  ["#8c2436", "M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11"],
  ["#8c2436", "M12 3v1M12 20v1M3 12h1M20 12h1", 2.4],
);

/** An edge: something gathered for the heist. */
export const KEY = symbol([
  "#ffd45e",
  "M7 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M11 12h11M18 12v4M22 12v3",
  2.6,
]);

export const BELL = symbol(
  ["#ff9a6b", "M12 2c7 0 5 11 10 16H2C7 13 5 2 12 2z"],
  ["#ffd0b5", "M10 21h4", 2.6],
);
