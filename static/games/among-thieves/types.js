/**
 * @typedef {import("./wire.js").DeckView} Deck
 * @typedef {import("./wire.js").Screen} Screen
 * @typedef {import("./wire.js").Public} Public
 * @typedef {import("../../core/scene.js").Scene<Public, import("./wire.js").Private>} Scene
 * @typedef {"honorable" | "dishonorable"} Side
 *
 * @typedef {object} Tale How much of a heist has been told.
 * @property {number[]} team
 * @property {Record<number, Side>} sides The discs that are face up.
 * @property {number[]} sworn
 * @property {string[]} cards
 * @property {number} bonus What events have done to the payout.
 * @property {Hit} [event] The event card that is being read.
 * @property {{ multiplier: number, total: number, seats: number[] }} [reward]
 *
 * @typedef {{ card: string, seats?: number[] }} Hit An event card, and whom it hit if that is known.
 * @typedef {{ card: string | null, counts: { isk: number, stash: string[] }[], out: number[] }} Reckoning
 * @typedef {{ tale?: Tale, reckoning?: Reckoning }} Picture
 */

export {};
