/**
 * What the table needs a player to know or decide, apart from the game.
 * @import { Child } from "../core/dom.js"
 * @import { Seat, Vote } from "../core/types.js"
 * @import { Session } from "./session.js"
 */

import { invitationToAlerts } from "../alerts/settings.js";
import { button, link } from "../core/controls.js";
import { h } from "../core/dom.js";
import { preferences } from "../core/storage.js";
import { named, plural, withNames } from "../core/text.js";
import { isOverdue } from "../slow/deadline.js";
import { secondsUntil, span } from "../slow/time.js";
import { stopNotice } from "../story/stop.js";
import { adviceFor } from "./advice.js";
import { timeOfDay } from "./clock.js";
import { showDoor } from "./door.js";

const STUCK =
  "This table is stuck: the server hit a fault in the game. Every move so far is saved. Tell whoever runs the server, or vote to abandon the game.";

/** @param {string} key @param {Child} text @param {...Child} actions */
const banner = (key, text, ...actions) =>
  h("div", { key, class: ["banner", `about-${key}`] }, h("p", { role: "status" }, text), actions);

/** @param {Session} session @param {import("./door.js").Visitor} visitor */
export function banners(session, visitor) {
  const { table, seat, lentSeat } = session;
  const playing = table.status === "playing";
  const reclaim = button("Take my seat back", () => session.request("POST", "/seats/me/reclaim"), {
    class: "primary",
  });
  const resume = button("Resume", () => session.request("PUT", "/pause", { on: false }));
  const stop = stopNotice(session);
  return [
    !session.socket.online &&
      banner("connection", session.socket.hindrance || "Connection lost. Reconnecting…"),
    session.trouble && banner("connection", session.trouble),
    playing && table.trouble === "stuck" && banner("stuck", STUCK),
    timedOut(session),
    advice(session),
    stop && banner("stop", stop.text, stop.action),
    table.paused &&
      !stop &&
      !table.coached &&
      banner("pause", "Paused: clocks and bots are stopped.", seat !== null && resume),
    playing &&
      seat !== null &&
      table.seats[seat].stand_in &&
      banner("stand-in", "A stand-in is playing for you.", reclaim),
    playing &&
      lentSeat !== null &&
      banner("lent", [borrower(table.seats[lentSeat]), " has your seat."], reclaim),
    vouchings(session),
    hosting(session),
    playing &&
      seat === null &&
      lentSeat === null &&
      !session.removed &&
      banner(
        "watching",
        "You are watching.",
        button("Ask for a seat", () => showDoor(session, visitor)),
      ),
    playing && !table.trouble && absent(session),
    table.votes.map((vote) => ballot(session, vote)),
    !table.lesson && invitationToAlerts(session),
    table.rematch && rematchBanner(table.rematch),
  ];
}

/** @param {string} id */
export const rematchBanner = (id) =>
  banner(
    "rematch",
    "The players have moved to a new table.",
    link("Go there", `/t/${id}`, { class: "primary" }),
  );

/** @param {Seat} seat */
const borrower = ({ name, owner }) => (owner ? h("bdi", {}, name) : "Another browser");

/** News that stays, over reloads too, until this device has acknowledged it.
 * @param {Session} session @param {string} key @param {string} which @param {string} text */
function untilRead({ id, table }, key, which, text) {
  const read = `read:${id}:${key}`;
  if (preferences.get(read, "") === which) return null;
  return banner(
    key,
    withNames(table.seats, text),
    button("OK", () => preferences.set(read, which)),
  );
}

/** Tells the players who had no part in it. @param {Session} session */
function vouchings(session) {
  const { table, seat: me, lentSeat } = session;
  if (me === null && lentSeat === null) return null;
  return table.vouchings.map(({ seat, by, at }, index) => {
    if (me !== null && [seat, ...by].includes(me)) return null;
    const whose = seat === lentSeat ? "your seat" : `{seat:${seat}}'s seat`;
    const text = `A newcomer saw ${whose}, on the word of ${named(by)} alone.`;
    return untilRead(session, `vouching-${index}`, at, text);
  });
}

