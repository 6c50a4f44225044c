/**
 * Cards. One fills whatever box it is given, and shows as much as fits: a picture, a name, a line
 * of icons, and at last its whole text.
 * @import { Child, Props } from "../core/dom.js"
 * @import { Scene } from "../core/scene.js"
 * @import { Drawing, Palette } from "./drawing.js"
 *
 * @typedef {{ name: string, picture: Child, icons: Child, text: Child, explain: string, look?: string }} Face
 * @typedef {{ name: string, count?: number | null, sign?: string }} Icon
 */

import { h } from "../core/dom.js";
import { withTerms } from "../core/terms.js";
import { rich } from "../core/words.js";
import { drawing } from "./drawing.js";
import { snug } from "./snug.js";

const MOST_IN_A_COLUMN = 5;
/** @type {Record<string, string>} */
const SIGNS = { "-": "−", "×": "× " };

/** @param {Drawing} layers @param {Palette} palette Its `ground`, if it has one, lies behind.
 * @param {string} [look] A class that colours it. @param {Child} [badge] */
export const picture = (layers, palette, look, badge) =>
  h(
    "span",
    { class: ["picture", look], vars: palette.ground ? { tint: palette.ground } : {} },
    drawing(layers, palette),
    badge,
  );

/** @param {string} sign @param {Icon["count"]} count @param {Child} symbol @returns {Child} */
function amountOf(sign, count, symbol) {
  // Translators: on a small card, before an icon. As short as can be.
  if (sign === "?" && count === 0) return rich("if no {symbol}", { symbol });
  // Translators: on a small card, before an icon. The number may be empty.
  if (sign === "?") return rich("if {number}{symbol}", { number: count ?? "", symbol });
  const before = SIGNS[sign] ?? sign;
  // Translators: on a small card, before an icon: none of this thing.
  if (count === 0 && sign !== "×") return [before, rich("no {symbol}", { symbol })];
  return [`${before}${count ?? ""}`, symbol];
}

/** Amounts are icons. A condition stays on one line with what it rules, if there is room.
 * @param {Icon[]} icons @param {(name: string) => Child} symbolOf It may give a word instead. */
export function iconLine(icons, symbolOf) {
  /** @type {Child[][]} */
  const clauses = [];
  icons.forEach(({ name, count, sign = "" }, n) => {
    if (!n || (count === null && sign !== "×" && icons[n - 1].count)) clauses.push([]);
    clauses.at(-1)?.push(h("span", { class: "amount" }, amountOf(sign, count, symbolOf(name))));
  });
  return clauses.map((clause) => h("span", { class: "clause" }, clause));
}

/** @param {Face} face @param {Props} [props] */
const front = ({ name, picture, icons, text }, props) =>
  h(
    "span",
    { ...props, class: "front" },
    picture,
    snug(name, "card-name"),
    h("span", { class: "card-icons", "aria-hidden": true }, snug(icons)),
    h("span", { class: "card-text" }, text),
  );

/** @param {Scene} scene @param {Face} face @param {Props & { ref?: string | null }} [props]
 * @param {...Child} marks What is pinned to it. */
export const card = (scene, face, { ref = null, ...props } = {}, ...marks) =>
  scene.piece(
    ref,
    { explain: face.explain, ...props, class: ["card", face.look, props.class] },
    // A small card shows only its picture, and must keep its name.
    front(face, { role: "img", "aria-label": face.name }),
    marks,
  );

/** A card that is only to be looked at. @param {Face} face @param {Props} [props] @param {...Child} marks */
export const shownCard = (face, props = {}, ...marks) =>
  h("span", { ...props, class: ["card", face.look, props.class] }, front(face), marks);

/** A card with its whole text, however little room there is. @param {Face} face @param {Props} [props] */
export const closeUp = (face, props = {}) =>
  h(
    "div",
    { key: face.name, ...props, class: ["close-up", face.look, props.class] },
    front({ ...face, text: withTerms(face.text) }),
  );

/** @param {Props} [props] @param {...Child} children */
export const cardBack = (props = {}, ...children) =>
  h("span", { ...props, class: ["card-back", props.class] }, children);

/** @param {Child[]} cards @param {Props} [props] */
export const hand = (cards, props = {}) =>
  h(
    "div",
    { ...props, class: "hand", vars: { rows: Math.min(cards.length, MOST_IN_A_COLUMN) } },
    cards,
  );

/** Keys that stay with their cards while others come and go. @param {string[]} keys */
export const distinct = (keys) =>
  keys.map((key, place) => `${key}.${keys.slice(0, place).filter((one) => one === key).length}`);
