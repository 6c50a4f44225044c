/**
 * Where hexes are drawn. The server numbers a hex `q * 64 + r`, in axial coordinates from the vault.
 * @import { Box, Point } from "../types.js"
 * @import { PlacementView } from "../wire.js"
 */

export const RADIUS = 10;
export const HEIGHT = RADIUS * Math.sqrt(3);
const TILES_APART = 7;
/** Clockwise from north. */
export const STEPS = [-1, 63, 64, 1, -63, -64];
export const SIDES = [0, 1, 2, 3, 4, 5];

/** @param {number} hex */
function axial(hex) {
  const q = Math.round(hex / 64);
  return [q, hex - 64 * q];
}

/** @param {number} hex @returns {Point} */
export function centre(hex) {
  const [q, r] = axial(hex);
  return [1.5 * RADIUS * q, Math.round(HEIGHT * (r + q / 2) * 100) / 100];
}

/** In steps, walls aside. @param {number} from @param {number} to */
export function distance(from, to) {
  const [q, r] = axial(to - from);
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** @param {number | null} slot */
export const tileCentre = (slot) => (slot === null ? 0 : TILES_APART * STEPS[slot]);

/** A tile's own hexes, as the tile lies. @param {PlacementView} tile @param {number[]} offsets */
export const laid = ({ slot, turns }, offsets) =>
  offsets.map((offset) => {
    let [q, r] = axial(offset);
    for (let turn = 0; turn < turns; turn++) [q, r] = [-r, q + r];
    return tileCentre(slot) + 64 * q + r;
  });

/** One path for many hexes, which keeps the drawing small. @param {Iterable<number>} hexes */
export function outlines(hexes, radius = RADIUS) {
  const [across, down] = [radius / 2, ((radius * HEIGHT) / RADIUS / 2).toFixed(2)];
  const shape = `m${-radius} 0l${across} -${down}h${radius}l${across} ${down}l${-across} ${down}h${-radius}z`;
  return [...hexes].map((hex) => `M${centre(hex)}${shape}`).join("");
}

/** The border of a group of hexes, without the lines between them. @param {Iterable<number>} hexes */
export function border(hexes) {
  const group = new Set(hexes);
  const edges = (/** @type {number} */ hex) =>
    SIDES.filter((side) => !group.has(hex + STEPS[side])).map(
      (side) => `M${corner(hex, side)}L${corner(hex, side + 1)}`,
    );
  return [...group].flatMap(edges).join("");
}

/** The corner that comes before a side, going clockwise. @param {number} hex @param {number} side */
export const corner = (hex, side) => offset(centre(hex), 60 * side - 30, RADIUS);

/** @param {Point} from @param {number} bearing In degrees from north. @param {number} far @returns {Point} */
export function offset([x, y], bearing, far) {
  const angle = (bearing * Math.PI) / 180;
  return [+(x + far * Math.sin(angle)).toFixed(2), +(y - far * Math.cos(angle)).toFixed(2)];
}

/** @param {number | null} slot @param {number} [wider] */
export const tileOutline = (slot, wider = 0) =>
  outlines([tileCentre(slot)], TILES_APART * RADIUS + wider);

/** @param {number[]} hexes @param {number} [aside] Keeps lines over the same hexes apart. */
export const through = (hexes, aside = 0) =>
  hexes.map((hex, n) => `${n ? "L" : "M"}${centre(hex).map((part) => part + aside)}`).join("");

/** @param {number} hex */
export const on = (hex) => ({ transform: `translate(${centre(hex)})` });

/** A hex and its six neighbours. @param {number} hex */
export const around = (hex) => [hex, ...STEPS.map((step) => hex + step)];

/** @param {number[]} hexes @param {Point} point */
export function nearest(hexes, [x, y]) {
  const away = (/** @type {number} */ hex) => Math.hypot(centre(hex)[0] - x, centre(hex)[1] - y);
  return hexes.reduce((best, hex) => (away(hex) < away(best) ? hex : best));
}

/** @param {number[]} hexes @param {Point} [margin] Round their centres. @returns {Box} */
export function boxOf(hexes, [across, down] = [RADIUS + 0.5, HEIGHT / 2 + 0.5]) {
  const [xs, ys] = [0, 1].map((axis) => hexes.map((hex) => centre(hex)[axis]));
  const [left, top] = [Math.min(...xs) - across, Math.min(...ys) - down];
  return [left, top, Math.max(...xs) + across - left, Math.max(...ys) + down - top];
}

/** @param {(number | null)[]} slots */
export const boxOfTiles = (slots) => boxOf(slots.map(tileCentre), [78, 69]);
