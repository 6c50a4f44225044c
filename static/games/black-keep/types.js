/**
 * A hex is one number: see geometry.js.
 *
 * @typedef {"stationary" | "patrolling" | "wandering"} Kind
 * @typedef {{ side: string, slot: number | null, turns: number }} Placement
 * @typedef {{
 *   kind: Kind, tile: number, hex: number, facing: number, status: string, target: number | null,
 * }} Guard
 * @typedef {{ hex: number, why: string }} Marker
 * @typedef {{ guards: Guard[], markers: (Marker | null)[], dark: number[], rocks: number[] }} Watch
 * @typedef {{ sees: number[], next_hex: number, next_sees: number[], sure: boolean }} Gaze
 * @typedef {{
 *   entry: number | null, exit: number | null, spent: string[], guard_cards: number,
 *   played: string | null, treasure: string | null, carrying: boolean, caught: boolean, hiding: boolean,
 *   unburdened: boolean, silent: boolean, path: number[],
 * }} Rival
 * @typedef {{
 *   turn: number, phase: number, dawn: number, first: number, layout: Placement[],
 *   outside: number[][], shields: number[],
 *   watch: Watch, gazes: Gaze[], thieves: Rival[], market: string[],
 *   deck: number, discards: number, blind_cost: number, lasting: { card: string, seat: number }[],
 * }} Public
 * @typedef {{
 *   treasure: string, trail: number[], hand: string[], guard_cards: string[],
 *   unlocked: number | null, sealed: { card: string, aim: number | null } | null,
 * }} Private
 * @typedef {import("../../core/scene.js").Scene<Public, Private>} Scene
 * @typedef {[x: number, y: number]} Point
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 */

export {};
