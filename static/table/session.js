/**
 * What this tab knows of its table, kept current from the socket.
 * @import { Chat, GameEvent, Prompt, Table, View } from "../core/types.js"
 */

import { api, Refusal } from "../core/api.js";
import { Chooser } from "../core/chooser.js";
import { toast } from "../core/controls.js";
import { redraw } from "../core/dom.js";
import { chatPages, History, logPages, PagedList } from "../core/history.js";
import { Holders } from "../core/holders.js";
import { patched } from "../core/patch.js";
import { TableSocket } from "../core/socket.js";
import { thisTab } from "../core/storage.js";
import { plainly } from "../core/text.js";
import { Timeouts } from "./timeouts.js";

export class Session {
  table = /** @type {Table} */ (/** @type {unknown} */ (null));
  /** @type {View | null} */
  view = null;
  /** @type {number | null} */
  seat = null;
  /** The guest's own seat, while the table has lent it to somebody else. @type {number | null} */
  lentSeat = null;
  /** The host has put this guest off the table. */
  removed = false;
  /** The move that the view shows. */
  seq = 0;
  holders = new Holders([]);
  /** The events since a little before the last snapshot. `history` has the rest. @type {GameEvent[]} */
  log = [];
  /** @type {Chat[]} */
  chat = [];
  /** The newest event or message, for a screen with no room for the log. @type {GameEvent | Chat | undefined} */
  latest;
  /** @type {Refusal | null} */
  refusal = null;
  /** Why moves are not getting through, if the connection itself is fine. */
  trouble = "";
  /** The server's clock less this device's. */
  skew = 0;
  unread = 0;
  chooser = new Chooser();
  /** @type {{ text: string, lost: () => void } | null} */
  #unconfirmedChat = null;
  /** Messages held back while an outcome is still being read. @type {any[]} */
  #queue = [];
  #readUntil = 0;
  #timer = 0;

  /** @param {string} id @param {() => void} changed */
  constructor(id, changed) {
    this.id = id;
    this.changed = changed;
    this.history = new History(
      new PagedList(logPages(`/tables/${id}/log`)),
      new PagedList(chatPages(`/tables/${id}/chat`)),
    );
    this.timeouts = new Timeouts(this);
    this.socket = new TableSocket(id, (message) => this.#receive(message));
  }

  get isHost() {
    return this.seat === this.table.host;
  }

  get holding() {
    return this.#queue.length > 0;
  }

  get canChoose() {
    const { status, trouble } = this.table;
    return (
      status === "playing" && trouble !== "game_missing" && !this.socket.pending && !this.holding
    );
  }

  /** @param {string} method @param {string} path @param {object} [body] */
  request(method, path, body) {
    return api(method, `/tables/${this.id}${path}`, body);
  }

  /** @param {Prompt} prompt */
  answer(prompt) {
    this.#readUntil = 0;
    this.socket.act(prompt.id, this.chooser.draft(prompt));
    this.chooser.forget(prompt);
    if (!prompt.instant) this.timeouts.markRead();
    redraw();
  }

  /** @param {{ text: string, to?: number | null, channel?: string }} message
   * @param {() => void} lost Called if it turns out not to have arrived. */
  say(message, lost) {
    if (!this.socket.online) throw new Refusal("offline", "Not connected. Send it in a moment.");
    this.#unconfirmedChat = { text: message.text, lost };
    this.socket.send({ type: "chat", id: "chat", ...message });
  }

  carryOn() {
    this.#readUntil = 0;
    this.#drain();
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "pong") return;
    if (message.type === "snapshot") this.#queue = [];
    if (message.type === "table" && message.table.clock?.kind === "window") this.#readUntil = 0;
    if (message.type === "patch") this.#queue.push(...withSuspense(message));
    else if (message.type === "table") this.#queue.push(message);
    else this.#apply(message);
    this.#drain();
  }

  // Quick bots must not make one outcome replace another before it could be read.
  #drain() {
    clearTimeout(this.#timer);
    while (this.#queue.length) {
      /** @type {GameEvent[]} */
      const events = this.#queue[0].events ?? [];
      const dwell = Math.max(0, ...events.map((event) => event.dwell ?? 0));
      if (dwell && Date.now() < this.#readUntil) {
        this.#timer = setTimeout(() => this.#drain(), this.#readUntil - Date.now());
        break;
      }
      if (dwell) this.#readUntil = Date.now() + dwell;
      this.#apply(this.#queue.shift());
    }
    const { active } = this.chooser;
    this.chooser.offer(this.view?.prompts ?? []);
    const overtaken = active && !active.awaited && this.chooser.active?.id !== active.id;
    if (overtaken)
      toast(`Too late: play moved on before “${plainly(this.table.seats, active.label)}”.`);
    this.changed();
    redraw();
  }

