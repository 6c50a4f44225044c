/** The marks of No Honor. A dagger means a Betrayal, and a broken seal means No Honor. */

import { t } from "../../../core/words.js";
import { symbol } from "../../../kit/symbols.js";

const [INK, PAPER, BRASS, WAX] = ["#211a1e", "#fff6df", "#e0b660", "#c2342b"];
const DISC = "M12 0a12 12 0 1 0 0 24 12 12 0 0 0 0-24";
const BLOB =
  "M12 1l4 2 4.5 1 .5 4.5 2 3.5-2 3.5-1 4.5-4.5 1-3.5 2-4-2-4.5-1.5-.5-4-2-3.5 2-4 1-4.5 4-.5z";

/** In the order of every row of skills. */
export const SKILLS = [
  {
    key: "lies",
    // Translators: one of the four skills, which are on small buttons. 8 letters each.
    name: t("Lies"),
    symbol: symbol(
      ["#8a3fb5", DISC],
      [PAPER, "M5 6q7 2.5 14 0c.7 8-2 13.5-7 14.5C7 19.5 4.3 14 5 6"],
      ["#8a3fb5", "M8 11l2 .5M16 11l-2 .5M9 15q3 2.5 6 0", 1.8],
    ),
  },
  {
    key: "muscle",
    name: t("Muscle"),
    symbol: symbol(
      ["#c8401f", DISC],
      [PAPER, "M5.5 7.5q0-2 2-2h9q2 0 2 2V14l-3 3v3.5h-7V17l-3-3z"],
      ["#c8401f", "M9 5v5M12 5v5M15 5v5M5.5 12.5H13", 1.2],
    ),
  },
  {
    key: "stealth",
    name: t("Stealth"),
    symbol: symbol(["#2766c4", DISC], [PAPER, "M11 4a8 8 0 1 0 8.7 10A6.5 6.5 0 0 1 11 4"]),
  },
  {
    key: "tinker",
    name: t("Tinker"),
    symbol: symbol(
      ["#1d7f55", DISC],
      [PAPER, "M12 4.5v15M4.5 12h15M6.7 6.7l10.6 10.6M17.3 6.7L6.7 17.3", 3],
      [PAPER, "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12"],
      ["#1d7f55", "M12 8.8a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4"],
    ),
  },
];

