/**
 * The rooms: masonry, floors, furniture and torches. They are drawn once for a layout, on a layer
 * of their own, so that nothing that moves repaints them.
 * @import { Drawing } from "../../../kit/drawing.js"
 * @import { Card } from "../../../core/types.js"
 * @import { Point, Scene } from "../types.js"
 * @import { PlacementView } from "../wire.js"
 */

import { h } from "../../../core/dom.js";
import { t } from "../../../core/words.js";
import { drawing } from "../../../kit/drawing.js";
import { PALETTE } from "../art/palette.js";
import { ROOMS, TORCH } from "../art/rooms.js";
import { SIGNS } from "../art/symbols.js";
import {
  border,
  centre,
  laid,
  offset,
  on,
  outlines,
  SIDES,
  through,
  tileCentre,
  tileOutline,
} from "./geometry.js";

/** From a tile's centre to a torch, which hangs on one of the half hexes in each edge. */
const TO_A_TORCH = { bearing: 14.5, far: 59 };
const LITTERED_ONE_IN = 5;

export const ABOUT = {
  wall: `${t("Wall")}\n${t("It stops feet and eyes, but not noise.")}`,
  special: `${t("Special Hex")}\n${t("A Rope Arrow gets you in, and any move gets you out. Guards walk through it, and see into it but not past it.")}`,
  vault: `${t("The vault")}\n${t("Stop here to take your Treasure.")}`,
};

/** A drawing on the map. @param {Drawing} layers @param {number} size @param {Point} [at]
 * @param {string} [viewBox] */
export const placed = (layers, size, [x, y] = [0, 0], viewBox = "-24 -24 48 48") =>
  drawing(layers, PALETTE, {
    viewBox,
    x: x - size / 2,
    y: y - size / 2,
    width: size,
    height: size,
  });

/** @param {string} name @param {number} size @param {Point} [at] */
export const signAt = (name, size, at) => placed(SIGNS[name], size, at, "-1 -1 26 26");

/** An old catalog names no pictures. @param {Card} side */
export const roomNameOf = ({ picture, key }) => picture ?? (key in ROOMS ? key : "great-hall");

/** Every hex that is not a wall. @param {Record<string, Card>} cards @param {PlacementView[]} tiles */
export const floorOf = (cards, tiles) =>
  tiles.flatMap((tile) => {
    const { floor, special } = cards[tile.side].facts;
    return laid(tile, [...floor, ...special]);
  });

/** @param {string} id @param {[number, number, Drawing]} paving */
const pattern = (id, [width, height, layers]) =>
  h(
    "pattern",
    { id, width, height, patternUnits: "userSpaceOnUse" },
    drawing(layers, {}, { viewBox: `0 0 ${width} ${height}`, width, height }),
  );

/** The fills that every drawing of the keep on the page refers to. */
export const PAINTS = h(
  "svg",
  { class: "paints", "aria-hidden": true },
  Object.entries(ROOMS).map(([name, { paving }]) => pattern(`paving-${name}`, paving)),
  pattern("masonry", [
    10,
    7,
    [
      ["#0f0e13", "M0 0H10V7H0Z"],
      ["#1b1a20", "M2.4 .5H9.6V3.2H2.4ZM0 4H6.6V6.7H0Z"],
      ["#17161c", "M0 .5H1.6V3.2H0ZM7.4 4H10V6.7H7.4Z"],
    ],
  ]),
  h(
    "radialGradient",
    { id: "torchlight" },
    h("stop", { offset: 0, "stop-color": "#ff9d3c", "stop-opacity": 0.5 }),
    h("stop", { offset: 0.35, "stop-color": "#ff8a2a", "stop-opacity": 0.17 }),
    h("stop", { offset: 1, "stop-color": "#ff8a2a", "stop-opacity": 0 }),
  ),
  h("clipPath", { id: "portrait" }, h("circle", { r: 6.6 })),
);

