/**
 * A neon sign for each design of the house pack, under the key of its name.
 * Retired designs keep theirs, since old games still show them.
 * @import { Drawing, Palette } from "../../../kit/drawing.js"
 */

import { CORVID } from "./corvid.js";
import { EVENTS } from "./events.js";
import { LEFLEUR } from "./lefleur.js";
import { MARKS } from "./marks.js";
import { PARAGON } from "./paragon.js";

/** @type {Palette} `dark` hides what lies behind a shape, so it must match the ground. */
export const PALETTE = {
  main: "currentColor",
  light: "#f2f6ff",
  dim: "#ffffff22",
  dark: "#0d1024",
  red: "#ff5468",
};

/** @type {Record<string, Drawing>} */
export const PICTURES = { ...CORVID, ...LEFLEUR, ...PARAGON, ...EVENTS, ...MARKS };