export const DAGGER = symbol(
  [INK, "M22 2l-1.5 6L12 15.5 8.5 12 16 3.5zM6 10l8 8M9 15l-5.5 5.5", 4],
  [PAPER, "M22 2l-1.5 6L12 15.5 8.5 12 16 3.5z"],
  ["#ff6f61", "M6 10l8 8M9 15l-5.5 5.5", 2.2],
);
export const SEAL = symbol(
  [WAX, BLOB],
  ["#7d1a16", "M12 5.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13", 1.3],
  ["#ffd9a0", "M12 8l3 4-3 4-3-4z"],
);
export const BROKEN_SEAL = symbol(
  [WAX, "M10 1L6.5 3l-4 .5-1 4.5L0 12l1.5 3.5.5 4L6.5 21l3 1.5L8 17l3.5-4.5L8 7z"],
  [WAX, "M14 2l3.5 2L22 5l.5 4.5L24 13l-1.5 3.5-1 4.5-4.5 1-3.5 1.5L12 18l3.5-5L12 7.5z"],
  ["#ffd9a0", "M6 7.5a6 6 0 0 0 0 9M18 8.5a6 6 0 0 1 0 9", 1.4],
);
export const GEM = symbol(
  [INK, "M6.5 3h11L23 9 12 22.5 1 9z"],
  ["#5fe0d0", "M7.2 4.5h9.6L21 9 12 20 3 9z"],
  ["#137a72", "M3.5 9h17M9 9l3 10 3-10-3-4z", 1],
);
export const SHIELD = symbol(
  [INK, "M12 1l10 3v8c0 5-4 9-10 11C6 21 2 17 2 12V4z"],
  ["#b9c7dd", "M12 3l8 2.5V12c0 4-3 7-8 9-5-2-8-5-8-9V5.5z"],
  [INK, "M12 7v10M8 11h8", 2],
);
export const SPARK = symbol([INK, DISC], ["#ffd45e", "M14.5 2.5L6 13.5h5l-1.5 8L18 10.5h-5z"]);
export const CLIP = symbol(
  [INK, DISC],
  [PAPER, "M15 8v8a3 3 0 0 1-6 0V7a2 2 0 0 1 3.5-1.3M12 9v6.5", 1.8],
);
export const SLEEP = symbol([INK, DISC], ["#ffd45e", "M7.5 7.5h9l-9 9h9", 2.4]);
export const BARS = symbol([INK, "M2 2h20v20H2z"], ["#b9c7dd", "M3 3h18v18H3zM9 3v18M15 3v18", 2]);
export const SKULL = symbol(
  [INK, DISC],
  [PAPER, "M12 3.5c-8 0-9 10-4 12.5v4h8v-4c5-2.5 4-12.5-4-12.5"],
  [INK, "M9 11.5v.01M15 11.5v.01", 3.8],
  [INK, "M10.7 17.5v3M13.3 17.5v3", 1],
);
export const TICK = symbol([PAPER, "M4 13l5.5 5.5L20 6", 7], ["#12702f", "M4 13l5.5 5.5L20 6", 4]);
export const CROSS = symbol([PAPER, "M5 5l14 14M19 5L5 19", 7], [WAX, "M5 5l14 14M19 5L5 19", 4]);
export const SCROLL = symbol(
  [PAPER, "M5 2h14v20H5z"],
  [INK, "M8 6h8M8 9.5h8M8 13h3", 1.3],
  [WAX, "M16 13.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9"],
);

/** Strokes, for `icon` and for `brass`. */
export const PATHS = {
  hood: "M12 3c-4 2-6 6-6 10l-2 7h16l-2-7c0-4-2-8-6-10M9 13c0-5 6-5 6 0-1 3-5 3-6 0",
  key: "M8 11a5 5 0 1 0 0 10 5 5 0 0 0 0-10M11.5 12.5L20 4M16 8l3 3M19 5l2 2",
  vault: "M3 9l9-6 9 6zM6 12v6M12 12v6M18 12v6M3 21h18",
  boot: "M7 3h7v9l6 3q2 1 1 5H6q-1-5 1-8zM11 7h3M11 10h3",
  bed: "M3 6v14M3 16h18v4M21 16v-3q0-2-2-2h-8v5M7 11.5v.01",
  lens: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M15 15l6 6",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  door: "M13 4H5v16h8M10 12h11l-3-3M21 12l-3 3",
  quill: "M20 3C11 4 7 10 4 21M20 3c0 7-4 12-13 12",
};

/** @param {string} path */
export const brass = (path) => symbol([BRASS, path, 1.8]);

const BONE = /** @type {import("../../../kit/drawing.js").Layer} */ ([
  PAPER,
  "M5 1h14q4 0 4 4v14q0 4-4 4H5q-4 0-4-4V5q0-4 4-4",
]);
/** @param {number} x */
const blade = (x) => `M${x} 20.5l-1.7-4V10h-2V8.3h2.7V4h2v4.3h2.7V10h-2v6.5z`;

/** From the lowest face to the highest. */
export const DIE = {
  // Translators: a face of the die.
  blank: { name: t("A blank"), symbol: symbol(BONE) },
  x: { name: t("X"), symbol: symbol(BONE, [WAX, "M7 7l10 10M17 7L7 17", 3]) },
  one: { name: t("1 dagger"), symbol: symbol(BONE, [INK, blade(12)]) },
  two: { name: t("2 daggers"), symbol: symbol(BONE, [INK, blade(7.7) + blade(16.3)]) },
};
