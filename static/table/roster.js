/** Who sits where, and what can be done about each. @import { Session } from "./session.js" */

import { botFacts, describeBot, LEVELS } from "../core/bots.js";
import { button, dialog, iconButton, select } from "../core/controls.js";
import { h } from "../core/dom.js";
import { ICONS } from "../core/icons.js";
import { listed, nameOf } from "../core/text.js";
import { t, tc, tn } from "../core/words.js";
import { portrait } from "../kit/portrait.js";
import { proposeStandIn } from "./banners.js";

/** @param {Session} session */
export function roster(session) {
  const { seats, host, status } = session.table;
  const row = (
    /** @type {import("../core/types.js").Seat} */ seat,
    /** @type {number} */ number,
  ) => {
    const setsLevel = seat.bot && session.isHost && status === "open";
    const facts = [
      // Translators: these short facts follow any player's name. "left" is: has left the table.
      number === session.seat && tc("beside a name", "you"),
      number === host && tc("beside a name", "host"),
      ...(seat.bot ? botFacts(setsLevel ? { ...seat, level: null } : seat) : []),
      seat.left ? tc("beside a name", "left") : presence(session, number),
      seat.stand_in && tc("beside a name", "stand-in"),
      seat.muted && tc("beside a name", "muted"),
      seat.owner && t("in the seat of {player}", { player: seat.owner }),
      ...vouchers(session.table, number).map((voters) =>
        // Translators: said of a seat.
        t("handed over on the word of {voters} alone", { voters }),
      ),
      seat.wins && tn("{count} win", "{count} wins", { count: seat.wins }),
    ];
    const more = () => showActions(session, seat.name);
    return h(
      "li",
      { key: seat.name, "data-seat": number },
      portrait(seats, number),
      h(
        "span",
        { class: "grow" },
        nameOf(seats, number),
        " ",
        h("small", { class: setsLevel && "own-line" }, facts.filter(Boolean).join(" · ")),
      ),
      setsLevel && levelChoice(session, number),
      actions(session, number).length > 0 &&
        iconButton(ICONS.menu, t("Options for {player}", { player: seat.name }), more),
    );
  };
  return h("ol", { class: "roster" }, seats.map(row));
}

/** @param {Session} session @param {number} number */
function levelChoice(session, number) {
  const { seats, rev } = session.table;
  const { name, level } = seats[number];
  const set = (/** @type {unknown} */ level) =>
    session.request("PUT", `/seats/${number}/level?rev=${rev}`, { level });
  return select(LEVELS, level, set, { "aria-label": t("Level of {bot}", { bot: name }) });
}

/** At the level of the last one, so that a table of hard bots takes one choice.
 * @param {Session} session */
export function addBot(session) {
  const level = session.table.seats.findLast(({ bot }) => bot)?.level ?? "normal";
  return session.request("POST", "/bots", { level });
}

/** Whichever is the exception at this pace. @param {Session} session @param {number} number */
function presence({ table, seat: me }, number) {
  const { connected, bot } = table.seats[number];
  if (table.pace !== "slow") return !connected && tc("beside a name", "not connected");
  return connected && !bot && number !== me && tc("beside a name", "here now");
}

/** @param {import("../core/types.js").Table} table @param {number} number */
const vouchers = ({ seats, vouchings }, number) =>
  vouchings
    .filter(({ seat }) => seat === number)
    .map(({ by }) => listed(by.map((voter) => seats[voter].name)));

/** @param {Session} session @param {string} name */
function showActions(session, name) {
  dialog(name, (close) => {
    const number = session.table.seats.findIndex((seat) => seat.name === name);
    if (number < 0) return void close();
    const seat = session.table.seats[number];
    return [
      seat.bot && h("p", {}, describeBot(seat)),
      actions(session, number).map(([label, action]) => button(label, () => action().then(close))),
    ];
  });
}

/** @param {Session} session @param {number} number @returns {[string, () => Promise<unknown>][]} */
function actions(session, number) {
  const { table, seat: me, isHost } = session;
  const seat = table.seats[number];
  const arranging = isHost && table.status === "open";
  const person = number !== me && !seat.bot;
  // Seats shift before the start, so say which revision of the table is meant.
  const send =
    (/** @type {string} */ method, /** @type {string} */ path, /** @type {object} */ body = {}) =>
    () =>
      session.request(method, path + (table.status === "open" ? `?rev=${table.rev}` : ""), body);
  const swap = (/** @type {number} */ other) =>
    send("PUT", "/order", {
      order: table.seats.map((_, n) => (n === number ? other : n === other ? number : n)),
    });
  /** @type {[unknown, string, () => Promise<unknown>][]} */
  const all = [
    [arranging && number > 0, t("Move up"), swap(number - 1)],
    [arranging && number < table.seats.length - 1, t("Move down"), swap(number + 1)],
    [isHost && person && !seat.left, t("Make host"), send("PUT", "/host", { seat: number })],
    [
      isHost && (number !== me || seat.muted),
      seat.muted ? tc("button", "Unmute") : tc("button", "Mute"),
      send("PUT", `/seats/${number}/muted`, { on: !seat.muted }),
    ],
    [arranging && number !== me, t("Remove from the table"), send("DELETE", `/seats/${number}`)],
    [
      table.status === "playing" && me !== null && person && !seat.stand_in,
      t("Vote for a stand-in"),
      () => proposeStandIn(session, number),
    ],
  ];
  return all.filter(([offered]) => offered).map(([, label, action]) => [label, action]);
}
