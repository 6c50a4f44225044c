/**
 * A hex is one number: see map/geometry.js.
 *
 * @import { GuardView, MarkerView, Private, Public } from "./wire.js"
 * @typedef {import("../../core/scene.js").Scene<Public, Private>} Scene
 * @typedef {[x: number, y: number]} Point
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 *
 * @typedef {Pick<GuardView, "kind" | "tile" | "hex" | "facing" | "status"> & Lookout} Guard
 * @typedef {object} Lookout
 * @property {number} number
 * @property {number[]} sees
 * @property {number[]} [walked] The way that they came to their hex.
 *
 * @typedef {object} Pieces What stands openly on the map.
 * @property {Guard[]} guards
 * @property {(MarkerView | null)[]} markers
 * @property {number[]} dark
 * @property {number[]} rocks
 *
 * @typedef {Pieces & Highlights} Moment One beat of a show, or one link of a capture's chain.
 * @typedef {object} Highlights
 * @property {(number[] | undefined)[]} trails By seat: where a thief is known to have walked.
 * @property {number[]} [own] The same, for whoever is watching: a script does not know their seat.
 * @property {Record<number, number>} [found] By seat: the hex that an event has shown a thief on.
 * @property {number[]} [focus] The hexes that the camera frames.
 * @property {Mark[]} [marks]
 * @property {(string | null)[]} [played] Each seat's card, once they have turned over.
 * @property {{ seat: number, card: string }[]} [cards] Those that are held up.
 * @property {number[]} [caught] The seats that are caught by now.
 * @property {number[]} [out] In a look back, those who are caught in the present.
 * @property {"caught" | "escaped"} [stamp]
 * @property {{ turn: number, phase: number }} [past] When it was, in a look back.
 * @property {number} [retraced] The seat whose whole path is being drawn.
 *
 * @typedef {object} Mark Something drawn on the map to explain a moment.
 * @property {"noise" | "ear" | "look" | "run" | "spot"} kind
 * @property {number[]} hexes Where it is, or what it joins.
 */

export {};
