/**
 * Ways to build a drawing from parts. A part is drawn round the origin, and then put in its place.
 * @import { Drawing } from "../drawing.js"
 */

const OUTLINE = 0.9;
/** A coloured line this wide is a thing, such as a rope or an arm, and not a marking. */
const SOLID_LINE = 1.5;
const UNLINED = ["ink", "shade", "shine", "glow", "white"];

/** @param {number} x @param {number} y @param {number} wide @param {number} [tall] Both are radii. */
export const oval = (x, y, wide, tall = wide) =>
  `M${x - wide} ${y}a${wide} ${tall} 0 0 0 ${2 * wide} 0a${wide} ${tall} 0 0 0 ${-2 * wide} 0Z`;

/** @param {number} radius @param {...number} centres An x and a y for each. */
export const dots = (radius, ...centres) =>
  centres.map((x, n) => (n % 2 ? "" : oval(x, centres[n + 1], radius))).join("");

/** @param {number} x @param {number} y @param {number} points @param {number} outer @param {number} inner */
export function star(x, y, points, outer, inner) {
  const corners = Array.from({ length: 2 * points }, (_, n) => {
    const [angle, reach] = [(n * Math.PI) / points, n % 2 ? inner : outer];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)].map((at) => at.toFixed(1));
  });
  return `M${corners.join(" ")}Z`;
}

/** @param {Drawing} part @param {string} move @returns {Drawing} */
const moved = (part, move) =>
  part.map(([paint, path, width, earlier = ""]) => [paint, path, width, move + earlier]);

/** @param {Drawing} part @param {number} x @param {number} y
 * @param {number} [size] Below zero, the part faces the other way. @param {number} [turn] In degrees. */
export const at = (part, x, y, size = 1, turn = 0) =>
  moved(part, `translate(${x} ${y})rotate(${turn})scale(${size} ${Math.abs(size)})`);

/** A part and its mirror image. @param {Drawing} part @param {number} [axis] */
export const pair = (part, axis = 24) => [...part, ...at(part, 2 * axis, 0, -1)];

/** @param {Drawing} part @param {Record<string, string>} paints New for old. @returns {Drawing} */
export const repainted = (part, paints) =>
  part.map(([paint, ...rest]) => [paints[paint] ?? paint, ...rest]);

const sizeAfter = (move = "") =>
  [...move.matchAll(/scale\(\S+ (.+?)\)/g)].reduce((size, match) => size * Number(match[1]), 1);

/** Goes round every coloured thing with a pen. @param {Drawing} layers @returns {Drawing} */
const inked = (layers) =>
  layers.flatMap((layer) => {
    const [paint, path, width, move] = layer;
    if (UNLINED.includes(paint) || (width && width < SOLID_LINE)) return [layer];
    // A part that is shrunk keeps some of the pen's weight.
    const pen = OUTLINE / Math.sqrt(sizeAfter(move));
    return width
      ? [["ink", path, width + 2 * pen, move], layer]
      : [layer, ["ink", path, pen, move]];
  });

/** @param {Record<string, Drawing>} drawings */
export const allInked = (drawings) =>
  Object.fromEntries(Object.entries(drawings).map(([name, layers]) => [name, inked(layers)]));
