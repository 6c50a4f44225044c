/**
 * What a stand-in chose when this player's time ran out. It stays on show until they have seen it.
 * @import { Session } from "./session.js"
 */

import { preferences } from "../core/storage.js";

export class Timeouts {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.key = `timeouts read:${session.id}`;
  }

  /** The last move that needs no telling. @returns {number} */
  get #readTo() {
    return preferences.get(this.key, 0);
  }

  get #possible() {
    return this.session.seat !== null && this.session.table.clock_mode === "enforced";
  }

  /** After a long absence, a timeout may lie further back than a snapshot reaches. */
  lookBack() {
    if (this.#possible) this.session.history.log.reach(this.#readTo + 1);
  }

  /** Oldest first. */
  get unread() {
    const { history, holders, seat, table } = this.session;
    if (seat === null || !this.#possible) return [];
    const readTo = this.#readTo;
    return history.log.items.filter(
      ({ kind, seq, timed_out }) =>
        kind === "stand_in" &&
        timed_out &&
        seq > readTo &&
        holders.seatsAt(seq)[seat].name === table.seats[seat].name,
    );
  }

  markRead() {
    if (this.#possible) preferences.set(this.key, this.session.seq);
  }
}