  /** @param {any} message */
  #apply(message) {
    switch (message.type) {
      case "snapshot":
        return this.#begin(message);
      case "patch":
        return this.#advance(message);
      case "table":
        return this.#seat(message.table);
      case "chat":
        this.chat.push(message);
        this.history.chat.append([message]);
        if (message.channel !== "talk" || message.from === this.seat)
          return this.#confirm([message]);
        this.latest = message;
        this.unread++;
        return;
      case "ack":
        this.trouble = "";
        return;
      case "error":
        return this.#refused(message);
      case "refused":
        this.refusal = new Refusal(message.code, message.message);
    }
  }

  /** @param {any} patch */
  #advance({ seq, ops, events }) {
    const logged = atMove(events, () => seq);
    this.view = patched(this.view, ops);
    this.seq = seq;
    this.log.push(...logged);
    this.history.log.append(logged);
    this.latest = headline(logged) ?? this.latest;
    this.trouble = "";
  }

  /** @param {any} snapshot */
  #begin(snapshot) {
    const stale = snapshot.client !== document.documentElement.dataset.version;
    if (stale && thisTab.get("reloaded for", "") !== snapshot.client) {
      thisTab.set("reloaded for", snapshot.client);
      location.reload();
    }
    const { view, seat, chat, lent_seat: lentSeat } = snapshot;
    const log = atMove(snapshot.log, (index) => snapshot.log_seqs[index]);
    const otherEyes = seat !== this.seat;
    Object.assign(this, { view, seat, log, chat, lentSeat, refusal: null, trouble: "" });
    this.seq = snapshot.seq ?? 0;
    this.history.notices = [];
    // Messages can be struck or erased, so those already loaded are fetched again.
    this.history.chat.resume({ items: chat, next: snapshot.chat_next ?? null }, true);
    this.history.log
      .resume({ items: log, next: snapshot.log_next ?? null }, otherEyes)
      .then(() => this.timeouts.lookBack());
    this.removed = snapshot.removed;
    this.skew = snapshot.now - Date.now();
    this.latest = log.at(-1);
    this.#seat(snapshot.table);
    this.#confirm(chat.slice(-10));
    if (this.#unconfirmedChat) this.#refused({ id: "chat", message: "Your message was not sent." });
  }

  /** @param {Table} table */
  #seat(table) {
    const heard = this.table ? (this.table.notices.at(-1)?.id ?? 0) : Number.POSITIVE_INFINITY;
    for (const { id, text } of table.notices.filter((notice) => notice.id > heard)) {
      const notice = { kind: "notice", id, text, seq: this.seq, namedAs: table.seats };
      this.log.push(notice);
      if (this.view) this.history.notices.push(notice);
      toast(plainly(table.seats, text));
    }
    this.table = table;
    this.holders = new Holders(table.seats, table.holders);
  }

  /** @param {Chat[]} messages */
  #confirm(messages) {
    if (messages.some(({ text }) => text === this.#unconfirmedChat?.text))
      this.#unconfirmedChat = null;
  }

  /** @param {{ id: string | null, code?: string, message: string }} error */
  #refused({ id, code, message }) {
    if (id === "chat") {
      this.#unconfirmedChat?.lost();
      this.#unconfirmedChat = null;
      toast(message, "trouble");
    } else if (code === "unavailable") {
      this.trouble = "The server cannot reach its database. Nothing is lost: we keep trying.";
    } else if (id) {
      toast(`Your move was not made. ${message}`, "trouble");
    }
  }
}

/** The last move in two parts, so that its reveal is seen before the winner is named.
 * @param {{ ops: { path: string }[], events: GameEvent[] }} patch */
function withSuspense(patch) {
  const { ops, events } = patch;
  const over = events.find((event) => event.kind === "game_over");
  if (!over || !events.some((event) => event.dwell)) return [patch];
  return [
    {
      ...patch,
      ops: ops.filter(({ path }) => path !== "/result"),
      events: events.filter((event) => event !== over),
    },
    {
      ...patch,
      ops: ops.filter(({ path }) => path === "/result"),
      events: [{ ...over, dwell: 1 }],
    },
  ];
}

/** @param {GameEvent[]} events @param {(index: number) => number} seqOf */
const atMove = (events, seqOf) => events.map((event, index) => ({ ...event, seq: seqOf(index) }));

/** The event of a move that says most: its outcome, rather than the heading that follows it.
 * @param {GameEvent[]} events */
const headline = (events) => events.findLast((event) => event.kind !== "round") ?? events.at(-1);
