/**
 * Cards, as large as their box allows. When they would be too small to read, they come in pages.
 * @import { Child, Props } from "../../../core/dom.js"
 * @import { Scene } from "../types.js"
 *
 * @typedef {{ least: [number, number], most: [number, number], widest: number, tallest: number }} Shape
 *   Sizes are widths and heights in rem. A card is at most `widest` times as wide as it is high.
 */

import { h, redraw } from "../../../core/dom.js";
import { ICONS, icon } from "../../../core/icons.js";
import { tc } from "../../../core/words.js";
import { boxGauge } from "./room.js";

const GAP = 0.3125;

/** @type {Record<"card" | "fan" | "tile" | "slip" | "page", Shape>} */
export const SHAPES = {
  card: { least: [3.6, 3.7], most: [7.5, 9.5], widest: 1.4, tallest: 1.5 },
  fan: { least: [2.9, 3.7], most: [5.5, 9.5], widest: 1.2, tallest: 1.8 },
  tile: { least: [3.6, 2.75], most: [7, 8.5], widest: 1.6, tallest: 1.5 },
  slip: { least: [4.2, 2.75], most: [26, 6.5], widest: 6, tallest: 1.4 },
  page: { least: [14, 2.75], most: [30, 7.5], widest: 9, tallest: 1 },
};

/** @param {Scene} scene @param {string} name It keeps its page under this. @param {Child[]} cards
 * @param {Shape} [shape] @param {Props} [props] */
export function gallery(scene, name, cards, shape = SHAPES.card, props = {}) {
  const { value: box, after } = boxGauge(scene, name);
  const [columns, rows] = [box.width, box.height].map((size, n) =>
    Math.max(1, Math.floor((size + GAP + 0.01) / (shape.least[n] + GAP))),
  );
  const places = Math.max(2, columns * rows);
  const shown = cards.length > places ? page(scene, name, cards, places - 1) : cards;
  const vars = fit(box, Math.min(cards.length, places), columns, shape);
  return h("div", { key: name, ...props, class: ["gallery", props.class], vars, after }, shown);
}

/** @param {Scene} scene @param {string} name @param {Child[]} cards @param {number} size */
function page(scene, name, cards, size) {
  const turned = scene.remember(`page:${name}`, () => ({ times: 0, of: 0 }));
  if (turned.of !== cards.length) Object.assign(turned, { times: 0, of: cards.length });
  const pages = Math.ceil(cards.length / size);
  const at = turned.times % pages;
  const onclick = () => {
    turned.times = at + 1;
    redraw();
  };
  return [
    ...cards.slice(at * size, (at + 1) * size),
    h(
      "button",
      { key: "more", type: "button", class: "chip more", onclick },
      icon(ICONS.next),
      // Translators: a small button that shows the next page of cards. 6 letters.
      h("span", {}, tc("pages", "More")),
      h("small", {}, `${at + 1}/${pages}`),
    ),
  ];
}

/** The number of columns that gives the largest cards.
 * @param {{ width: number, height: number }} box @param {number} count @param {number} mostColumns
 * @param {Shape} shape */
function fit(box, count, mostColumns, { least, most, widest, tallest }) {
  const share = (/** @type {number} */ size, /** @type {number} */ parts) =>
    (size + GAP) / parts - GAP;
  const ways = Array.from({ length: Math.max(1, Math.min(count, mostColumns)) }, (_, n) => {
    const across = Math.min(most[0], share(box.width, n + 1));
    const down = Math.min(most[1], share(box.height, Math.ceil(count / (n + 1)) || 1));
    const [width, height] = [Math.min(across, down * widest), Math.min(down, across * tallest)];
    return {
      columns: n + 1,
      width,
      height,
      merit: height < least[1] - 0.02 ? height - 99 : width * height,
    };
  });
  const { columns, width, height } = ways.reduce((a, b) => (b.merit >= a.merit ? b : a));
  return { columns, across: `${width}rem`, down: `${height}rem` };
}
