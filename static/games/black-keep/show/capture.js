/**
 * How a thief came to be caught, a link of the server's chain at a time, with that one guard on the map.
 * @import { GameEvent } from "../../../core/types.js"
 * @import { Beat } from "../../../kit/director.js"
 * @import { Mark, Moment } from "../types.js"
 * @import { Link } from "../wire.js"
 */

import { readingTime } from "./timing.js";

/** @type {Record<string, string>} */
const SOUNDS = { noise: "clatter", sighting: "alarm", catch: "chains" };

/** @param {GameEvent} capture @param {number} index @returns {Moment} */
export function lookBack(capture, index) {
  /** @type {Link[]} */
  const chain = capture.chain;
  const link = chain[index];
  const { kind, guard_hex: hex, facing, status, sees, path, seats, card } = link;
  const place = link.hex;
  /** @type {Moment} */
  const moment = {
    past: { turn: link.turn, phase: link.phase },
    guards: [{ ...capture.guard, tile: 0, hex, facing, status, sees, walked: path }],
    markers: [],
    dark: [],
    rocks: [],
    trails: [],
    // One framing for the whole chain, so that the eye can follow it.
    focus: chain.flatMap((one) => [
      one.guard_hex,
      ...one.path,
      ...(one.hex === null ? [] : [one.hex]),
    ]),
    marks: [
      {
        kind: "run",
        hexes: kind === "catch" && capture.chase.length > path.length ? capture.chase : path,
      },
      ...marksOf(link),
    ],
    cards: card ? seats.map((seat) => ({ seat, card })) : [],
  };
  if (place === null) return moment;
  for (const seat of seats) {
    if (kind === "sighting") moment.trails[seat] = [place];
    if (kind === "marker")
      moment.markers[seat] = { hex: place, why: card === "rest" ? "resting" : "decoy" };
  }
  if (kind !== "catch") return moment;
  moment.trails[capture.seat] = capture.trail;
  return { ...moment, caught: [capture.seat] };
}

/** Where a thief's own noise was made is secret, so only the hearing is shown.
 * @param {number | null} hex @param {number} guard @returns {Mark[]} */
export const noiseAt = (hex, guard) => [
  { kind: "ear", hexes: [guard] },
  ...(hex === null ? [] : [/** @type {Mark} */ ({ kind: "noise", hexes: [hex] })]),
];

/** @param {Link} link @returns {Mark[]} */
function marksOf({ kind, hex, guard_hex: guard }) {
  if (kind === "noise") return noiseAt(hex, guard);
  if (kind === "catch") return [];
  if (hex === null) return [{ kind: "spot", hexes: [guard] }];
  return [
    { kind: "look", hexes: [guard, hex] },
    { kind: "spot", hexes: [hex] },
  ];
}

/** @param {GameEvent} capture @returns {Beat[]} */
export const chainOf = (capture) =>
  (capture.chain ?? []).map((/** @type {Link} */ link, /** @type {number} */ index) => ({
    caption: { kind: "link", text: link.text, message: link.message, seq: capture.seq },
    ms: readingTime(link.text) + 800,
    sound: SOUNDS[link.kind] ?? "steps",
    picture: lookBack(capture, index),
  }));
