/**
 * The moves that a player missed, played on the table's own board from where they left it.
 * @import { Child } from "../core/dom.js"
 * @import { GameEvent, View } from "../core/types.js"
 * @import { Session } from "../table/session.js"
 *
 * @typedef {{ seq: number, view: View, events: GameEvent[] }} Move
 */

import { button } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { captionOf, headline } from "../core/entries.js";
import { History } from "../core/history.js";
import { patched } from "../core/patch.js";
import { viewAsRead } from "../core/reading.js";
import { Scene } from "../core/scene.js";
import { t } from "../core/words.js";
import { Director } from "../kit/director.js";

/** The moves between the reveals share about this long, each within these bounds. */
const USUAL_MS = 20_000;
const [BRIEFEST_MS, LONGEST_MS] = [700, 2000];

export class Playback {
  #session;
  #ended;
  /** @type {Move[]} */
  #moves = [];
  #played = 0;
  #seq;
  /** @type {GameEvent | string | undefined} */
  #caption;
  #history;
  #memory = new Map();
  #timer = 0;
  #director = new Director((move, caption) => this.#shown(move, caption), redraw);

  /** @param {Session} session
   * @param {{ seq: number, view: View, moves: { seq: number, ops: any[], events: GameEvent[] }[] }} missed
   * @param {() => void} ended */
  constructor(session, { seq, view, moves }, ended) {
    this.#session = session;
    this.#ended = ended;
    this.#seq = seq;
    this.#history = new History(session.history.log, session.history.chat);
    this.#director.game = session.game ?? {};
    this.#director.cut(view);
    for (const { seq, ops, events } of moves) {
      view = patched(view, ops);
      // A pass, or a sealed choice, shows nothing worth a pause.
      if (events.length)
        this.#moves.push({ seq, view, events: events.map((e) => ({ ...e, seq })) });
    }
    this.#timer = setTimeout(() => this.#next(), BRIEFEST_MS);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#director.cut(null);
  }

  scene() {
    const { table, seat, holders, game, history, chat } = this.#session;
    const [director, seq] = [this.#director, this.#seq];
    this.#history.until = seq;
    return new Scene({
      view: viewAsRead(/** @type {View} */ (director.view), table.corrections),
      seats: holders.seatsAt(seq),
      cards: game?.cards ?? {},
      log: history.log.items.filter((event) => event.seq <= seq),
      chat: chat.filter((said) => (said.seq ?? 0) <= seq),
      history: this.#history,
      memory: this.#memory,
      latest: this.#caption,
      ...{ seat, holders, director },
    });
  }

  /** In place of the action bar. @returns {Child} */
  bar() {
    const progress = {
      value: this.#played,
      max: this.#moves.length,
      "aria-label": t("Moves played"),
    };
    return h(
      "div",
      { class: "status-row" },
      h("p", { class: "status", role: "status" }, t("Since you left"), h("progress", progress)),
      h(
        "div",
        { class: "actions" },
        button(t("Next"), () => this.#hurry()),
        button(t("Skip"), this.#ended, { key: "skip", class: "carry-on" }),
      ),
    );
  }

  #hurry() {
    if (this.#director.holding) this.#director.skip();
    else this.#next();
  }

  #next() {
    clearTimeout(this.#timer);
    const move = this.#moves[this.#played];
    if (!move) return this.#ended();
    this.#played++;
    const share = Math.max(BRIEFEST_MS, Math.min(LONGEST_MS, USUAL_MS / this.#moves.length));
    const pause = Math.max(
      share,
      ...move.events.map(({ dwell }) => Math.min(dwell ?? 0, LONGEST_MS)),
    );
    this.#director.markRead();
    this.#director.take(move);
    this.#director.afterwards(() => {
      this.#timer = setTimeout(() => this.#next(), pause);
    });
  }

  /** @param {Move} move @param {GameEvent | string} [caption] */
  #shown({ seq, events }, caption) {
    this.#seq = seq;
    this.#caption = caption ?? captionOf(events) ?? headline(events);
  }
}
