/**
 * @typedef {import("./wire.js").ThiefView} Thief
 * @typedef {import("./wire.js").DrawView} Draw
 * @typedef {import("./wire.js").SceneView} Staged
 * @typedef {import("./wire.js").Public} Public
 * @typedef {import("../../core/scene.js").Scene<Public, import("./wire.js").Private>} Scene
 */

export {};
