/**
 * @typedef {{ card: string, role: string, flipped: boolean, owed: boolean }} Held
 * @typedef {{
 *   id: number, seat: number, name: string, look: string, ratings: Record<string, number>,
 *   bonuses: string[], tokens: string[], trust: Record<string, number>,
 *   bonds: { name: string, rating: number }[], bond_points: number, held: Held[],
 *   spells: { school: string }[], harm: number, curse: number, at: number | null, retired: boolean,
 * }} Thief
 * @typedef {{
 *   thief: number, move: string, size: number, asks: { text: string, settled: boolean | null }[],
 *   cards: string[], counted: string[], answers: number, ally: string,
 * }} Draw
 * @typedef {{
 *   lead: number, at: number, dealer: number | null, antagonist: number | null, cast: number[],
 *   out: number[], brief: string[], framed: boolean, guided: boolean, heist: boolean,
 *   obstacle: { text: string, moves: string[], involves: string[] } | null, overcome: number,
 *   setbacks: number, draws: Draw[], insight: number[],
 * }} Staged
 * @typedef {{
 *   round: number, opens: number, last_round: number, turn: number | null, cells: string[][],
 *   face_down: number[], targets: string[], aces: string[], deck: number, discards: number,
 *   lore: Record<string, string[]>, thieves: Thief[], scene: Staged | null,
 *   most_setbacks: number,
 * }} Public
 * @typedef {import("../../core/scene.js").Scene<Public, {}>} Scene
 */

export {};