/** @param {Session} session */
function hosting(session) {
  const { table, seat } = session;
  if (seat === null || session.isHost) return null;
  if (table.host_away)
    return banner(
      "host",
      withNames(table.seats, `The host, {seat:${table.host}}, is away.`),
      button("Take over", () => session.request("POST", "/host/claim")),
    );
  const text = `{seat:${table.host}} became the host while you were away.`;
  return (
    table.former_host === seat && untilRead(session, "host", table.seats[table.host].name, text)
  );
}

/** @param {Session} session @param {number} seat */
export const proposeStandIn = (session, seat) =>
  session.request("POST", "/votes", { motion: "stand_in", seat });

/** @param {Session} session */
function advice(session) {
  const words = adviceFor(session);
  const dismiss = () => {
    session.advice = null;
  };
  return words && banner("advice", withNames(session.table.seats, words), button("OK", dismiss));
}

/** @param {Session} session */
function timedOut({ timeouts, holders }) {
  const { unread } = timeouts;
  const last = unread.at(-1);
  if (!last) return null;
  const more =
    unread.length > 1 && ` The log has ${plural(unread.length - 1, "more move")} like it.`;
  return banner(
    "timeout",
    [holders.tell(last), more],
    button("OK", () => timeouts.markRead()),
  );
}

/** @param {Session} session */
function absent(session) {
  const { table, view, seat } = session;
  if (seat === null || table.clock?.kind === "window") return null;
  const slow = table.pace === "slow";
  const missing = view?.waiting.find((other) => {
    const { connected, stand_in, bot } = table.seats[other];
    const gone = slow ? isOverdue(session) && other !== seat && !bot : !connected;
    return gone && !stand_in && !table.votes.some((vote) => vote.seat === other);
  });
  if (missing === undefined) return null;
  const text = table.waiting_since
    ? `Play has waited ${span(-secondsUntil(table.waiting_since, session.skew))} for ${named([missing])}.`
    : `${named([missing])} is not connected.`;
  return banner(
    "absent",
    withNames(table.seats, text),
    button("Vote for a stand-in", () => proposeStandIn(session, missing)),
  );
}

/** @param {Session} session @param {Vote} vote @returns {Child} */
function proposal(session, { motion, seat, by, returning_as, carries_at }) {
  const who = returning_as ? "The new browser" : h("bdi", {}, by);
  const say = (/** @type {string} */ text) => [who, withNames(session.table.seats, text)];
  const whose = seat === session.seat ? "your seat" : `{seat:${seat}}'s seat`;
  if (motion === "abandon") return say(" wants to abandon the game.");
  if (motion === "undo") return say(" asks to take back their last move.");
  if (motion === "stand_in") return say(` wants a stand-in for ${whose}.`);
  if (carries_at) return say(` gets ${whose} at ${timeOfDay(session, carries_at)}.`);
  if (returning_as) return ["A new browser says that it is ", h("bdi", {}, returning_as), "."];
  return say(` asks for ${whose} and its secrets.`);
}

/** @param {Session} session @param {Vote} vote */
function ballot(session, vote) {
  const { id, seat, ayes, noes, needed, carries_at, unopposed_at } = vote;
  const me = session.seat;
  const tally = needed > 1 && !carries_at && ` ${ayes.length} of ${needed} agree.`;
  const silence =
    unopposed_at && ` It passes unless somebody says no by ${timeOfDay(session, unopposed_at)}.`;
  const text = [proposal(session, vote), tally, silence];
  const cast = (
    /** @type {string} */ label,
    /** @type {boolean} */ agree,
    /** @type {boolean} */ pressed,
  ) =>
    button(label, () => session.request("PUT", `/votes/${id}`, { agree }), {
      "aria-pressed": pressed,
    });
  if (me === null) return banner(id, text);
  if (me === seat) return banner(id, text, cast("I'm here", false, false));
  if (vote.motion === "undo" && me === vote.by_seat)
    return banner(id, text, cast("Never mind", false, false));
  if (carries_at) return banner(id, text, cast("Refuse", false, false));
  return banner(
    id,
    text,
    cast("Yes", true, ayes.includes(me)),
    cast("No", false, noes.includes(me)),
  );
}
