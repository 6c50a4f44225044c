/**
 * @typedef {{
 *   id: string, card: string, skills: number[], modifiers: string[], exhausted: boolean,
 * }} Member
 * @typedef {{
 *   coins: number, cards: number, crew: Member[], treasures: string[], agendas: string[],
 *   deeds: { betrayals: number },
 * }} Boss
 * @typedef {{ card: string, coins: number, defenses: string[] }} Job
 * @typedef {{ defense: string, line: number, members: string[] }} Post
 * @typedef {{
 *   have: number[], need: number[], met: boolean, extras: Record<string, number[][]>,
 * }} Standing
 * @typedef {{
 *   leader: number, job: number | null, posts: Post[], party: number[],
 *   phase: "plan" | "offer" | "complications" | "truth" | "aftermath",
 *   shares: Record<number, number>, treasure_to: number, joined: number[], refused: number[],
 *   demands: Record<number, { coins: number, treasure: boolean }>,
 * }} Heist
 * @typedef {{ seat: number, coins: number, card: string | null }} Take
 * @typedef {{ number: number, title: string, verdict: string, takes: Take[], notes: string[] }} Outcome
 * @typedef {{ seat: number, use: string, card: string, aim: string }} Play
 * @typedef {{
 *   seat: number, coins: number, members: string[], treasures: string[], schemes: number,
 * }} Side
 * @typedef {{ offered: Side, asked: Side, agreed: boolean }} Offer
 * @typedef {{
 *   turn: { seat: number, round: number, actions: number, heisted: boolean, silenced: number[] },
 *   last_round: number | null, honor: boolean, bosses: Boss[], jobs: Job[], robbed: string[],
 *   pool: Member[], novices: Member[], jailor: string, jail: Member[], graveyard: Member[],
 *   deck: number, discards: string, chain: Play[],
 *   roll: { seat: number, card: string, faces: string[] } | null,
 *   heist: Heist | null, standings: Standing[], outcome: Outcome | null,
 *   offers: Offer[],
 * }} Public
 * @typedef {{
 *   hand: string[], agendas: string[], bonuses: number[], sealed: string[], declared: string,
 *   glimpse: { seat: number, hand: string[] } | null,
 * }} Private
 * @typedef {import("../../core/scene.js").Scene<Public, Private>} Scene
 */

export {};
