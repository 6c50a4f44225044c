/**
 * A picture in pen and wash for each design of the house pack, under the key of its name.
 * @import { Child } from "../../../core/dom.js"
 * @import { Card } from "../../../core/types.js"
 * @import { Palette } from "../../../kit/drawing.js"
 */

import { allInked } from "../../../kit/art/shapes.js";
import { picture } from "../../../kit/card.js";
import { AGENDAS } from "./agendas.js";
import { CHARACTERS } from "./characters.js";
import { DEFENSES } from "./defenses.js";
import { JOBS } from "./jobs.js";
import { PLAIN } from "./plain.js";
import { SCHEMES } from "./schemes.js";
import { TREASURES } from "./treasures.js";

/** @type {Palette} */
const PALETTE = {
  ink: "#211a1e",
  coal: "#433d4b",
  steel: "#9aa3aa",
  paper: "#fbf3de",
  white: "#fffdf6",
  sand: "#cfae78",
  wood: "#855334",
  rust: "#cb6a35",
  red: "#bd3329",
  brass: "#e3ab35",
  flame: "#ffdd6e",
  green: "#4f7f4c",
  blue: "#35608f",
  sky: "#a9dbe0",
  plum: "#77407e",
  fair: "#f5cfae",
  tan: "#dba571",
  brown: "#b0744a",
  dark: "#82543a",
  shade: "#211a1e2b",
  shine: "#ffffff70",
  glow: "#ffdd6e66",
};

/** The wash behind each kind of card, and each type of Scheme. @type {Record<string, string>} */
const GROUNDS = {
  character: "#e9d9b0",
  objective: "#f0cf85",
  defense: "#c3cfd6",
  logistics: "#cbd9b0",
  modifier: "#b9d8d2",
  anytime: "#d9c8e0",
  truth: "#eab5a2",
  treasure: "#7c2b33",
  agenda: "#8496ba",
};

export const PICTURES = allInked({
  ...CHARACTERS,
  ...JOBS,
  ...DEFENSES,
  ...SCHEMES,
  ...TREASURES,
  ...AGENDAS,
});
const OF_KIND = allInked(PLAIN);

/** @param {Card} card @param {Child} [badge] */
export function pictureOf({ key, facts }, badge) {
  const kind = facts.type ?? facts.kind ?? "character";
  const layers = Object.hasOwn(PICTURES, key) ? PICTURES[key] : OF_KIND[kind];
  return picture(layers, { ...PALETTE, ground: GROUNDS[kind] }, undefined, badge);
}
