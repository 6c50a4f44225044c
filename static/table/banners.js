/**
 * What the table needs a player to know or decide, apart from the game.
 * @import { Child } from "../core/dom.js"
 * @import { Seat } from "../core/types.js"
 * @import { Session } from "./session.js"
 */

import { invitationToAlerts } from "../alerts/settings.js";
import { button, link } from "../core/controls.js";
import { h } from "../core/dom.js";
import { preferences } from "../core/storage.js";
import { named, withNames } from "../core/text.js";
import { rich, t, tc, tn } from "../core/words.js";
import { isOverdue } from "../slow/deadline.js";
import { secondsUntil, span } from "../slow/time.js";
import { stopNotice } from "../story/stop.js";
import { ballot } from "./ballot.js";
import { showDoor } from "./door.js";

const STUCK = t(
  "This table is stuck: the server hit a fault in the game. Every move so far is saved. Tell whoever runs the server, or vote to abandon the game.",
);

/** @param {string} key @param {Child} text @param {...Child} actions */
const banner = (key, text, ...actions) =>
  h("div", { key, class: ["banner", `about-${key}`] }, h("p", { role: "status" }, text), actions);

/** @param {Session} session @param {import("./door.js").Visitor} visitor */
export function banners(session, visitor) {
  const { table, seat, lentSeat } = session;
  const playing = table.status === "playing";
  const reclaim = button(
    t("Take my seat back"),
    () => session.request("POST", "/seats/me/reclaim"),
    {
      class: "primary",
    },
  );
  const resume = button(tc("button", "Resume"), () =>
    session.request("PUT", "/pause", { on: false }),
  );
  const stop = stopNotice(session);
  return [
    !session.socket.online &&
      banner("connection", session.socket.hindrance || t("Connection lost. Reconnecting…")),
    session.trouble && banner("connection", session.trouble),
    playing && table.trouble === "stuck" && banner("stuck", STUCK),
    timedOut(session),
    stop && banner("stop", stop.text, stop.action),
    table.paused &&
      !stop &&
      !table.coached &&
      banner("pause", t("Paused: clocks and bots are stopped."), seat !== null && resume),
    playing &&
      seat !== null &&
      table.seats[seat].stand_in &&
      banner("stand-in", t("A stand-in is playing for you."), reclaim),
    playing && lentSeat !== null && banner("lent", borrowedBy(table.seats[lentSeat]), reclaim),
    vouchings(session),
    hosting(session),
    playing &&
      seat === null &&
      lentSeat === null &&
      !session.removed &&
      banner(
        "watching",
        t("You are watching."),
        button(t("Ask for a seat"), () => showDoor(session, visitor)),
      ),
    playing && !table.trouble && absent(session),
    table.votes.map((vote) => banner(vote.id, ...ballot(session, vote))),
    !table.lesson && invitationToAlerts(session),
    table.rematch && rematchBanner(table.rematch),
  ];
}

/** @param {string} id */
export const rematchBanner = (id) =>
  banner(
    "rematch",
    t("The players have moved to a new table."),
    link(t("Go there"), `/t/${id}`, { class: "primary" }),
  );

/** @param {Seat} seat */
const borrowedBy = ({ name, owner }) =>
  owner
    ? rich("{player} has your seat.", { player: h("bdi", {}, name) })
    : t("Another browser has your seat.");

/** News that stays, over reloads too, until this device has acknowledged it.
 * @param {Session} session @param {string} key @param {string} which @param {string} text */
function untilRead({ id, table }, key, which, text) {
  const read = `read:${id}:${key}`;
  if (preferences.get(read, "") === which) return null;
  return banner(
    key,
    withNames(table.seats, text),
    button(t("OK"), () => preferences.set(read, which)),
  );
}

/** Tells the players who had no part in it. @param {Session} session */
function vouchings(session) {
  const { table, seat: me, lentSeat } = session;
  if (me === null && lentSeat === null) return null;
  return table.vouchings.map(({ seat, by, at }, index) => {
    if (me !== null && [seat, ...by].includes(me)) return null;
    const names = { player: `{seat:${seat}}`, voters: named(by) };
    const text =
      seat === lentSeat
        ? t("A newcomer saw your seat, on the word of {voters} alone.", names)
        : t("A newcomer saw {player}'s seat, on the word of {voters} alone.", names);
    return untilRead(session, `vouching-${index}`, at, text);
  });
}

/** @param {Session} session */
function hosting(session) {
  const { table, seat } = session;
  if (seat === null || session.isHost) return null;
  const host = `{seat:${table.host}}`;
  if (table.host_away)
    return banner(
      "host",
      withNames(table.seats, t("The host, {host}, is away.", { host })),
      // Translators: a button: become the host.
      button(t("Take over"), () => session.request("POST", "/host/claim")),
    );
  const text = t("{host} became the host while you were away.", { host });
  return (
    table.former_host === seat && untilRead(session, "host", table.seats[table.host].name, text)
  );
}

/** @param {Session} session @param {number} seat */
export const proposeStandIn = (session, seat) =>
  session.request("POST", "/votes", { motion: "stand_in", seat });

/** @param {Session} session */
function timedOut({ timeouts, holders }) {
  const { unread } = timeouts;
  const last = unread.at(-1);
  if (!last) return null;
  const count = unread.length - 1;
  const more = count > 0 && [
    " ",
    tn("The log has {count} more move like it.", "The log has {count} more moves like it.", {
      count,
    }),
  ];
  return banner(
    "timeout",
    [holders.tell(last), more],
    button(t("OK"), () => timeouts.markRead()),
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
  const player = named([missing]);
  const text = table.waiting_since
    ? // Translators: {duration} is like "11 hours".
      t("Play has waited {duration} for {player}.", {
        duration: span(-secondsUntil(table.waiting_since, session.skew)),
        player,
      })
    : t("{player} is not connected.", { player });
  return banner(
    "absent",
    withNames(table.seats, text),
    button(t("Vote for a stand-in"), () => proposeStandIn(session, missing)),
  );
}
