/**
 * Coins, cards and tokens that fly over the table, from the place where they were to where they go.
 *
 * A place is the element whose `data-place` lists it, or else whose `data-ref` it is. `seat:2/money`
 * is preferred to `seat:2` for money. What has no place on the page goes by the middle of the stage.
 * @import { Child } from "../core/dom.js"
 * @import { Transfer } from "./transfers.js"
 *
 * @typedef {Record<string, Child>} Faces How a game's counted things look, by name.
 * @typedef {{ x: number, y: number }} Point
 */

import { build, h } from "../core/dom.js";
import { signed } from "../core/text.js";
import { cardBack } from "./card.js";
import { COIN } from "./symbols.js";

export const FLIGHT_MS = 650;
const MOST_OF_A_KIND = 6;
const STAGGER_MS = 45;
const FLOAT_MS = 1500;
/** In rem: how far under its number a sum floats, still on its own plate, and the next under that. */
const [BELOW, ROW] = [1, 1.5];

/** @type {Faces} */
const COMMON = { money: COIN, cards: cardBack() };

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Transfer[]} transfers @param {Faces} [faces] */
export function fly(transfers, faces = {}) {
  /** The sums that float under each place, so that none covers another. @type {string[]} */
  const floating = [];
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  /** @param {string | undefined} place @param {string} thing @param {number} by @param {Child} face */
  const show = (place, thing, by, face) => {
    const at = find(place, thing);
    if (!at || !place?.startsWith("seat:") || thing === "cards") return;
    const above = floating.filter((other) => other === place).length;
    floating.push(place);
    float({ x: at.x, y: at.y + (BELOW + above * ROW) * rem }, by, face, thing === "money");
  };
  for (const { thing, amount, from, to } of transfers) {
    const face = faces[thing] ?? COMMON[thing];
    if (!face) continue;
    send(face, amount, find(from, thing), find(to, thing));
    show(from, thing, -amount, face);
    show(to, thing, amount, face);
  }
}

/** @param {string | undefined} place @param {string} thing @returns {Point | undefined} */
function find(place, thing) {
  if (!place) return undefined;
  const [exact, whole] = [`${place}/${thing}`, place].map(CSS.escape);
  const selectors = [`[data-place~=${exact}]`, `[data-place~=${whole}]`, `[data-ref=${whole}]`];
  return selectors.map(middleOf).find(Boolean);
}

/** @param {string} selector @returns {Point | undefined} */
function middleOf(selector) {
  const boxes = [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
  const box = boxes.find(({ width, bottom, top }) => width && bottom > 0 && top < innerHeight);
  return box && { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** @param {Child} face @param {number} count @param {Point | undefined} source @param {Point | undefined} target */
function send(face, count, source, target) {
  const middle = middleOf(".frame .stage") ?? middleOf(".board");
  const [from = middle, to = middle] = [source, target];
  if (!from || !to || from === to) return;
  const shown = Math.min(count, MOST_OF_A_KIND);
  for (let n = 0; n < shown; n++) {
    const bend = (n - (shown - 1) / 2) * 14;
    const top = { x: (from.x + to.x) / 2 + bend, y: (from.y + to.y) / 2 - 18 };
    const path = [
      { ...pose(from, 0.7), opacity: 0 },
      { opacity: 1, offset: 0.12 },
      { ...pose(top, 1.3, bend), offset: 0.5 },
      { ...pose(to, 0.8), opacity: 1 },
    ];
    const duration = FLIGHT_MS - (shown - 1) * STAGGER_MS * 0.5;
    animate("flier", face, path, { duration, delay: n * STAGGER_MS, easing: "ease-in-out" });
  }
}

/** The sum, under where it was won or lost. Only of money is more always better.
 * @param {Point} at @param {number} by @param {Child} face @param {boolean} isMoney */
function float(at, by, face, isMoney) {
  const [x, y] = [Math.max(32, Math.min(innerWidth - 32, at.x)), Math.min(innerHeight - 32, at.y)];
  const path = [
    { ...pose({ x, y: y + 6 }, 0.6), opacity: 0 },
    { ...pose({ x, y }, 1), opacity: 1, offset: 0.12 },
    { opacity: 1, offset: 0.8 },
    { ...pose({ x, y: y - 6 }, 1), opacity: 0 },
  ];
  const tone = isMoney ? (by < 0 ? "loss" : "gain") : "";
  const timing = { duration: FLOAT_MS, delay: by > 0 ? FLIGHT_MS : 0 };
  animate(`floater ${tone}`, [signed(by), face], path, timing);
}

/** @param {Point} at @param {number} size */
const pose = ({ x, y }, size, turn = 0) => ({
  transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${size}) rotate(${turn}deg)`,
});

/** @param {string} look @param {Child} face @param {Keyframe[]} path @param {KeyframeAnimationOptions} timing */
function animate(look, face, path, timing) {
  const element = build(h("span", { class: ["kit", look], "aria-hidden": true }, face));
  document.body.append(element);
  element.animate(path, timing).onfinish = () => element.remove();
}