/** @param {Scene} scene @param {PlacementView[]} tiles @param {string} [name] Of this drawing. */
export function ground(scene, tiles, name = "keep") {
  const drawn = scene.remember(`ground of the ${name}`, () => ({ layout: "", picture: h("g") }));
  const layout = JSON.stringify(tiles);
  if (drawn.layout !== layout)
    Object.assign(drawn, { layout, picture: rooms(scene.cards, tiles, `${name}-floor`) });
  return drawn.picture;
}

/** @param {Record<string, Card>} cards @param {PlacementView[]} tiles @param {string} id */
function rooms(cards, tiles, id) {
  const shell = tiles.map(({ slot }) => tileOutline(slot, 4)).join("");
  const open = floorOf(cards, tiles);
  const torches = tiles.flatMap(({ slot }) =>
    SIDES.map((side) =>
      offset(centre(tileCentre(slot)), 60 * side + TO_A_TORCH.bearing, TO_A_TORCH.far),
    ),
  );
  return h(
    "g",
    { class: "rooms" },
    h("path", { class: "battlements", d: shell }),
    h("path", { class: "masonry", d: shell, "data-explain": ABOUT.wall }),
    tiles.map((tile) => floor(cards[tile.side], tile)),
    h("path", { class: "gloom", d: outlines(open, 10.05) }),
    h("clipPath", { id }, h("path", { d: outlines(open, 10.05) })),
    h(
      "g",
      { "clip-path": `url(#${id})` },
      torches.map(([cx, cy]) => h("circle", { class: "torchlight", cx, cy, r: 30 })),
    ),
    h("path", { class: "joints", d: outlines(open) }),
    h("path", { class: "wall-foot", d: border(open) }),
    h("path", { class: "wall-top", d: border(open) }),
    tiles.map((tile) => furniture(cards[tile.side], tile)),
    torches.map(([cx, cy]) => h("circle", { class: "torchlight", cx, cy, r: 7 })),
    torches.map((at) => placed(TORCH, 13, at)),
    tiles.some(({ slot }) => slot === null) &&
      h(
        "g",
        { class: "vault", "data-explain": ABOUT.vault },
        h("circle", { class: "torchlight", r: 24 }),
        h("path", { d: outlines([0], 8.6) }),
        signAt("treasure", 12),
      ),
  );
}

/** @param {Card} side @param {PlacementView} tile */
function floor(side, tile) {
  const { floor, special, patrolling, wandering } = side.facts;
  const { colour, litter, runner } = ROOMS[roomNameOf(side)];
  const d = outlines(laid(tile, [...floor, ...special]), 10.05);
  const walked = [...patrolling, ...wandering];
  const littered = floor.filter(
    (/** @type {number} */ hex, /** @type {number} */ n) =>
      !walked.includes(hex) && n % LITTERED_ONE_IN < 2,
  );
  return h(
    "g",
    { class: "floor" },
    h("path", { d, fill: colour }),
    h("path", { d, fill: `url(#paving-${roomNameOf(side)})` }),
    runner && h("path", { class: "runner", d: through(laid(tile, patrolling)), stroke: runner }),
    laid(tile, littered).map((hex, n) => placed(litter[n % litter.length], 20, centre(hex))),
  );
}

/** @param {Card} side @param {PlacementView} tile */
function furniture(side, tile) {
  const { furniture, special } = ROOMS[roomNameOf(side)];
  const block = (/** @type {number} */ hex, /** @type {number} */ n) =>
    h(
      "g",
      { class: "furniture", ...on(hex), "data-explain": ABOUT.wall },
      placed(furniture[n % furniture.length], 19),
    );
  const door = (/** @type {number} */ hex) =>
    h(
      "g",
      { class: "special", ...on(hex), "data-explain": ABOUT.special },
      h("path", { d: outlines([0], 8.8) }),
      placed(special, 16),
    );
  return [laid(tile, side.facts.walls).map(block), laid(tile, side.facts.special).map(door)];
}
