/**
 * @import { Private, Public } from "./wire.js"
 * @typedef {import("../../core/scene.js").Scene<Public, Private>} Scene
 */

export {};
