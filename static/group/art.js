/** The kit's props in a group's colours, and the table that its members sit round.
 * @import { Person } from "./people.js" */

import { h } from "../core/dom.js";
import { PROPS } from "../kit/art/props.js";
import { allInked, at, oval } from "../kit/art/shapes.js";
import { drawing } from "../kit/drawing.js";
import { CROWN } from "../kit/symbols.js";
import { likeness } from "./people.js";

const PALETTE = {
  ink: "#1b1424",
  brass: "#f0c25e",
  steel: "#b4bcc8",
  wood: "#855334",
  paper: "#fbf3de",
  red: "#dc3440",
  flame: "#ffdd6e",
  sky: "#a9e2fb",
  white: "#fffdf8",
  shade: "#0004",
  shine: "#fff8",
};
const CHAIRS = 7;
const FEWEST_CHAIRS = 3;

const INKED = allInked(PROPS);
const { LOOT } = allInked({
  LOOT: [
    ...at(PROPS.letter, 92, 27, 0.55, -14),
    ...at(PROPS.dagger, 128, 31, 0.85, 68),
    ...at(PROPS.coins, 166, 20, 0.55),
    ...at(PROPS.coins, 181, 29, 0.45),
    ...at(PROPS.gem, 202, 31, 0.45, 12),
    ...at(PROPS.cards, 236, 27, 0.7, 8),
    ...at(PROPS.die, 272, 27, 0.36, 20),
  ],
});
/** @type {import("../kit/drawing.js").Drawing} */
const TABLE = [
  ["#3a2316", oval(180, 34, 178, 28)],
  ["wood", oval(180, 29, 178, 28)],
  ["#174a3a", oval(180, 28, 168, 23)],
  ["#1f6b4b", oval(180, 28, 120, 17)],
  ...LOOT,
];

/** @param {keyof typeof PROPS} name */
export const prop = (name) =>
  drawing(INKED[name], PALETTE, { class: "prop", viewBox: "-25 -25 50 50" });

/** @param {Person} person */
export const crowned = (person) => h("span", { class: "wreathed" }, CROWN, likeness(person));

/** The first sits in the middle, and the others to each side in turn.
 * @param {{ person: Person, leads: boolean }[]} members */
export function gathering(members) {
  const chairs = Math.min(CHAIRS, Math.max(FEWEST_CHAIRS, members.length));
  const chair = (/** @type {unknown} */ _, /** @type {number} */ n) => {
    const { person, leads } = members[n] ?? {};
    const side = Math.ceil(n / 2) * (n % 2 ? -1 : 1) + (chairs % 2 ? 0 : 0.5);
    return h(
      "span",
      { class: "chair", vars: { side, drop: side * side } },
      !person ? h("span", { class: "empty-chair" }, "?") : (leads ? crowned : likeness)(person),
    );
  };
  return h(
    "div",
    { class: ["gathering", chairs > 5 && "crowded"], "aria-hidden": true },
    Array.from({ length: chairs }, chair),
    drawing(TABLE, PALETTE, { viewBox: "0 0 360 64" }),
  );
}

/** What stands where there is nothing to show yet. @param {keyof typeof PROPS} name @param {string} text */
export const nothingYet = (name, text) => h("p", { class: "nothing-yet" }, prop(name), text);
