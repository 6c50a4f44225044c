/**
 * What a game's board draws from, at a live table and in a replay alike.
 * @import { Director } from "../kit/director.js"
 * @import { Chooser } from "./chooser.js"
 * @import { Child, Props } from "./dom.js"
 * @import { Contents } from "./feed.js"
 * @import { History } from "./history.js"
 * @import { Holders } from "./holders.js"
 * @import { Card, Chat, GameEvent, Prompt, Seat, View } from "./types.js"
 *
 * @typedef {object} Sight
 * @property {View} view
 * @property {number | null} seat Whose eyes these are; null for a spectator.
 * @property {Seat[]} seats
 * @property {Record<string, Card>} cards The pack, by key.
 * @property {GameEvent[]} log The recent events, each with its `seq`.
 * @property {Chat[]} chat The recent messages.
 * @property {History} history
 * @property {Holders} holders
 * @property {View[]} [faceUp] Every seat's view, in a replay with everything face up.
 * @property {Chooser} [chooser] Absent while nothing can be chosen.
 * @property {Director} director
 * @property {Map<string, any>} memory What boards remember between drawings. The page owns it.
 * @property {string | GameEvent} [latest] The last thing that happened.
 * @property {string} [hint] Advice on the present choice, for a player who is new to it.
 * @property {string} [tip] The same, when it is a bot's advice or the rulebook's once-only tip.
 * @property {import("../table/session.js").Session} [session] Absent in a replay.
 */

import { portrait } from "../kit/portrait.js";
import { snug } from "../kit/snug.js";
import { describeBot } from "./bots.js";
import { h, labelled, redraw } from "./dom.js";
import { feed } from "./feed.js";
import { ICONS, icon } from "./icons.js";
import { steady } from "./steady.js";
import { nameOf, plainly, signed, withNames } from "./text.js";
import { t } from "./words.js";

/** @template [Public=any] @template [Private=any] */
export class Scene {
  /** The things drawn so far. The dock offers a button for any option that is not among them.
   * @type {Set<string>} */
  drawn = new Set();
  #history;
  #holders;
  #director;
  #memory;

  /** @param {Sight} sight */
  constructor(sight) {
    this.view = sight.view;
    /** @type {Public} */
    this.public = sight.view.public;
    /** @type {Private | null} */
    this.private = sight.view.private;
    this.seat = sight.seat;
    this.seats = sight.seats;
    this.cards = sight.cards;
    this.log = sight.log;
    this.chat = sight.chat;
    this.#history = sight.history;
    this.#holders = sight.holders;
    this.faceUp = sight.faceUp;
    this.chooser = sight.chooser;
    this.session = sight.session;
    this.latest = sight.latest;
    this.hint = sight.hint;
    this.tip = sight.tip;
    this.#director = sight.director;
    /** The moment of a show that is being played, if one is. */
    this.beat = sight.director.beat;
    this.#memory = sight.memory.set("scene", this);
  }

  /** The scene that has since taken this one's place. @returns {this} */
  get current() {
    return this.#memory.get("scene");
  }

