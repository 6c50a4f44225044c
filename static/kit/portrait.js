/** A player's face, on their seat's colour. */

import { h } from "../core/dom.js";
import { tc } from "../core/words.js";
import { drawing } from "./drawing.js";
import { PALETTE, PORTRAITS } from "./portraits.js";

/** @type {Record<string, import("./drawing.js").Drawing>} */
const FACES = PORTRAITS;
export const PORTRAIT_NAMES = Object.keys(FACES);

/** @type {Record<string, string>} */
export const ANIMALS = {
  magpie: tc("portrait", "Magpie"),
  ferret: tc("portrait", "Ferret"),
  jackdaw: tc("portrait", "Jackdaw"),
  stoat: tc("portrait", "Stoat"),
  raccoon: tc("portrait", "Raccoon"),
  cuckoo: tc("portrait", "Cuckoo"),
  weasel: tc("portrait", "Weasel"),
  skua: tc("portrait", "Skua"),
  fox: tc("portrait", "Fox"),
  cat: tc("portrait", "Cat"),
  owl: tc("portrait", "Owl"),
  rat: tc("portrait", "Rat"),
  badger: tc("portrait", "Badger"),
  toad: tc("portrait", "Toad"),
  wolf: tc("portrait", "Wolf"),
  hare: tc("portrait", "Hare"),
};

/** @param {string | undefined} name @param {number} seat */
export const face = (name, seat) =>
  h(
    "span",
    { key: seat, class: ["token", `seat-${seat}`], "aria-hidden": true },
    drawing(FACES[name ?? ""] ?? FACES[PORTRAIT_NAMES[seat]], PALETTE),
  );

/** @param {{ portrait?: string }[]} seats @param {number} seat */
export const portrait = (seats, seat) => face(seats[seat].portrait, seat);
