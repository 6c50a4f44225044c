/**
 * A group as the API gives it.
 *
 * @typedef {{ id: string, name: string, url: string }} GroupLink
 * @typedef {{ games: number, wins: number, promises_kept: number, promises_broken: number,
 *   bribes_paid: number, bribes_taken: number, bribe_money: number, betrayals: number,
 *   betrayed: number }} Figures
 * @typedef {Figures & { id: string, name: string, portrait: string, bot: boolean,
 *   rank: number | null }} Contender
 * @typedef {{ by: string, to: string, betrayals: number, bribes_paid: number }} Dealings
 * @typedef {{ games: number, members: Contender[], bots: Contender[], dealings: Dealings[] }} Standings
 * @typedef {{ name: string, portrait: string, bot: boolean, member: string | null }} GroupSeat
 * @typedef {{ id: string, game: string, status: "open" | "playing", seats: GroupSeat[],
 *   seat: number | null, waiting: number[], my_move: boolean, locked: boolean, paused: boolean,
 *   admitted: boolean }} GroupTable
 * @typedef {{ id: string, game: string, status: "finished" | "abandoned", ended_at: string,
 *   seats: GroupSeat[], winners: number[], preset_seed: boolean, replay: string | null }} PastGame
 * @typedef {GroupLink & Standings & { owner: string, tables: GroupTable[],
 *   by_game: Record<string, Standings> }} Group
 */

export {};
