/**
 * Plays moves as motion, captions and sound, at a live table and in a replay alike.
 *
 * Most moves are shown at once, while their coins and cards fly. A move that the game has a script
 * for is a show: the table keeps the view from before it, and its beats play one at a time.
 * @import { Card, Change, GameEvent, Result, View } from "../core/types.js"
 * @import { Faces } from "./flights.js"
 * @import { Voice } from "./sound.js"
 * @import { Transfer } from "./transfers.js"
 *
 * @typedef {{ view: View, events: GameEvent[] }} Move
 * @typedef {{ before: View, after: View, events: GameEvent[], cards: Record<string, Card> }} Material
 *
 * @typedef {object} Beat One moment of a show.
 * @property {string | GameEvent} caption A few words, or an event whose sentence serves.
 * @property {number} ms
 * @property {string} [status] What the action bar says, if it is not a reveal.
 * @property {string} [sound]
 * @property {Change[]} [changes] What flies now. Numbers change as it lands.
 * @property {boolean} [vital] It is not hurried, nor its show passed over, when the page is behind.
 * @property {any} [picture] Whatever the board needs to draw this moment.
 * @property {{ result: Result, counted: number }} [count] How far the final count has come.
 *
 * @typedef {object} Staging What a game may export for the director.
 * @property {(material: Material) => Beat[] | null} [script]
 * @property {(view: View) => Beat[]} [curtainCall] In place of the final count.
 * @property {Voice} [voice]
 * @property {Faces} [faces]
 * @property {Record<string, Card>} [cards]
 *
 * @typedef {{ place?: string, thing: string, by: number }} Lag
 */

import { asRead, viewAsRead } from "../core/reading.js";
import { countScript } from "./finale.js";
import { FLIGHT_MS, fly, wantsMotion } from "./flights.js";
import { play } from "./sound.js";
import { transfersOf } from "./transfers.js";

/** With this many outcomes waiting behind it, one is passed over so that the page catches up. */
const MOST_BEHIND = 3;
const HURRY = 0.6;
const MOST_FLYING = 4;

export class Director {
  /** The view that is on the table. @type {View | null} */
  view = null;
  /** The moment that is being played, during a show. @type {Beat | null} */
  beat = null;
  /** @type {Staging} */
  game = {};
  /** @type {(Move | (() => void))[]} */
  #queue = [];
  /** @type {{ move: Move, beats: Beat[] } | null} */
  #show = null;
  /** How the numbers on show differ from the view's. @type {Set<Lag>} */
  #lags = new Set();
  #readUntil = 0;
  #timer = 0;

  /** @param {(move: any, caption?: Beat["caption"]) => void} shown Called as each move's view goes on the table.
   * @param {() => void} changed */
  constructor(shown, changed) {
    this.shown = shown;
    this.changed = changed;
  }

  /** Whether the table is behind the game, so that nothing can be chosen on it. */
  get holding() {
    return this.#show !== null || this.#queue.length > 0;
  }

