/**
 * What the guards see and where they go, and the marks that explain a moment or a warning.
 * @import { Guard, Mark, Moment, Scene } from "../types.js"
 * @import { GuardView, PlacementView } from "../wire.js"
 */

import { h } from "../../../core/dom.js";
import { border, centre, corner, laid, on, outlines, STEPS, through } from "./geometry.js";

import { signAt } from "./ground.js";

const WIDE_EYED = ["alert", "pursuing", "returning"];

/** The hexes that a guard sees, lit from their lantern. @param {Guard} guard @param {number[]} dark
 * @param {string} [picture] Names the drawing, if the page has several. */
export function cone({ number, hex, facing, status, sees }, dark, picture = "keep") {
  const lit = sees.filter((one) => !dark.includes(one));
  if (!lit.length) return null;
  const [cx, cy] = centre(hex);
  const sides = WIDE_EYED.includes(status) ? [facing - 1, facing, facing + 1] : [facing];
  const wedges = sides
    .filter((side) => lit.includes(hex + STEPS[(side + 6) % 6]))
    .map((side) => `M${cx} ${cy}L${corner(hex, side)}L${corner(hex, side + 1)}z`);
  let end = hex;
  while (lit.includes(end + STEPS[facing])) end += STEPS[facing];
  const beam = end !== hex && `M${cx} ${cy}L${corner(end, facing)}L${corner(end, facing + 1)}z`;
  const id = `${picture}-lantern-${number}`;
  return h(
    "g",
    { key: `${number} ${hex} ${facing} ${status}`, class: ["cone", status] },
    h(
      "radialGradient",
      { id, gradientUnits: "userSpaceOnUse", cx, cy, r: 75 },
      h("stop", { offset: 0.05 }),
      h("stop", { offset: 0.4 }),
      h("stop", { offset: 1 }),
    ),
    h("path", { d: outlines(lit) + wedges.join(""), fill: `url(#${id})` }),
    beam && h("path", { d: beam, fill: `url(#${id})` }),
    h("path", { class: "rim", d: border(lit) }),
  );
}

/** @param {Scene} scene @param {PlacementView} tile @param {GuardView["kind"]} kind */
export function route({ cards }, tile, kind) {
  const hexes = laid(tile, cards[tile.side].facts[kind]);
  return `${through(hexes)}${kind === "patrolling" ? "" : "z"}`;
}

/** A line through some hexes, with a head that stops short of the last one's centre.
 * @param {number[]} hexes @param {string} look */
export function arrow(hexes, look) {
  const way = hexes.filter((hex, n) => hex !== hexes[n - 1]).map(centre);
  if (way.length < 2) return null;
  const [[x0, y0], [x, y]] = way.slice(-2);
  const angle = Math.atan2(y - y0, x - x0);
  const tip = [x - 3 * Math.cos(angle), y - 3 * Math.sin(angle)];
  const barb = (/** @type {number} */ turn) =>
    `M${tip}l${-4.5 * Math.cos(angle + turn)} ${-4.5 * Math.sin(angle + turn)}`;
  const d = `M${[...way.slice(0, -1), tip].join("L")}${barb(0.6)}${barb(-0.6)}`;
  return h("g", { key: d, class: look }, h("path", { class: "casing", d }), h("path", { d }));
}

/** The guards' rounds, their next steps, and where they will look after them. @param {Scene} scene */
export function forecast(scene) {
  const { watch, gazes, layout, shields } = scene.public;
  const onRounds = shields.length
    ? [...watch.guards, /** @type {const} */ ({ kind: "wandering", tile: 0 })]
    : watch.guards;
  const soon = gazes.flatMap((gaze) => gaze.next_sees).filter((hex) => !watch.dark.includes(hex));
  return h(
    "g",
    { class: "forecast" },
    h("path", {
      class: "route",
      d: onRounds.map(({ kind, tile }) => route(scene, layout[tile], kind)).join(""),
    }),
    h("path", { key: `${soon}`, class: "soon", d: outlines(new Set(soon), 7.6) }),
    gazes.map(({ next_walk, next_hex }, number) => {
      const { hex, status } = watch.guards[number];
      const way = next_walk?.length ? next_walk : [hex, next_hex];
      // A guard on their rounds goes the way that they face.
      if (status === "returning") return arrow(way, "next-step");
      return status === "pursuing" && arrow(way, "run");
    }),
  );
}

/** @param {Mark} mark */
export function mark({ kind, hexes }) {
  const key = `${kind} ${hexes}`;
  if (kind === "run") return arrow(hexes, "run");
  if (kind === "look") return h("path", { key, class: "look", d: through(hexes) });
  if (kind === "ear")
    return h(
      "g",
      { key, ...on(hexes[0]) },
      h("g", { class: "body ear" }, signAt("heard", 10, [-9, -9])),
    );
  const rings = kind === "noise" ? [12, 20, 28] : [11.5];
  return h(
    "g",
    { key, class: kind, ...on(hexes[0]) },
    rings.map((r, order) => h("circle", { r, vars: { order } })),
  );
}

/** For a caught player: where the others may be, by the cards that they have played. @param {Scene} scene */
export const whereabouts = (scene) =>
  (scene.private?.watching ?? []).map(({ seat, hexes, odds }, n) =>
    h(
      "g",
      { key: seat, class: ["whereabouts", `seat-${seat}`] },
      hexes.map((hex, place) => {
        const [x, y] = centre(hex);
        const r = 1.8 + 5 * Math.sqrt(odds[place] / Math.max(...odds));
        // Discs for one thief and diamonds for the other.
        const d = n ? `M${x - r} ${y}l${r} ${-r} ${r} ${r} ${-r} ${r}z` : null;
        return d ? h("path", { d }) : h("circle", { cx: x, cy: y, r: r * 0.85 });
      }),
    ),
  );
