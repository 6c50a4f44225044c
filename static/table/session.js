/**
 * What this tab knows of its table, kept current from the socket.
 * @import { Game } from "../core/game.js"
 * @import { Answer, Chat, GameEvent, Orders, Prompt, Table, View } from "../core/types.js"
 */

import { api, Refusal, reasonOf } from "../core/api.js";
import { Chooser } from "../core/chooser.js";
import { confirmFirst, toast } from "../core/controls.js";
import { redraw } from "../core/dom.js";
import { captionOf, headline } from "../core/entries.js";
import { loadGame } from "../core/game.js";
import { chatPages, History, logPages, PagedList } from "../core/history.js";
import { Holders } from "../core/holders.js";
import { patched } from "../core/patch.js";
import { asRead, viewAsRead } from "../core/reading.js";
import { Scene } from "../core/scene.js";
import { TableSocket } from "../core/socket.js";
import { thisTab, UNSENT } from "../core/storage.js";
import { plainly } from "../core/text.js";
import { t } from "../core/words.js";
import { Director } from "../kit/director.js";
import { Desk } from "../story/desk.js";
import { mindUnsentWords } from "../story/unsent.js";
import { adviceFor } from "./advice.js";
import { Bubbles } from "./bubbles.js";
import { isNewTo, noteAnswered, Tips } from "./hints.js";
import { Timeouts } from "./timeouts.js";
import { isHold, Windows } from "./windows.js";

/** With less than this on an enforced clock, a show would cost a player their move. */
const LEAST_TIME_MS = 30_000;
const NEWS_MS = 3000;

export class Session {
  table = /** @type {Table} */ (/** @type {unknown} */ (null));
  /** Undefined while it loads, and null if the server no longer has it. @type {Game | null | undefined} */
  game;
  /** @type {number | null} */
  seat = null;
  /** The guest's own seat, while the table has lent it to somebody else. @type {number | null} */
  lentSeat = null;
  /** The host has put this guest off the table. */
  removed = false;
  /** The move that the view shows. */
  seq = 0;
  /** The server's latest move, if this seat may ask to undo it. @type {number | null} */
  undoable = null;
  holders = new Holders([]);
  /** The events since a little before the last snapshot. `history` has the rest. @type {GameEvent[]} */
  log = [];
  /** @type {Chat[]} */
  chat = [];
  /** @type {Orders} */
  orders = { until_my_turn: false, ask: "always", prompt: null, passing: false };
  bubbles = new Bubbles();
  tips = new Tips();
  /** What a bot would do, once the player has asked. @type {{ prompt: string, answer: Answer } | null} */
  advice = null;
  /** While a lesson's script leads. @type {import("../learn/coach.js").Coach | null} */
  coach = null;
  /** The link to the group's voice call. @type {string | null} */
  call = null;
  /** The newest event, for a screen with no room for the log. @type {GameEvent | undefined} */
  latest;
  /** The same, in few words. @type {GameEvent | string | undefined} */
  #caption;
  /** A timer, while the caption is too new to give way to a hint. */
  #freshNews = 0;
  /** @type {Refusal | null} */
  refusal = null;
  /** Why the game did not load, if it did not. @type {unknown} */
  #loadFailure;
  /** Why moves are not getting through, if the connection itself is fine. */
  trouble = "";
  /** The server's clock less this device's. */
  skew = 0;
  /** @type {{ text: string, lost: () => void } | null} */
  #unconfirmedChat = null;
  /** The last prompt that was answered. Its draft is kept until the server has taken it. @type {Prompt | null} */
  answered = null;
  /** The server's latest view, which the director may not have reached yet. @type {View | null} */
  #newest = null;
  /** @type {Map<string, any>} */
  #memory = new Map();
  #ticking;

  /** @param {string} id @param {{ watching: boolean }} how @param {() => void} changed */
  constructor(id, { watching }, changed) {
    /** @type {Record<string, string>} */
    const query = watching ? { watch: "true" } : {};
    this.id = id;
    this.changed = changed;
    this.desk = new Desk(id);
    const form = `${UNSENT}${id}:form`;
    this.chooser = new Chooser(thisTab.get(form, undefined));
    for (const event of watching ? [] : ["input", "pagehide"])
      addEventListener(event, () => thisTab.set(form, this.chooser.typed));
    this.history = new History(
      new PagedList(logPages(`/tables/${id}/log`, query)),
      new PagedList(chatPages(`/tables/${id}/chat`, query)),
    );
    this.timeouts = new Timeouts(this);
    this.windows = new Windows(this);
    this.director = new Director(
      (move, caption) => this.#advance(move, caption),
      () => this.#refresh(),
    );
    this.socket = new TableSocket(id, watching, (message) => this.#receive(message));
    this.#ticking = setInterval(
      () => (this.table?.clock || this.table?.stop) && this.#refresh(),
      1000,
    );
  }

