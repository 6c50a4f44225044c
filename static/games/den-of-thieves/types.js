/**
 * @typedef {import("./wire.js").ThiefView} Thief
 * @typedef {import("./wire.js").DrawView} Draw
 * @typedef {import("./wire.js").SceneView} Staged
 * @typedef {import("./wire.js").Public} Public
 * @typedef {import("../../core/scene.js").Scene<Public, import("./wire.js").Private>} Scene
 * @typedef {import("../../core/dom.js").Child} Child
 *
 * @typedef {object} Step What the stage shows round the story.
 * @property {Child} [head] Where we are. On a phone it stands over the story.
 * @property {Child} [foot] What is in play, and what can be chosen.
 * @property {"most" | "list" | "all" | "show"} [room] How much of a phone's stage it needs, if more than is
 *   left beside the story and the box to write in. A list also needs the width of a phone on its side.
 *
 * @typedef {Pick<Draw, "thief" | "move" | "size" | "cards" | "asks" | "answers"> & Partial<Draw>} Hand
 *   A draw, or as much of one as its events tell.
 *
 * @typedef {object} Picture One moment of a show. It has one of `city`, `score`, `hand` and `card`.
 * @property {Public} [city] The map, with the space `lit` under the lamp.
 * @property {number | null} [lit]
 * @property {(string | null)[]} [score] The Big Score's cards, as far as they are turned over.
 * @property {Hand} [hand]
 * @property {string} [card]
 * @property {number} [seat] Whose portrait stands in for a card.
 * @property {import("../../core/types.js").GameEvent} [told] A passage to read with it.
 * @property {string} [name] A thief's, as they take a bow.
 * @property {boolean} [stakes] Whether the trouble hangs on this draw.
 * @property {[word: string, tone: "good" | "bad"]} [verdict]
 */

export {};
