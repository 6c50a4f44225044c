/**
 * What the table needs a player to know or decide, apart from the game.
 * @import { Child } from "../core/dom.js"
 * @import { Vote } from "../core/types.js"
 * @import { Session } from "./session.js"
 */

import { button, link } from "../core/controls.js";
import { h } from "../core/dom.js";
import { named, plural, withNames } from "../core/text.js";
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
  return [
    !session.socket.online && banner("connection", "Connection lost. Reconnecting…"),
    session.trouble && banner("connection", session.trouble),
    playing && table.trouble === "stuck" && banner("stuck", STUCK),
    timedOut(session),
    table.paused &&
      banner("pause", "Paused: clocks and bots are stopped.", seat !== null && resume),
    playing &&
      seat !== null &&
      table.seats[seat].stand_in &&
      banner("stand-in", "A stand-in is playing for you.", reclaim),
    playing &&
      lentSeat !== null &&
      banner("lent", withNames(table.seats, `{seat:${lentSeat}} has your seat.`), reclaim),
    playing &&
      seat === null &&
      lentSeat === null &&
      banner(
        "watching",
        "You are watching.",
        button("Ask for a seat", () => showDoor(session, visitor)),
      ),
    playing && !table.trouble && absent(session),
    table.votes.map((vote) => ballot(session, vote)),
    table.rematch &&
      banner(
        "rematch",
        "The group has moved to a new table.",
        link("Go there", `/t/${table.rematch}`, { class: "primary" }),
      ),
  ];
}

/** @param {Session} session @param {number} seat */
export const proposeStandIn = (session, seat) =>
  session.request("POST", "/votes", { motion: "stand_in", seat });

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
  const missing = view?.waiting.find((other) => {
    const { connected, stand_in } = table.seats[other];
    return !connected && !stand_in && !table.votes.some((vote) => vote.seat === other);
  });
  if (missing === undefined) return null;
  const text = withNames(table.seats, `${named([missing])} is not connected.`);
  return banner(
    "absent",
    text,
    button("Vote for a stand-in", () => proposeStandIn(session, missing)),
  );
}

/** @param {Session} session @param {Vote} vote */
function ballot(session, { id, motion, seat, by, ayes, noes, needed }) {
  const { table, seat: me } = session;
  const whose = seat === me ? "your seat" : `the seat of {seat:${seat}}`;
  const wants = {
    abandon: " wants to abandon the game.",
    stand_in: ` wants a stand-in for ${whose}.`,
    take_seat: ` asks for ${whose}, and would see its secrets.`,
  };
  const text = [
    h("bdi", {}, by),
    withNames(table.seats, wants[motion]),
    ` ${ayes.length} of ${needed} agree.`,
  ];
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
  return banner(
    id,
    text,
    cast("Yes", true, ayes.includes(me)),
    cast("No", false, noes.includes(me)),
  );
}