  close() {
    this.changed = () => {};
    clearInterval(this.#ticking);
    this.socket.close();
  }

  get view() {
    const { view } = this.director;
    return view && viewAsRead(view, this.table.corrections);
  }

  get failure() {
    return this.refusal ?? this.#loadFailure;
  }

  /** What the board draws from, once the game has started. */
  scene() {
    const { view, seat, log, chat, history, holders, director, table } = this;
    if (!view) return null;
    const chooser = this.canChoose ? this.chooser : undefined;
    const advised = chooser && !this.#freshNews && !chooser.idle && !table.coached;
    const advice = chooser && adviceFor(this);
    const tip = advice ?? (advised && this.game ? this.tips.tip(this.game, chooser) : undefined);
    const asked = advised && chooser.obvious === chooser.active && chooser.active;
    const hint = tip ?? (asked && isNewTo(table.game, asked) ? asked.hint || undefined : undefined);
    return new Scene({
      ...{ view, seat, log, chat, history, holders, director, chooser, hint, tip },
      // At a slow table, being away is no news.
      seats:
        table.pace === "slow" ? table.seats.map(({ connected, ...seat }) => seat) : table.seats,
      cards: this.game?.cards ?? {},
      latest: this.coach?.waitsForLearner ? undefined : this.#caption,
      memory: this.#memory,
      session: this,
    });
  }

  get isHost() {
    return this.seat === this.table.host;
  }

  get canChoose() {
    const { status, trouble, stop } = this.table;
    return (
      status === "playing" &&
      trouble !== "game_missing" &&
      !stop &&
      !this.socket.pending &&
      !this.director.holding
    );
  }

  /** @param {string} method @param {string} path @param {object} [body] */
  request(method, path, body) {
    return api(method, `/tables/${this.id}${path}`, body);
  }

  /** @param {Prompt} prompt */
  answer(prompt) {
    if (this.coach?.objectsTo(prompt)) return;
    const send = () => mindUnsentWords(this, prompt, () => this.#send(prompt));
    if (!prompt.caution || this.coach) return send();
    confirmFirst(
      t("Do it anyway"),
      plainly(this.table.seats, prompt.caution),
      send,
      t("Are you sure?"),
    );
  }

  /** @param {Prompt} prompt */
  #send(prompt) {
    if (!this.chooser.draft(prompt)) return toast(t("Too late: play has moved on."));
    this.director.markRead();
    noteAnswered(this.table.game, prompt);
    this.tips.noteAnswered(prompt);
    this.advice = null;
    this.socket.act(prompt.id, this.chooser.draft(prompt));
    this.chooser.start(null);
    this.answered = prompt;
    if (!prompt.instant) this.timeouts.markRead();
    redraw();
  }

  /** @param {{ text: string, to?: number | null }} message
   * @param {() => void} lost Called if it turns out not to have arrived. */
  say(message, lost) {
    this.#sendNow({ type: "chat", id: "chat", ...message });
    this.#unconfirmedChat = { text: message.text, lost };
  }

  /** @param {string} reaction */
  react(reaction) {
    this.#sendNow({ type: "react", id: "react", reaction });
  }

  /** @param {object} message */
  #sendNow(message) {
    if (!this.socket.online) throw new Refusal("offline", t("Not connected. Send it in a moment."));
    this.socket.send(message);
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "pong") return;
    this.#apply(message);
    this.#refresh();
  }

  #refresh() {
    const { active } = this.chooser;
    this.chooser.offer(this.windows.worthOffering(this.view?.prompts ?? []));
    this.chooser.ordered = this.orders.passing ? this.orders.prompt : null;
    const overtaken = active && !active.awaited && this.chooser.active?.id !== active.id;
    if (overtaken)
      toast(
        t("Too late: play moved on before “{move}”.", {
          move: plainly(this.table.seats, active.label),
        }),
      );
    this.windows.askForAutoPass();
    this.changed();
    redraw();
  }

  /** @param {any} message */
  #apply(message) {
    switch (message.type) {
      case "snapshot":
        return this.#begin(message);
      case "patch":
        return this.#take(message);
      case "table":
        this.director.afterwards(() => this.#seat(message.table));
        if (message.table.stop || this.#isPressing(message.table)) this.director.catchUp();
        return;
      case "chat":
        // A bot speaks of moves that this page may not have shown yet.
        if (message.bot) return this.director.afterwards(() => this.#hear(message));
        return this.#hear(message);
      case "reaction":
        return this.bubbles.show(message);
      case "orders":
        this.orders = message;
        return;
      case "call":
        this.call = message.url;
        if (this.call && !this.isHost)
          toast(t("The host has pinned a voice call. Its link is in the table's menu."));
        return;
      case "ack":
        if (this.answered && !isHold(message.id)) this.chooser.forget(this.answered);
        this.trouble = "";
        return;
      case "error":
        return this.#refused({ ...message, message: reasonOf(message) });
      case "refused":
        this.refusal = new Refusal(message.code, reasonOf(message));
    }
  }

  /** @param {Chat} said */
  #hear(said) {
    this.chat.push(said);
    this.history.chat.append([said]);
    if (said.channel === "talk") this.bubbles.show(said);
    if (said.from === this.seat) this.#confirm([said]);
  }

  /** @param {any} patch */
  #take({ seq, ops, events, may_undo }) {
    this.undoable = may_undo ? seq : null;
    const view = patched(/** @type {View} */ (this.#newest), ops);
    this.#newest = view;
    this.trouble = "";
    this.director.take({ seq, view, events: atMove(events, () => seq) });
  }

  /** @param {{ seq: number, events: any[] }} move @param {GameEvent | string} [caption] */
  #advance({ seq, events }, caption) {
    this.seq = seq;
    this.log.push(...events);
    this.history.log.append(events);
    this.latest = headline(events) ?? this.latest;
    const news = caption ?? captionOf(events);
    // What has been taken back must not stay under the stage.
    if (!news && !events.some(({ kind }) => kind === "undo")) return;
    this.#caption = news;
    clearTimeout(this.#freshNews);
    this.#freshNews = setTimeout(() => {
      this.#freshNews = 0;
      redraw();
    }, NEWS_MS);
  }

  /** Whether a clock is running that a show must not eat into. @param {Table} table */
  #isPressing({ clock, pace }) {
    if (clock?.kind !== "enforced") return clock?.kind === "window" && pace !== "slow";
    const left = Date.parse(clock.ends_at) - Date.now() - this.skew;
    return left < LEAST_TIME_MS && clock.seats.includes(this.seat ?? -1);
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
    const revised = seat !== this.seat || snapshot.table.log_edition !== this.table?.log_edition;
    this.#newest = view;
    this.director.cut(view);
    Object.assign(this, { seat, log, chat, lentSeat, refusal: null, trouble: "" });
    this.seq = snapshot.seq ?? 0;
    this.undoable = snapshot.may_undo ? this.seq : null;
    this.history.notices = [];
    // Messages can be struck or erased, so those already loaded are fetched again.
    this.history.chat.resume({ items: chat, next: snapshot.chat_next ?? null }, true);
    this.history.log
      .resume({ items: log, next: snapshot.log_next ?? null }, revised)
      .then(() => this.timeouts.lookBack());
    this.chooser.autoPass = snapshot.auto_pass;
    this.orders = snapshot.orders;
    this.removed = snapshot.removed;
    this.call = snapshot.call;
    this.bubbles.keepOnly(chat);
    this.skew = snapshot.now - Date.now();
    this.latest = log.at(-1);
    this.#caption = captionOf(log.filter(({ seq }) => seq === log.at(-1)?.seq));
    if (!this.table) this.#load(snapshot.table);
    this.#seat(snapshot.table);
    this.#confirm(chat.slice(-10));
    if (this.#unconfirmedChat)
      this.#refused({ id: "chat", message: t("Your message was not sent.") });
  }

  /** @param {Table} table */
  async #load(table) {
    try {
      this.game = await loadGame(table);
      this.director.game = this.game ?? {};
    } catch (error) {
      this.#loadFailure = error;
    }
    this.#refresh();
  }

  /** @param {Table} table */
  #seat(table) {
    const heard = this.table ? (this.table.notices.at(-1)?.id ?? 0) : Number.POSITIVE_INFINITY;
    for (const news of table.notices.filter(({ id }) => id > heard)) {
      const notice = { ...news, kind: "notice", seq: this.seq, namedAs: table.seats };
      this.log.push(notice);
      if (this.view) this.history.notices.push(notice);
      toast(plainly(table.seats, asRead(news).text));
    }
    this.table = table;
    this.holders = new Holders(table.seats, table.holders, table.corrections);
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
    } else if (id === "react") {
      toast(message, "trouble");
    } else if (code === "unavailable") {
      this.trouble = t("The server cannot reach its database. Nothing is lost: we keep trying.");
    } else if (id && !isHold(id)) {
      this.chooser.start(this.answered);
      // Translators: {reason} is a whole sentence.
      toast(t("Your move was not made. {reason}", { reason: message }), "trouble");
    }
  }
}

/** @param {GameEvent[]} events @param {(index: number) => number} seqOf */
const atMove = (events, seqOf) => events.map((event, index) => ({ ...event, seq: seqOf(index) }));
