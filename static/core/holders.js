/**
 * Who played a seat at a given move. A seat can change hands, and the past keeps its own names.
 * @import { Child } from "./dom.js"
 * @import { Chat, Correction, Holder, Seat } from "./types.js"
 *
 * @typedef {object} Sentence
 * @property {string} text
 * @property {number} [seq] The move that it tells of.
 * @property {Record<number, number> | null} [chosen_at] The earlier move of each seat's sealed choice.
 * @property {number[]} [heardBy]
 * @property {Seat[]} [namedAs] The seats as they were, for a notice, which belongs to no move.
 */

import { asRead, lineAsRead } from "./reading.js";
import { named, withNames } from "./text.js";
import { t } from "./words.js";

export class Holders {
  /** @param {Seat[]} seats As they are now. @param {Holder[]} holders
   * @param {Correction[]} corrections Of the names that players typed into moves. */
  constructor(seats, holders = [], corrections = []) {
    this.seats = seats;
    this.holders = holders;
    this.corrections = corrections;
    /** Changes whenever any name could. */
    this.edition = JSON.stringify([seats.map(({ name }) => name), holders, corrections]);
  }

  /** @param {number} seat @param {number} seq */
  #at(seat, seq) {
    return this.holders.findLast((holder) => holder.seat === seat && holder.from_seq <= seq);
  }

  /** The seats as they were at a move. @param {number} seq @returns {Seat[]} */
  seatsAt(seq) {
    return this.seats.map((now, seat) => {
      const holder = this.#at(seat, seq);
      const { name = now.name, portrait = now.portrait, stand_in = false } = holder ?? {};
      return { name, portrait, stand_in, bot: now.bot && name === now.name };
    });
  }

  /** A line of chat, as this page's reader is to see it. @param {Chat} said */
  quote(said) {
    return lineAsRead(said, this.seatsAt(said.seq ?? -1), this.corrections);
  }

  /** The sentence of an event or a key moment, naming whoever made each choice in it.
   * @param {Sentence} event @returns {Child} */
  tell(event) {
    const { seq = Number.POSITIVE_INFINITY, chosen_at, heardBy, namedAs } = event;
    const { text } = asRead(event, this.corrections);
    if (namedAs) return withNames(namedAs, text);
    const players = this.seats.map((now, seat) => {
      const { name = now.name, stand_in } = this.#at(seat, chosen_at?.[seat] ?? seq) ?? {};
      // Translators: the bot that plays for somebody. It stands for a name in any sentence.
      return { name: stand_in ? t("{player}'s stand-in", { player: name }) : name };
    });
    const audience = heardBy && [
      // Translators: opens a line of the log that only these players heard.
      withNames(this.seatsAt(seq), t("To {players}:", { players: named(heardBy) })),
      " ",
    ];
    return [audience, withNames(players, text)];
  }
}
