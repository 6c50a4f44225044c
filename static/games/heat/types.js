/**
 * @typedef {{ card: string, target: number | null, guess: string | null }} Play
 * @typedef {{ money: number, heat: number, after_bill: number, cards: number, record: Play[], last_record: Play[] }} Thief
 * @typedef {{ phase: string, seat: number | null, text: string }} Outcome
 * @typedef {{ heist: number, number: number, plays: Play[], outcomes: Outcome[] }} Stage
 * @typedef {{
 *   heist: number, passes: number, passing_step: number, board: [price: number, slots: number][],
 *   taken: number, price: number, deck: number, thieves: Thief[], last_stage: Stage | null,
 * }} Public
 * @typedef {{
 *   hand: string[], chosen: number | null, play: Play | null,
 *   exchange: { passed: string, received: string, drawn: string } | null,
 * }} Private
 * @typedef {import("../../core/scene.js").Scene<Public, Private>} Scene
 */

export {};
