/**
 * Things that stand over the map at a size of their own: buttons for far choices, pointers to what
 * is out of sight, and the rooms' names. None covers another, a control, a target, or a hex
 * that the window lists in `data-kept-clear`.
 * @import { Props } from "../../../core/dom.js"
 * @import { Box, Point } from "../types.js"
 * @typedef {"choice" | "pointer" | "label"} Kind
 */

import { centre, offset } from "./geometry.js";

const GAP = 3;
/** In pixels: room for a pointer's arrowhead at the window's edge. */
const TIP = 9;
/** How far a pointer may slide along the edge to be clear of others, in its own height. */
const SLIDES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5];

/** Props for a pin. @param {Kind} kind @param {...Point} points A label takes the first that is free. */
export const pin = (kind, ...points) => ({ "data-pin": kind, "data-at": JSON.stringify(points) });

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  [0, 1].every((n) => a[n] < b[n] + b[n + 2] + GAP && b[n] < a[n] + a[n + 2] + GAP);

/** @param {HTMLElement} port @param {(point: Point) => Point} project From the map to the window.
 * @param {number} hexSize In pixels. @param {number[]} targets Hexes to keep clear. */
export function placePins(port, project, hexSize, targets) {
  const frame = port.getBoundingClientRect();
  const room = [frame.width, frame.height];
  /** @type {(at: number[], size: number[]) => Box} */
  const boxAt = ([x, y], [wide, tall]) => [x - wide / 2, y - tall / 2, wide, tall];
  const boxOn = (/** @type {number} */ hex) =>
    boxAt(project(centre(hex)), [hexSize * 0.8, hexSize * 0.8]);
  /** @type {number[]} */
  const keptClear = JSON.parse(port.dataset.keptClear ?? "[]");
  const controls = [...(port.parentElement?.querySelectorAll(".over-the-map") ?? [])];
  /** @type {Box[]} */
  const taken = [
    ...controls.map((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return /** @type {Box} */ ([x - frame.x, y - frame.y, width, height]);
    }),
    ...targets.map(boxOn),
  ];
  const figures = keptClear.map(boxOn);
  controls.forEach((control, n) => {
    control.toggleAttribute(
      "data-in-the-way",
      figures.some((box) => overlap(box, taken[n])),
    );
  });
  const pins = [.../** @type {NodeListOf<HTMLElement>} */ (port.querySelectorAll("[data-pin]"))];
  const sizes = pins.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
  pins.forEach((element, index) => {
    const size = sizes[index];
    const points = JSON.parse(element.dataset.at ?? "").map(project);
    const spots = SPOTS[/** @type {Kind} */ (element.dataset.pin)](points, size, room);
    // A choice stands on its own guard.
    const obstacles = element.dataset.pin === "choice" ? taken : [...taken, ...figures];
    const fits = (/** @type {number[]} */ at) =>
      at.every((part, n) => part >= size[n] / 2 && part <= room[n] - size[n] / 2) &&
      !obstacles.some((box) => overlap(box, boxAt(at, size)));
    const at = spots.find(fits);
    element.style.setProperty("visibility", at ? "visible" : "hidden");
    if (!at) return;
    taken.push(boxAt(at, size));
    const [x, y] = boxAt(at, size);
    const angle = Math.atan2(points[0][1] - at[1], points[0][0] - at[0]);
    // The arrowhead sits where the line to its hex leaves the pin.
    const reach = Math.min(
      ...[Math.cos(angle), Math.sin(angle)].map((d, n) => size[n] / 2 / Math.abs(d)),
    );
    element.style.setProperty("transform", `translate(${Math.round(x)}px, ${Math.round(y)}px)`);
    element.style.setProperty("--angle", `${angle}rad`);
    element.style.setProperty("--reach", `${reach}px`);
    element.toggleAttribute(
      "data-aside",
      Math.hypot(at[0] - points[0][0], at[1] - points[0][1]) > size[0] / 2,
    );
  });
}

/** @param {number[]} point @param {number[]} size @param {number[]} room @param {number} margin */
const within = (point, size, room, margin) =>
  point.map((part, n) =>
    Math.max(size[n] / 2 + margin, Math.min(room[n] - size[n] / 2 - margin, part)),
  );

/** Places round a point, the nearest first. @param {number[]} point @param {number} step @param {number} rings */
const near = ([x, y], step, rings) => [
  [x, y],
  ...Array.from({ length: 12 * rings }, (_, n) =>
    offset([x, y], 30 * n, step * (1 + Math.floor(n / 12))),
  ),
];

/** Where a pin of each kind may stand, in order of preference.
 * @type {Record<Kind, (points: Point[], size: number[], room: number[]) => number[][]>} */
const SPOTS = {
  choice: ([point], size, room) => near(within(point, size, room, GAP), size[0] / 3, 12),

  pointer([point], size, room) {
    if (point.every((part, n) => part >= 0 && part <= room[n])) return [];
    const out = point.map((part, n) => part - room[n] / 2);
    const shrink = Math.min(...out.map((part, n) => room[n] / 2 / Math.abs(part)));
    const edge = out.map((part, n) => room[n] / 2 + part * shrink);
    const along = Math.abs(out[0]) / room[0] > Math.abs(out[1]) / room[1] ? 1 : 0;
    return [TIP, TIP + size[1] + 2 * GAP].flatMap((margin) =>
      SLIDES.map((steps) => {
        const slid = edge.map((part, n) => (n === along ? part + steps * size[1] : part));
        return within(slid, size, room, margin);
      }),
    );
  },

  // The last point is the room's centre. The room in the middle may be named in the corner.
  label(points, size, room) {
    const inSight = (/** @type {Point} */ point) =>
      point.every((part, n) => part >= 0 && part <= room[n]);
    const middle = points[points.length - 1];
    const beyond = (/** @type {Point} */ edge) => {
      const far = Math.hypot(edge[0] - middle[0], edge[1] - middle[1]);
      return edge.map((part, n) => part + (((part - middle[n]) / far) * size[n]) / 2);
    };
    const edges = points.slice(0, -1).filter(inSight).map(beyond);
    const radius = Math.hypot(points[0][0] - middle[0], points[0][1] - middle[1]);
    const central = Math.hypot(middle[0] - room[0] / 2, middle[1] - room[1] / 2) < radius;
    const corner = central ? [[0, room[1]]] : [];
    return [...edges, ...[...edges, ...corner].map((point) => within(point, size, room, GAP))];
  },
};
