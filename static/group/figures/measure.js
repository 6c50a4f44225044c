/** One row of a chart: a player, some numbers in words, and the bar that draws them.
 * @import { Child } from "../../core/dom.js" */

import { h } from "../../core/dom.js";
import { colourOf, likeness, nameOf } from "../people.js";

/** @param {import("../home.js").Home} home @param {string} id @param {Child} numbers
 * @param {{ part: number, whole: number, longest: number }} bar @param {Child} [rank] */
export function measure(home, id, numbers, { part, whole, longest }, rank) {
  const person = home.person(id);
  return h(
    "li",
    { key: id, class: ["measure", colourOf(person), id === home.me && "own"] },
    rank,
    likeness(person),
    h("p", {}, h("span", {}, nameOf(person)), h("small", {}, numbers)),
    h(
      "span",
      { class: "track", vars: { share: whole / longest } },
      h("i", { vars: { share: part / whole } }),
    ),
  );
}