  /** An object that lasts from one drawing to the next, for what a board must remember.
   * @template {object} T @param {string} name @param {() => T} atFirst @returns {T} */
  remember(name, atFirst) {
    if (!this.#memory.has(name)) this.#memory.set(name, atFirst());
    return this.#memory.get(name);
  }

  /** A number of the view, as it stands while things are still in the air.
   * @param {string} place @param {string} name @param {number} value */
  count(place, name, value) {
    return value + this.#director.lag(place, name);
  }

  skip() {
    this.#director.skip();
  }

  /** This seat's prompts of some kinds, while it can answer them. @param {...string} kinds */
  prompts(...kinds) {
    const open = this.chooser?.prompts ?? [];
    return kinds.flatMap((kind) => open.filter((prompt) => prompt.kind === kind));
  }

  /** A button that starts on a prompt, or answers it if it is `instant`.
   * @param {Prompt} prompt @param {Props} [props] @param {...Child} face Its label, if none is given. */
  offer(prompt, props = {}, ...face) {
    const onclick = () => {
      if (prompt.instant) this.session?.answer(prompt);
      else this.chooser?.start(prompt);
      redraw();
    };
    this.drawn.add(`prompt:${prompt.id}`);
    const common = {
      type: "button",
      key: `${prompt.kind}.${prompt.subject}`,
      "data-kind": prompt.kind,
      "data-prompt": prompt.id,
      after: prompt.instant ? steady(prompt.id) : undefined,
      onclick,
    };
    const look = ["button", prompt.awaited ? "awaited" : "quiet", props.class];
    const label = h("span", {}, this.say(prompt.label));
    return h("button", { ...common, ...props, class: look }, face.length ? face : label);
  }

  /** A seat's private view, if these eyes may see it. @param {number} seat @returns {Private | null} */
  secretsOf(seat) {
    return seat === this.seat ? this.private : (this.faceUp?.[seat].private ?? null);
  }

  /** A sentence with its `{seat:2}` filled in. @param {string} text */
  say(text) {
    return withNames(this.seats, text);
  }

  /** The same, for a label that cannot hold markup. @param {string} text */
  plainly(text) {
    return plainly(this.seats, text);
  }

  /** An event's sentence, naming whoever held each seat at the time. @param {GameEvent} event */
  tell(event) {
    return this.#holders.tell(event);
  }

  /** A pane of events and chat, in order, that scrolls back to the game's first line.
   * @param {string} label @param {Contents} contents */
  feed(label, contents) {
    return feed(label, this.#history, this.#holders, contents);
  }

  /**
   * A thing on the table. It glows while a prompt offers its `ref`, and explains itself.
   * @param {string | null} ref
   * @param {Props & { explain?: string, why?: string, tag?: string }} [props] `explain` is a title
   *   and then lines of text; `why` says why it cannot be chosen; in an SVG, `tag` is "g".
   * @param {...Child} children
   */
  piece(ref, { explain, why, tag = "button", ...props } = {}, ...children) {
    const target = ref ? this.chooser?.target(ref) : undefined;
    const text = plainly(this.seats, [explain, !target && why].filter(Boolean).join("\n")) || null;
    const tap = () => {
      target?.tap();
      redraw();
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      tap();
    };
    if (ref) this.drawn.add(ref);
    const asButton = { role: target ? "button" : "img", tabindex: target && 0, onkeydown };
    const common = {
      ...(tag === "button" ? { type: "button" } : asButton),
      "data-ref": ref,
      "data-explain": text,
      ...(tag === "button" ? labelled(text, children) : { "aria-label": text }),
      "aria-pressed": target?.chosen,
      onclick: tap,
    };
    const state = [
      target && "choosable",
      target?.chosen && "chosen",
      target?.full === false && "wanted",
      target?.free && "free",
    ];
    const face = children.length || text ? children : this.say(this.#labelOf(ref));
    return h(tag, { ...common, ...props, class: ["piece", props.class, state] }, face);
  }

  /** What the prompts call a piece that the board has given no face. @param {string | null} ref */
  #labelOf(ref) {
    const offers = this.view.prompts.flatMap((prompt) => [
      prompt,
      ...prompt.fields.flatMap((field) => (field.type === "pick" ? field.options : [])),
    ]);
    return (ref && offers.find((offer) => offer.ref === ref)?.label) ?? "";
  }

  /** A player's place at the table: the piece `seat:N`, with their name and presence.
   * @param {number} seat @param {Props & { explain?: string }} [props] @param {...Child} children */
  plate(seat, { explain, ...props } = {}, ...children) {
    const { bot, stand_in, connected } = this.seats[seat];
    const awaited = !this.beat && this.view.waiting.includes(seat);
    const own = seat === this.seat && this.session;
    /** @type {[unknown, string, string][]} */
    const marks = [
      [
        awaited,
        ICONS.hourglass,
        own
          ? t("Play waits for you.")
          : // Translators: for one other player.
            t("Play waits for them."),
      ],
      [
        bot || stand_in,
        ICONS.bot,
        bot ? describeBot(this.seats[seat]) : t("A stand-in is playing."),
      ],
      [connected === false, ICONS.away, t("Not connected.")],
    ];
    const shown = marks.filter(([holds]) => holds);
    const player = `{seat:${seat}}`;
    const title = own ? t("{player} (you)", { player }) : player;
    return this.piece(
      `seat:${seat}`,
      {
        key: seat,
        ...props,
        class: [
          "plate",
          `seat-${seat}`,
          awaited && "awaited",
          seat === this.seat && "own",
          props.class,
        ],
        explain: [title, explain, ...shown.map(([, , text]) => text)].filter(Boolean).join("\n"),
      },
      h(
        "span",
        { class: "plate-head" },
        this.token(seat),
        snug(nameOf(this.seats, seat), "plate-name"),
        shown.map(([, path]) => icon(path, bot && path === ICONS.bot ? "mark of-bot" : "mark")),
      ),
      children,
    );
  }

  /** @param {number} seat */
  token(seat) {
    return portrait(this.seats, seat);
  }

  /** The one marked place for what only this seat can see. @param {...Child} children */
  secret(...children) {
    const words = this.session
      ? t("Only you can see this")
      : t("Only {player} can see this", { player: `{seat:${this.seat}}` });
    const label = h("h2", {}, icon(ICONS.lock), h("span", {}, this.say(words)));
    return h("section", { class: "secret" }, label, children);
  }

  /** A number that shows how it has just changed. @param {string} key @param {number} value */
  tally(key, value, write = (/** @type {number} */ number) => `${number}`.replace("-", "−")) {
    const tally = this.remember(`tally:${key}`, () => ({ value, change: 0, turn: 0 }));
    if (tally.value !== value)
      Object.assign(tally, { value, change: value - tally.value, turn: tally.turn + 1 });
    const look = ["change", tally.change < 0 ? "loss" : "gain"];
    const change = h(
      "span",
      { key: tally.turn, class: look, "aria-hidden": true },
      signed(tally.change),
    );
    return h("span", { class: "tally" }, write(value), tally.change !== 0 && change);
  }

  /** A card's title and text, for `explain`. @param {string} key */
  about(key) {
    const { name, text, flavour } = this.cards[key];
    return [name, text, flavour && t("“{words}”", { words: flavour })].filter(Boolean).join("\n");
  }
}
