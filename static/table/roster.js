/** Who sits where, and what can be done about each. @import { Session } from "./session.js" */

import { botFacts, describeBot, LEVELS } from "../core/bots.js";
import { button, dialog, iconButton, select } from "../core/controls.js";
import { h } from "../core/dom.js";
import { ICONS } from "../core/icons.js";
import { nameOf, plural } from "../core/text.js";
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
      number === session.seat && "you",
      number === host && "host",
      ...(seat.bot ? botFacts(setsLevel ? { ...seat, level: null } : seat) : []),
      seat.left ? "left" : presence(session, number),
      seat.stand_in && "stand-in",
      seat.muted && "muted",
      seat.owner && `in the seat of ${seat.owner}`,
      ...vouchers(session.table, number).map((by) => `handed over on the word of ${by} alone`),
      seat.wins && plural(seat.wins, "win"),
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
        iconButton(ICONS.menu, `Options for ${seat.name}`, more),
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
  return select(LEVELS, level, set, { "aria-label": `Level of ${name}` });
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
  if (table.pace !== "slow") return !connected && "not connected";
  return connected && !bot && number !== me && "here now";
}

/** @param {import("../core/types.js").Table} table @param {number} number */
const vouchers = ({ seats, vouchings }, number) =>
  vouchings
    .filter(({ seat }) => seat === number)
    .map(({ by }) => by.map((voter) => seats[voter].name).join(" and "));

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
    [arranging && number > 0, "Move up", swap(number - 1)],
    [arranging && number < table.seats.length - 1, "Move down", swap(number + 1)],
    [isHost && person && !seat.left, "Make host", send("PUT", "/host", { seat: number })],
    [
      isHost && (number !== me || seat.muted),
      seat.muted ? "Unmute" : "Mute",
      send("PUT", `/seats/${number}/muted`, { on: !seat.muted }),
    ],
    [arranging && number !== me, "Remove from the table", send("DELETE", `/seats/${number}`)],
    [
      table.status === "playing" && me !== null && person && !seat.stand_in,
      "Vote for a stand-in",
      () => proposeStandIn(session, number),
    ],
  ];
  return all.filter(([offered]) => offered).map(([, label, action]) => [label, action]);
}
