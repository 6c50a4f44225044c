/**
 * @import { GameEvent } from "../../core/types.js"
 * @import { Private, Public } from "./wire.js"
 * @typedef {import("../../core/scene.js").Scene<Public, Private>} Scene
 * @typedef {"play" | "no_honor" | "ability" | "truth" | "trait"} Use
 * @typedef {"exhausted" | "arrested" | "killed"} Fate
 * @typedef {"blank" | "x" | "one" | "two"} DieFace
 *
 * @typedef {object} Attempt How much has been told of a team's luck at the Defenses.
 * @property {number} [judged] How many Defenses have been tried, until all have.
 * @property {Record<string, Fate>} fates By Character.
 * @property {number} [slot] The Defense that is being rolled for.
 * @property {DieFace} [face]
 * @property {{ seats: number[], faces: DieFace[] }} [rollOff]
 *
 * @typedef {object} Spotlight One card, and what it does.
 * @property {string} card
 * @property {number} [seat]
 * @property {Use} [use]
 * @property {import("./wire.js").Aim | null} [target]
 * @property {DieFace[]} [faces]
 * @property {string} [verdict] What is stamped on the card.
 * @property {Fate} [fate] What is stamped on its target.
 *
 * @typedef {object} Picture One moment of a show. It has one of these.
 * @property {Attempt} [attempt]
 * @property {Record<number, GameEvent>} [turned] The cards that are face up, by seat.
 * @property {import("./wire.js").Take[]} [takes] With `turned`, once the haul is divided.
 * @property {number} [treasureTo]
 * @property {import("./wire.js").OutcomeView} [outcome]
 * @property {Spotlight} [spotlight]
 * @property {boolean} [honorBroken]
 */

export {};
