/**
 * Our art is data: layers of paths, painted from a small palette.
 * @import { Props } from "../core/dom.js"
 *
 * @typedef {[paint: string, path: string, width?: number, transform?: string]} Layer With a width it
 *   is a line with round ends, and otherwise a shape, filled by the even-odd rule.
 * @typedef {Layer[]} Drawing Bottom layer first.
 * @typedef {Record<string, string>} Palette Colours by name. A paint that it lacks is a colour itself.
 */

import { h } from "../core/dom.js";

/** @type {WeakMap<Drawing, import("../core/dom.js").VNode[]>} */
const painted = new WeakMap();

/** @param {Drawing} layers @param {Palette} palette @param {Props} [props] The grid is 48 by 48 unless it has a `viewBox`. */
export function drawing(layers, palette, props = {}) {
  if (!painted.has(layers))
    painted.set(
      layers,
      layers.map(([paint, d, width, transform]) => {
        const colour = palette[paint] ?? paint;
        const line = { fill: "none", stroke: colour, "stroke-width": width };
        return h("path", { d, transform, ...(width ? line : { fill: colour }) });
      }),
    );
  const frame = { viewBox: "0 0 48 48", "aria-hidden": true, ...props };
  const pen = { "fill-rule": "evenodd", "stroke-linecap": "round", "stroke-linejoin": "round" };
  const paths = painted.get(layers) ?? [];
  return h("svg", { ...frame, ...pen, class: ["artwork", props.class] }, ...paths);
}
