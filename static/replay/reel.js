/**
 * A replay's frames, fetched a page at a time, and the place and eyes that they are watched from.
 * @import { Chat, GameEvent, Replay, View } from "../core/types.js"
 * @typedef {number | "all" | null} Eyes
 * @typedef {{ seq: number, view: View, events: GameEvent[], seats?: View[], seat_events?: GameEvent[][] }} Frame
 * @typedef {{ seq: number, kind: string, text: string, chosen_at?: Record<number, number> }} Moment
 * @typedef {{
 *   rounds: Moment[], moments: Moment[], fortune: string,
 *   fortunes: { seq: number, values: number[] }[], chat: Chat[],
 * }} Story
 */

import { here, showAddress } from "../core/address.js";
import { api } from "../core/api.js";
import { attempt } from "../core/controls.js";
import { redraw } from "../core/dom.js";
import { History, logPages, PagedList } from "../core/history.js";
import { Holders } from "../core/holders.js";
import { Director } from "../kit/director.js";

const PAGE = 40;
const PAGES_KEPT = 12;
const AFTER_A_SHOW_MS = 600;

export class Reel {
  /** Where the viewer wants to be. `shown` follows as soon as its frame is here. */
  seq = 0;
  /** @type {Eyes} */
  eyes = "all";
  /** @type {{ frame: Frame, eyes: Eyes, log: GameEvent[], caption?: GameEvent | string } | undefined} */
  shown;
  playing = false;
  director = new Director((move, caption) => this.#arrive(move.shown, caption), redraw);
  /** @type {Map<string, Promise<Frame[]>>} */
  #pages = new Map();
  /** Whose log `history` holds, and up to which move. @type {{ eyes: Eyes, last: number } | undefined} */
  #logged;
  #timer = 0;
  #addressTimer = 0;

  /** @param {Replay} replay @param {Story} story */
  constructor(replay, story) {
    this.replay = replay;
    this.story = story;
    this.holders = new Holders(replay.players, replay.holders, replay.corrections);
    const chat = new PagedList(async () => ({ items: story.chat, next: null }));
    chat.append(story.chat);
    this.history = new History(new PagedList(this.#logPages("all", 0)), chat);
    const asked = new URLSearchParams(location.search);
    const seat = Number.parseInt(asked.get("eyes") ?? "", 10);
    if (replay.players[seat]) this.eyes = seat;
    else if (asked.get("eyes")?.startsWith("spectator")) this.eyes = null;
    this.seq = this.#within(Number.parseInt(asked.get("at") ?? "", 10) || 0);
  }

  get path() {
    return `${here()}?at=${this.seq}&eyes=${this.eyes ?? "spectator"}`;
  }

  /** @param {number} seq */
  #within(seq) {
    return Math.max(0, Math.min(this.replay.last_seq, seq));
  }

  /** @param {number} seq */
  seek(seq, eyes = this.eyes) {
    this.pause();
    this.eyes = eyes;
    return this.#show(seq);
  }

  /** Play one move from its start, so that a reveal is seen. @param {number} seq */
  async watch(seq) {
    await this.seek(seq - 1);
    if (this.seq !== seq - 1) return;
    this.director.catchUp();
    await this.seek(seq);
  }

  /** To the start of the next round, or back to the start of this or the last. @param {1 | -1} way */
  jump(way) {
    const starts = this.story.rounds.map(({ seq }) => seq);
    const later = starts.find((seq) => seq > this.seq) ?? this.replay.last_seq;
    return this.seek(way > 0 ? later : (starts.findLast((seq) => seq < this.seq) ?? 0));
  }

  toggle() {
    if (this.playing) return this.pause();
    this.playing = true;
    return this.#show(this.seq === this.replay.last_seq ? 0 : this.seq + 1);
  }

  pause() {
    this.playing = false;
    clearTimeout(this.#timer);
  }

  /** @param {number} wanted */
  #show(wanted) {
    this.seq = this.#within(wanted);
    const { seq, eyes } = this;
    return attempt(async () => {
      const page = Math.floor(seq / PAGE);
      const frames = (await Promise.all([page - 1, page].map((n) => this.#page(n, eyes)))).flat();
      if (seq !== this.seq || eyes !== this.eyes) return;
      const sofar = frames.filter((frame) => frame.seq <= seq);
      const frame = sofar[sofar.length - 1];
      const shown = { frame, eyes, log: sofar.flatMap(eventsOf) };
      const { director } = this;
      const isNextMove = this.shown?.eyes === eyes && this.shown.frame.seq === seq - 1;
      if (isNextMove && !director.holding) {
        director.markRead();
        director.take({ view: frame.view, events: eventsOf(frame), shown });
      } else {
        director.cut(frame.view);
        this.#arrive(shown);
      }
      // Browsers ration changes of address, and scrubbing would use up the ration.
      clearTimeout(this.#addressTimer);
      this.#addressTimer = setTimeout(() => showAddress(this.path), 300);
      clearTimeout(this.#timer);
      this.playing &&= seq < this.replay.last_seq;
      const wait = director.beat ? AFTER_A_SHOW_MS : timeToRead(frame);
      director.afterwards(() => {
        if (this.playing) this.#timer = setTimeout(() => this.#show(seq + 1), wait);
      });
    });
  }

  /** @param {NonNullable<Reel["shown"]>} shown @param {GameEvent | string} [caption] */
  #arrive(shown, caption) {
    this.shown = { ...shown, caption };
    this.#turnLogTo(shown.frame.seq, shown.eyes);
  }

  /** The log is loaded to the end of a page of frames, so that most steps need no request.
   * @param {number} seq @param {Eyes} eyes */
  #turnLogTo(seq, eyes) {
    const { log } = this.history;
    const last = this.#within((Math.floor(seq / PAGE) + 1) * PAGE - 1);
    const held = this.#logged?.eyes === eyes ? this.#logged.last : Number.NEGATIVE_INFINITY;
    this.history.until = seq;
    if (last === held || (last < held && log.horizon < seq - PAGE)) return log.reach(seq);
    this.#logged = { eyes, last };
    log.fetchPage = this.#logPages(eyes, last);
    const latest = { items: [], next: "" };
    if (last > held && last <= held + PAGE) log.resume(latest, false);
    else log.reset(latest);
    return log.reach(seq);
  }

  /** @param {Eyes} eyes @param {number} last */
  #logPages(eyes, last) {
    const query = { last: `${last}`, ...(eyes !== null && { seat: `${eyes}` }) };
    return logPages(`/replays/${this.replay.id}/log`, query);
  }

  /** @param {number} page @param {Eyes} eyes */
  #page(page, eyes) {
    if (page < 0) return [];
    const range = `first=${page * PAGE}&last=${(page + 1) * PAGE - 1}&upgraded=true`;
    const path = `/replays/${this.replay.id}/frames?${range}${eyes === null ? "" : `&seat=${eyes}`}`;
    const forget = (/** @type {unknown} */ error) => {
      this.#pages.delete(path);
      this.pause();
      throw error;
    };
    const frames = this.#pages.get(path) ?? api("GET", path).then(({ frames }) => frames, forget);
    this.#pages.delete(path);
    this.#pages.set(path, frames);
    if (this.#pages.size > PAGES_KEPT) this.#pages.delete([...this.#pages.keys()][0]);
    return frames;
  }
}

/** A frame's events for `scene.log`. With everything face up, each private event is there too.
 * @param {Frame} frame @returns {GameEvent[]} */
function eventsOf({ seq, events, seat_events = [] }) {
  const told = seat_events.flatMap((heard, seat) =>
    heard.filter((event) => event.private).map((event) => ({ ...event, heardBy: [seat] })),
  );
  // A heading opens what follows, so what was told in the same move goes before it.
  const heading = seq ? events.findIndex((event) => event.kind === "round") : -1;
  return events
    .toSpliced(heading < 0 ? events.length : heading, 0, ...told)
    .map((event) => ({ ...event, seq }));
}

/** @param {Frame} frame */
const timeToRead = ({ events }) =>
  Math.max(events.length ? 1100 : 200, ...events.map((event) => event.dwell ?? 0));
