/** A player's face, on their seat's colour. */

import { h } from "../core/dom.js";
import { drawing } from "./drawing.js";
import { PALETTE, PORTRAITS } from "./portraits.js";

/** @type {Record<string, import("./drawing.js").Drawing>} */
const FACES = PORTRAITS;
export const PORTRAIT_NAMES = Object.keys(FACES);

/** @param {string | undefined} name @param {number} seat */
export const face = (name, seat) =>
  h(
    "span",
    { key: seat, class: ["token", `seat-${seat}`], "aria-hidden": true },
    drawing(FACES[name ?? ""] ?? FACES[PORTRAIT_NAMES[seat]], PALETTE),
  );

/** @param {{ portrait?: string }[]} seats @param {number} seat */
export const portrait = (seats, seat) => face(seats[seat].portrait, seat);
