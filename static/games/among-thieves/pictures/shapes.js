/**
 * The three ways in which a sign outlines a shape. Each gives layers to spread into a drawing.
 * @import { Drawing } from "../../../kit/drawing.js"
 *
 * @typedef {(paint: string, path: string, width?: number) => Drawing} Shape
 */

/** @type {Shape} A dim pane, through which the layers below show. */
export const glass = (paint, path, width = 2) => [
  ["dim", path],
  [paint, path, width],
];

/** @type {Shape} A dim pane that hides the layers below. */
export const solid = (paint, path, width = 2) => [["dark", path], ...glass(paint, path, width)];

/** @type {Shape} An opening down to the dark ground. */
export const hollow = (paint, path, width = 2) => [
  ["dark", path],
  [paint, path, width],
];
