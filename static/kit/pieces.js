/**
 * Counters, coins, chips and stamps.
 * @import { Child, Props } from "../core/dom.js"
 * @import { Scene } from "../core/scene.js"
 */

import { dialog } from "../core/controls.js";
import { h } from "../core/dom.js";
import { snug } from "./snug.js";
import { COIN } from "./symbols.js";

const MOST_COINS = 12;

/** A symbol and its number. @param {Child} symbol @param {number} value @param {Props} [props] */
export const amount = (symbol, value, props = {}) =>
  h(
    "span",
    { ...props, class: ["amount", props.class] },
    symbol,
    h("b", { key: value }, `${value}`.replace("-", "−")),
  );

/** An amount that things fly to and from, and that changes as they land.
 * @param {Scene} scene @param {string} place @param {string} name @param {number} value @param {Child} symbol */
export const counter = (scene, place, name, value, symbol) =>
  amount(symbol, scene.count(place, name, value), {
    class: "counter",
    "data-place": `${place}/${name}`,
  });

/** A heap that grows with the sum. @param {number} count @param {Child} [coin] */
export const coins = (count, coin = COIN) =>
  h(
    "span",
    { class: "coins", "aria-hidden": true },
    Array.from({ length: Math.min(Math.max(0, count || 0), MOST_COINS) }, () => coin),
  );

/** Something that there is no room for, which opens with one tap.
 * @template {Scene} S @param {S} scene @param {Child} symbol @param {string} label
 * @param {(scene: S) => Child} draw @param {Props & { title?: string }} [props] */
export const chip = (scene, symbol, label, draw, { title = label, ...props } = {}) =>
  h(
    "button",
    {
      type: "button",
      "aria-haspopup": "dialog",
      ...props,
      class: ["chip", props.class],
      onclick: () => sheet(scene, title, draw),
    },
    symbol,
    snug(label),
  );

/** A sheet over the table, which follows the game while it is open.
 * @template {Scene} S @param {S} scene @param {string} title @param {(scene: S) => Child} draw */
export const sheet = (scene, title, draw) =>
  dialog(title, () => h("div", { class: "kit stack" }, draw(scene.current)));

/** A verdict, slammed onto whatever holds it. @param {string} word @param {"good" | "bad"} [tone] */
export const stamp = (word, tone = "bad") => h("span", { key: word, class: ["stamp", tone] }, word);
