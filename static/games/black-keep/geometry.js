/**
 * Where hexes are drawn. The server numbers a hex `q * 64 + r`, in axial coordinates from the vault.
 * @import { Box, Point } from "./types.js"
 * @import { PlacementView } from "./wire.js"
 */

const RADIUS = 10;
const HEIGHT = RADIUS * Math.sqrt(3);
const TILES_APART = 7;
/** Clockwise from north. */
const STEPS = [-1, 63, 64, 1, -63, -64];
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

/** @param {number | null} slot */
export const tileOutline = (slot) => outlines([tileCentre(slot)], TILES_APART * RADIUS);

/** @param {number[]} hexes @param {number} [aside] Keeps lines over the same hexes apart. */
export const through = (hexes, aside = 0) =>
  hexes.map((hex, n) => `${n ? "L" : "M"}${centre(hex).map((part) => part + aside)}`).join("");

/** @param {(number | null)[]} slots @returns {Box} */
export function boxAround(slots) {
  const points = [null, ...slots].map((slot) => centre(tileCentre(slot)));
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - 92, Math.min(...ys) - 90];
  return [left, top, Math.max(...xs) + 92 - left, Math.max(...ys) + 90 - top];
}
