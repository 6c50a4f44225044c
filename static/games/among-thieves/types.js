/**
 * @typedef {{
 *   number: number, heistmaster: number, terms: { events: string[], multiplier: number },
 *   bribes: { payer: number, payee: number, amount: number }[], sworn: number[],
 *   promised_places: number[], team: number[], corporation: string | null, honorable: number[],
 *   dishonorable: number[], cards: string[], events: string[], adjustment: number, payout: number,
 *   reward: number,
 * }} Heist
 * @typedef {{ key: string, name: string, size: number, tier: number | null, isk: number }} Deck
 * @typedef {{ isk: number, stash: string[], disc?: string | null }} Screen
 * @typedef {{
 *   honor: number[], decks: Deck[], team_size: number, heist: Heist, last_heist: Heist | null,
 *   screens: Screen[] | null,
 * }} Public
 * @typedef {import("../../core/scene.js").Scene<Public, Screen>} Scene
 */

export {};
