/** Silhouettes for Characters, so that a crew reads as people and not as labels. */

import { h } from "../../core/dom.js";
import { SKILLS } from "./icons.js";

const BUST = "M2 48c0-9 6-12 13-14v-4c-3-2-4-5-4-9 0-12 18-12 18 0 0 4-1 7-4 9v4c7 2 13 5 13 14z";
const EYES = "M14 21l4.5 1-.5 2-3.5-.5zM26 21l-4.5 1 .5 2 3.5-.5z";

/** Two kinds of headgear for each skill, in the order of every row of skills. */
const HATS = [
  ["M12 2h16l-1 12h7v3H6v-3h7z", "M2 17c4-2 8-3 10-8 5-2 11-2 15 0 0-5 5-8 11-8-1 5-4 8-8 11l8 5z"],
  [
    "M9 19C9 10 14 7 18 6l2-5 2 5c4 1 9 4 9 13zM0 48V34l14-3h12l14 3v14z",
    "M10 18C9 5 31 5 30 18l7 5-5 1-2-5zM0 48c0-20 40-20 40 0z",
  ],
  ["M20 2C9 9 5 22 7 37h26C35 22 31 9 20 2", "M1 18l11-4 3-8h10l3 8 11 4zM8 27l12 7 12-7-2 12H10z"],
  ["M9 17C6 5 30 3 31 13l7 4z", "M9 12a5 5 0 1 1 11 0 5 5 0 1 1 11 0v5H9z"],
];

/** Dressed and tinted by the best skill, so that a host's own pack has faces too.
 * @param {string} card @param {number[]} skills */
export function portrait(card, skills) {
  const best = skills.indexOf(Math.max(...skills));
  const hat = HATS[best][card.length % 2];
  return h(
    "svg",
    {
      class: ["portrait", SKILLS[best][0].toLowerCase()],
      viewBox: "0 0 40 48",
      "aria-hidden": true,
    },
    h("path", { d: BUST }),
    h("path", { d: hat }),
    h("path", { class: "eyes", d: EYES }),
  );
}
