/** The reactions: one masked thief in six moods. @import { Drawing } from "../kit/drawing.js" */

import { t, tc } from "../core/words.js";
import { drawing } from "../kit/drawing.js";

const PALETTE = { ink: "#1b1420", white: "#fffaf0", water: "#5cc2ff", tongue: "#f0626b" };

/** @param {string} skin @param {Drawing} features @returns {Drawing} */
const thief = (skin, ...features) => [
  [skin, "M24 1a23 23 0 1 0 0 46 23 23 0 0 0 0-46"],
  ["ink", "M5.5 15.5q8-6 18.5-2.5 10.5-3.5 18.5 2.5l1.5 7q-9 7.5-20 1.5-11 6-20-1.5z"],
  ...features,
];

/** @type {Record<string, { label: string, deed: (player: string) => string, art: Drawing }>} */
export const REACTIONS = {
  approval: {
    // Translators: each label is a button's name, for a face that shows this feeling.
    label: tc("reaction", "Approve"),
    deed: (player) => t("{player} approves", { player }),
    art: thief(
      "#8fe0a0",
      ["white", "M15 15.5a4 4 0 1 0 0 8 4 4 0 0 0 0-8"],
      ["ink", "M16 17.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4"],
      ["white", "M29 20q4-3.5 8 0", 2.4],
      ["ink", "M12 31q7 9 16 3", 2.6],
      ["ink", "M28 33l4-2 3-7q6 0 4 7h6q3 1 3 4l-2 10q-1 3-4 3H28z"],
      ["white", "M30 34.5l3.5-2 3-6.5q2.5 1 0 7H44q2 .5 2 2l-2 9.5q-.5 1.5-2 1.5H30z"],
    ),
  },
  laugh: {
    label: tc("reaction", "Laugh"),
    deed: (player) => t("{player} laughs", { player }),
    art: thief(
      "#ffd45e",
      ["white", "M11 21q4-6 8 0M29 21q4-6 8 0", 2.4],
      ["ink", "M11 29h26q-1 13-13 13T11 29"],
      ["white", "M13.5 30.5h21l-1 3h-19z"],
      ["tongue", "M18 39q6-6 12 0-6 3.5-12 0"],
    ),
  },
  suspicion: {
    label: tc("reaction", "Suspect"),
    deed: (player) => t("{player} is suspicious", { player }),
    art: thief(
      "#c9b3ff",
      ["white", "M9 18h12q-1 5-6 5t-6-5M27 17l12-2q0 8-6 8-5 0-6-6"],
      ["ink", "M16 17h4v4h-4zM34 15h4v5h-4z"],
      ["ink", "M27 9q4-4 9 0M17 36l14-2.5", 2.6],
    ),
  },
  shock: {
    label: tc("reaction", "Gasp"),
    deed: (player) => t("{player} gasps", { player }),
    art: thief(
      "#f4efe6",
      ["white", "M15 14.5a5 5 0 1 0 0 10 5 5 0 0 0 0-10M33 14.5a5 5 0 1 0 0 10 5 5 0 0 0 0-10"],
      ["ink", "M15 19.5v.01M33 19.5v.01", 3],
      ["ink", "M24 28.5a5 7 0 1 0 0 14 5 7 0 0 0 0-14"],
      ["water", "M41 1q6 8 3 11-3 2-6 0-2-3 3-11"],
    ),
  },
  anger: {
    label: tc("reaction", "Fume"),
    deed: (player) => t("{player} fumes", { player }),
    art: thief(
      "#ff7a66",
      ["white", "M9 15l12 5q-2 4-6 3.5Q9 23 9 15M39 15l-12 5q2 4 6 3.5 6-.5 6-8.5"],
      ["ink", "M16 19.5v.01M32 19.5v.01", 3.6],
      ["ink", "M17 35.5h14", 10],
      ["white", "M17 35.5h14", 6],
      ["ink", "M19 32v7M24 32v7M29 32v7", 1.4],
    ),
  },
  tears: {
    label: tc("reaction", "Weep"),
    deed: (player) => t("{player} weeps", { player }),
    art: thief(
      "#bfe2ff",
      ["#2b8fe0", "M12.5 23v14M35.5 23v14", 4.5],
      ["white", "M10 20q5 2 9-3M38 20q-5 2-9-3", 2.4],
      ["ink", "M17.5 39q0-9 6.5-9t6.5 9q-6.5-3-13 0"],
    ),
  },
};

/** @param {string} name */
export const reactionArt = (name) => drawing(REACTIONS[name].art, PALETTE);
