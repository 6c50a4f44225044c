/**
 * The page that says what a player missed: who did what, with the talk where it was said.
 * @import { Child } from "../core/dom.js"
 * @import { Logged } from "../core/history.js"
 * @import { Chat } from "../core/types.js"
 * @import { Session } from "../table/session.js"
 * @import { Missed, Recap } from "./recap.js"
 *
 * @typedef {{ seq: number, seat: number | null, events: Logged[], said?: Chat }} Item One player's
 *   doings in a row, a heading, or a message.
 */

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { chatEntry } from "../core/entries.js";
import { ICONS, icon } from "../core/icons.js";
import { asRead } from "../core/reading.js";
import { steady } from "../core/steady.js";
import { named, withNames } from "../core/text.js";
import { t, tc, tn } from "../core/words.js";
import { portrait } from "../kit/portrait.js";
import { ago } from "./time.js";

/** More lines than this are cut down to about as many. */
const MOST_LINES = 8;

/** @param {Session} session @param {Recap} recap @param {Missed} missed */
export function digest(session, recap, missed) {
  const { table, seat, skew } = session;
  const all = missed.events.filter((event, n, events) => event.text !== events[n - 1]?.text);
  const few = highlights(all, seat);
  // Translators: {ago} is such as “3 hours ago”.
  const since = missed.left_at && t("You were here {ago}.", { ago: ago(missed.left_at, skew) });
  const unfold = () => {
    recap.unabridged = !recap.unabridged;
  };
  const notice = (/** @type {string} */ text) =>
    h("li", { class: "notice" }, withNames(table.seats, text));
  return h(
    "main",
    { key: "digest", class: "board digest", tabindex: 0, "aria-label": t("Since you left") },
    h(
      "header",
      {},
      h(
        "div",
        { class: "grow" },
        h("h2", {}, t("Since you left")),
        h("small", {}, missed.first ? since : t("The game has begun.")),
      ),
      few.length < all.length &&
        button(
          recap.unabridged
            ? t("Highlights")
            : tn("All {count} line", "All {count} lines", { count: all.length }),
          unfold,
          {
            class: "quiet",
          },
        ),
    ),
    h(
      "ol",
      {},
      missed.notices.map((one) => notice(asRead(one, [], { text: true }).text)),
      !missed.whole && notice(t("Still more happened before this. The log has it all.")),
      items(recap.unabridged ? all : few, missed.chat).map((item) => row(session, item)),
    ),
  );
}

/** In place of the action bar. @param {Session} session @param {Recap} recap @param {Missed} missed */
export function digestBar(session, recap, missed) {
  const { chooser, table, game } = session;
  const scene = session.scene();
  const asked =
    (chooser.awaited.length > 0 && !chooser.idle) || (scene && game?.invitation?.(scene));
  const mine = table.status === "playing" && Boolean(asked);
  const watchable = missed.events.some(({ seq }) => seq > 0);
  return h(
    "div",
    { class: "status-row" },
    h("p", { class: ["status", mine && "invited"], role: "status" }, now(session, mine)),
    h(
      "div",
      { class: "actions" },
      // Translators: a button that plays the moves that were missed. 8 letters.
      watchable && button([icon(ICONS.play), tc("recap", "Watch")], () => recap.watch(missed)),
      button(t("To the table"), () => recap.close(), {
        key: "close",
        class: "primary carry-on",
        after: steady("digest"),
      }),
    ),
  );
}

/** @param {Session} session @param {boolean} mine @returns {Child} */
function now({ table, view }, mine) {
  if (mine) return t("It is your move.");
  if (table.status !== "playing") return t("The game is over.");
  if (view && view.waiting.length <= 2 && table.clock?.kind !== "window")
    return withNames(table.seats, t("Waiting for {players}", { players: named(view.waiting) }));
  return t("Waiting for the others");
}

/** Turning points and what touches the reader come first, and then the latest of the rest.
 * @param {Logged[]} events @param {number | null} me */
function highlights(events, me) {
  if (events.length <= MOST_LINES + 2) return events;
  const weight = (/** @type {Logged} */ event) =>
    4 * +(event.kind === "game_over") +
    2 * +Boolean(event.moment) +
    +Boolean(event.dwell || event.story) +
    +mentions(event, me);
  const lines = events.filter(({ kind }) => kind !== "round");
  const ranked = lines.reverse().sort((a, b) => weight(b) - weight(a));
  const kept = new Set(ranked.slice(0, MOST_LINES));
  const shown = events.filter((event) => kept.has(event) || event.kind === "round");
  return shown.filter(({ kind }, n) => kind !== "round" || shown[n + 1]?.kind !== "round");
}

/** @param {Logged} event @param {number | null} me */
const mentions = (event, me) => Boolean(event.private) || event.text.includes(`{seat:${me}}`);

/** @param {Logged} event */
const seatsIn = ({ text }) => [
  ...new Set(Array.from(text.matchAll(/\{seat:(\d+)\}/g), ([, seat]) => Number(seat))),
];

/** Whom a sentence is about. Who made a move can be a secret, so only the event is read.
 * @param {Logged} event @returns {number | null} */
function subjectOf(event) {
  if (Number.isInteger(event.actor?.seat)) return event.actor.seat; // A story names characters.
  const seats = seatsIn(event);
  return seats.length > 2 ? null : (seats[0] ?? null);
}

/** @param {Logged[]} events @param {Chat[]} chat */
function items(events, chat) {
  /** @type {Item[]} */
  const singles = [
    ...events.map((event) => ({ seq: event.seq, seat: subjectOf(event), events: [event] })),
    ...chat.map((said) => ({ seq: said.seq ?? -1, seat: said.from, events: [], said })),
  ];
  /** @type {Item[]} */
  const joined = [];
  for (const item of singles.sort((a, b) => a.seq - b.seq)) {
    const last = joined.at(-1);
    const aside = item.seat === null && item.events.every((event) => !seatsIn(event).length);
    const sameVoice = last && (item.seat === last.seat || (aside && item.seq === last.seq));
    if (sameVoice && isDeed(last) && isDeed(item)) last.events.push(...item.events);
    else joined.push(item);
  }
  return joined;
}

/** @param {Item} item */
const isDeed = ({ said, events }) => !said && events[0].kind !== "round";

/** @param {Session} session @param {Item} item */
function row({ holders, seat: me }, item) {
  const { seq, seat, events, said } = item;
  if (!said && !isDeed(item))
    return h("li", { class: "heading" }, h("h3", {}, holders.tell(events[0])));
  const seats = holders.seatsAt(seq);
  const line = (/** @type {Logged} */ event) =>
    h(
      "p",
      {
        class: [
          event.moment && "moment",
          mentions(event, me) && "mine",
          event.private && "private",
        ],
      },
      event.private && icon(ICONS.lock),
      holders.tell(event),
    );
  const known = seat !== null && seat < seats.length && said?.seq !== null;
  return h(
    "li",
    { class: [said ? "talked" : "did", known && `seat-${seat}`] },
    known ? portrait(seats, seat) : h("span", { class: "dot" }),
    h("div", {}, said ? chatEntry(said, holders) : events.map(line)),
  );
}