  /** @param {string} place @param {string} thing */
  lag(place, thing) {
    const own = [...this.#lags].filter((lag) => lag.place === place && lag.thing === thing);
    return own.reduce((sum, { by }) => sum + by, 0);
  }

  /** Drop all that is playing, and show a view as it stands. @param {View | null} view */
  cut(view) {
    this.#queue = [];
    this.#endShow();
    this.#readUntil = 0;
    this.view = view;
  }

  /** @template {Move} M @param {M} move */
  take(move) {
    this.#queue.push(...withSuspense(move));
    this.#drain();
  }

  /** Do something once the moves taken so far have been shown. @param {() => void} action */
  afterwards(action) {
    this.#queue.push(action);
    this.#drain();
  }

  /** End the show, or the pause, that is holding the table. */
  skip() {
    this.#readUntil = 0;
    if (this.#show) this.#finish();
    else this.#drain();
  }

  catchUp() {
    while (this.holding) this.skip();
  }

  /** The player has moved on, so the next outcome need not wait for them to read the last. */
  markRead() {
    this.#readUntil = 0;
  }

  #drain() {
    if (this.#show) return;
    clearTimeout(this.#timer);
    while (this.#queue.length && !this.#show) {
      const [next] = this.#queue;
      if (typeof next !== "function" && this.#mustWait(next)) break;
      this.#queue.shift();
      if (typeof next === "function") next();
      else this.#start(next);
    }
    this.changed();
  }

  get #behind() {
    return this.#queue.filter((next) => typeof next !== "function" && dwellOf(next)).length;
  }

  /** Quick bots must not make one outcome replace another before it could be read. @param {Move} move */
  #mustWait(move) {
    const left = this.#readUntil - Date.now();
    const outcome = dwellOf(move) || move.view.result;
    if (!outcome || left <= 0 || this.#behind > MOST_BEHIND) return false;
    this.#timer = setTimeout(() => this.#drain(), left);
    return true;
  }

  /** @param {Move} move */
  #start(move) {
    const watched = !document.hidden && this.#behind < MOST_BEHIND;
    const beats = !document.hidden && this.#script(move);
    if (beats && (watched || beats.some(({ vital }) => vital))) {
      this.#lags.clear();
      this.#show = { move, beats };
      return this.#playBeat(0);
    }
    if (watched && dwellOf(move)) this.#readUntil = Date.now() + dwellOf(move);
    this.view = move.view;
    this.shown(move);
    if (watched && this.#queue.length < MOST_FLYING) this.#flyPast(move.events);
  }

  /** @param {Move} move */
  #script({ view, events }) {
    if (view.result)
      return (
        this.game.curtainCall?.(viewAsRead(view)) ??
        countScript(viewAsRead(view).result ?? view.result)
      );
    try {
      const { script, cards = {} } = this.game;
      const [before, after] = [this.view && viewAsRead(this.view), viewAsRead(view)];
      return before && script?.({ before, after, events: asRead(events), cards });
    } catch (error) {
      console.error(error);
      return null;
    }
  }

  /** @param {number} index */
  #playBeat(index) {
    const show = this.#show;
    const beat = show?.beats[index];
    if (!beat) return this.#finish();
    const transfers = transfersOf(beat.changes ?? []);
    this.beat = beat;
    play(beat.sound, this.game.voice);
    for (const { from, thing, amount } of transfers)
      this.#lags.add({ place: from, thing, by: -amount });
    this.#launch(transfers, () => {
      if (this.#show !== show) return;
      for (const { to, thing, amount } of transfers)
        this.#lags.add({ place: to, thing, by: amount });
    });
    const pace = this.#behind && !beat.vital ? HURRY : 1;
    this.#timer = setTimeout(() => this.#playBeat(index + 1), beat.ms * pace);
    this.changed();
  }

  #finish() {
    const { move, beats } = /** @type {{ move: Move, beats: Beat[] }} */ (this.#show);
    this.#endShow();
    this.view = move.view;
    this.shown(move, beats.at(-1)?.caption);
    if (move.view.result) play("win", this.game.voice);
    this.#drain();
  }

  #endShow() {
    clearTimeout(this.#timer);
    this.#show = null;
    this.beat = null;
    this.#lags.clear();
  }

  /** The view already has what is in the air, so it is held back until it lands. @param {GameEvent[]} events */
  #flyPast(events) {
    const transfers = transfersOf(events.flatMap((event) => event.changes ?? []));
    const inTheAir = transfers.map(({ to, thing, amount }) => ({ place: to, thing, by: -amount }));
    for (const lag of inTheAir) this.#lags.add(lag);
    this.#launch(transfers, () => {
      for (const lag of inTheAir) this.#lags.delete(lag);
    });
    // A sound is heard by the whole room, so only what is public makes one.
    const heard = events.filter((event) => !event.private).flatMap((event) => event.changes ?? []);
    play(heard.find(({ type }) => type === "money" || type === "cards")?.type, this.game.voice);
  }

  /** @param {Transfer[]} transfers @param {() => void} landed */
  #launch(transfers, landed) {
    if (!transfers.length || !wantsMotion()) return landed();
    requestAnimationFrame(() => fly(transfers, this.game.faces));
    setTimeout(() => {
      landed();
      this.changed();
    }, FLIGHT_MS);
  }
}

/** @param {Move} move */
const dwellOf = ({ events }) => Math.max(0, ...events.map((event) => event.dwell ?? 0));

/** The last move in two parts, so that its outcome is seen before the winner is named.
 * @template {Move} M @param {M} move @returns {M[]} */
function withSuspense(move) {
  const { view, events } = move;
  const over = events.filter((event) => event.kind === "game_over");
  if (!over.length) return [move];
  const rest = events.filter((event) => !over.includes(event));
  return [
    { ...move, view: { ...view, result: null }, events: rest },
    { ...move, events: over },
  ];
}
