/**
 * A gaslit picture for each card of the house deck, under its English name.
 * @import { Child } from "../../../core/dom.js"
 * @import { Card } from "../../../core/types.js"
 * @import { Drawing, Palette } from "../../../kit/drawing.js"
 */

import { allInked, oval } from "../../../kit/art/shapes.js";
import { picture } from "../../../kit/card.js";
import { GOLD } from "./gold.js";
import { HEARTS } from "./hearts.js";
import { LEAVES } from "./leaves.js";
import { PLAIN } from "./plain.js";
import { TONGUES } from "./tongues.js";

/** @type {Palette} */
const PALETTE = {
  ink: "#120f16",
  coal: "#34303f",
  steel: "#93a0ab",
  paper: "#f6ebd0",
  white: "#fffdf6",
  sand: "#cdb083",
  wood: "#7d4e33",
  rust: "#d9742f",
  red: "#c8353f",
  brass: "#e6b043",
  flame: "#ffe48f",
  green: "#43875c",
  blue: "#3a62a0",
  sky: "#8fd6d0",
  plum: "#874a94",
  rose: "#eb9aa2",
  fair: "#f5cfae",
  tan: "#dba571",
  brown: "#b0744a",
  dark: "#86573c",
  shade: "#120f1633",
  shine: "#ffffff66",
  glow: "#ffd9782b",
};

/** The night behind each suit. @type {Record<string, string>} */
const GROUNDS = { gold: "#4d3713", hearts: "#561a2b", leaves: "#173d2e", tongues: "#29275a" };

/** @type {Drawing} */
const GASLIGHT = [24, 20.5, 17].map((reach) => ["glow", oval(24, 24, reach)]);

/** @param {Record<string, Drawing>} drawings */
const lit = (drawings) =>
  allInked(
    Object.fromEntries(
      Object.entries(drawings).map(([name, layers]) => [name, [...GASLIGHT, ...layers]]),
    ),
  );

export const PICTURES = lit({ ...GOLD, ...HEARTS, ...LEAVES, ...TONGUES });
const OF_KIND = lit(PLAIN);

/** Moves and bonuses have no suit, and no picture. @param {Card} card @param {Child} [badge] */
export function pictureOf(card, badge) {
  const [name, { facts }] = [card.picture ?? "", card];
  if (!facts.suit) return null;
  const layers = Object.hasOwn(PICTURES, name) ? PICTURES[name] : OF_KIND[facts.kinds[0]];
  return picture(layers, { ...PALETTE, ground: GROUNDS[facts.suit] }, undefined, badge);
}
