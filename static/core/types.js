/**
 * The shapes that the server sends. docs/api.md describes them. The engine's are in `wire.d.ts`.
 *
 * @typedef {import("./wire.js").Option} Option
 * @typedef {import("./wire.js").PickField} PickField
 * @typedef {import("./wire.js").Prompt} Prompt
 * @typedef {Prompt["fields"][number]} Field
 * @typedef {Record<string, any>} Answer
 * @typedef {import("./wire.js").Score} Score
 * @typedef {import("./wire.js").Result} Result
 * @typedef {import("./wire.js").View} View
 * @typedef {import("./wire.js").Event & Record<string, any>} GameEvent
 * @typedef {NonNullable<GameEvent["changes"]>[number]} Change
 * @typedef {{
 *   id: string, seq: number | null, from: number, name: string, text: string, to: number | null,
 *   to_name: string | null, channel: "talk" | "story", closing?: boolean, bot?: boolean,
 *   message?: { text: object | string },
 * }} Chat
 * @typedef {"easy" | "normal" | "hard"} Level
 * @typedef {"loyal" | "greedy" | "vengeful"} Temper
 * @typedef {{ id: string, from: number, name: string, reaction: string }} Reaction
 * @typedef {{
 *   name: string, bot: boolean, connected?: boolean, stand_in?: boolean, left?: boolean,
 *   portrait?: string, muted?: boolean, wins?: number, owner?: string | null,
 *   level?: Level | null, temper?: Temper | null,
 * }} Seat
 * @typedef {{
 *   id: string, motion: "abandon" | "stand_in" | "take_seat" | "undo", seat: number | null,
 *   by: string, by_seat: number | null, returning_as: string | null, carries_at: string | null,
 *   ayes: number[], noes: number[], needed: number, unopposed_at: string | null,
 * }} Vote
 * @typedef {{ seat: number, name: string, portrait: string, from_seq: number, stand_in: boolean }} Holder
 * @typedef {{ key: string, was: string, text: string }} Correction
 * @typedef {{ id: string, name: string, house: boolean }} PackInfo
 * @typedef {{
 *   visibility: "private" | "public", spectators: boolean, locked: boolean,
 *   options: Record<string, any>, bot_delay_ms: number, clock_mode: "off" | "nudge" | "enforced",
 *   clock_seconds: number, reveal_whispers: boolean, window_factor: number,
 *   pace: "live" | "slow", window_seconds: number, starts_with: number | null, quiet_bots: boolean,
 *   advice: boolean,
 * }} TableRules
 * @typedef {TableRules & {
 *   id: string, game: string, status: "open" | "playing" | "finished" | "abandoned", url: string,
 *   host: number, rev: number, seats: Seat[], code: string | null, created_at: string,
 *   clock: { ends_at: string, seats: number[], kind: "window" | "nudge" | "enforced" } | null,
 *   paused_clock: { seconds_left: number, seats: number[], kind: string } | null,
 *   host_away: boolean, former_host: number | null,
 *   vouchings: { seat: number, by: number[], at: string }[],
 *   commitment: string | null, preset_seed: string | null, paused: boolean, pack: PackInfo,
 *   votes: Vote[], notices: { id: number, text: string, message?: object }[], rematch: string | null,
 *   holders: Holder[], trouble: "stuck" | "game_missing" | null,
 *   stop: { ready: number, needed: number, one_is_enough_at: string } | null,
 *   corrections: Correction[], log_edition: number,
 *   waiting_since: string | null, overdue_at: string | null, lesson: string | null, coached: boolean,
 * }} Table
 * @typedef {{
 *   until_my_turn: boolean, ask: "always" | "if_concerned" | "never", prompt: string | null,
 *   passing: boolean,
 * }} Orders
 * @typedef {{
 *   id: string, title: string, min_players: number, max_players: number, minutes: string,
 *   minutes_with_bots: string | null, weight: "light" | "medium" | "heavy" | null,
 *   blurb: string, credit: string, house_made: string, options: any,
 *   windows: boolean, orders: boolean, lessons: Record<string, string>,
 * }} GameInfo
 * @typedef {Record<"sections" | "tips" | "terms", Record<string, string>>} Guide
 * @typedef {{
 *   key: string, name: string, group: string, text: string, copies: number, flavour: string,
 *   facts: Record<string, any>, picture?: string | null,
 *   icons?: { name: string, count: number | null, sign: string }[] | null,
 * }} Card
 * @typedef {{ id: string, name: string }} Guest
 * @typedef {{
 *   id: string, game: string, status: "finished" | "abandoned", players: Seat[],
 *   result: Result | null, last_seq: number, seed: string, preset_seed: boolean, pack: PackInfo,
 *   ended_at: string, seat: number | null, holders: Holder[], betrayals: number | null,
 *   corrections: Correction[],
 * }} Replay
 */

export {};
