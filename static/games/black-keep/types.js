/**
 * A hex is one number: see geometry.js.
 *
 * @import { Private, Public } from "./wire.js"
 * @typedef {import("../../core/scene.js").Scene<Public, Private>} Scene
 * @typedef {[x: number, y: number]} Point
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 */

export {};
