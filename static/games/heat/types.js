/**
 * @typedef {import("./wire.js").PlayView} Play
 * @typedef {import("./wire.js").Private} Private
 * @typedef {import("../../core/scene.js").Scene<import("./wire.js").Public, Private>} Scene
 *
 * @typedef {object} Reveal One moment of a Stage's reveal.
 * @property {(Play | null)[]} plays Null while a card is face down.
 * @property {string[]} cards The key of each seat's card.
 * @property {number} price
 * @property {string} [phase]
 * @property {number[]} [acting] The seats whose cards are at work.
 * @property {string} [alarm]
 */

export {};
