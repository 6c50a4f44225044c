/**
 * How a late friend, or a player on a new phone, asks for a seat in a game under way.
 * @import { Session } from "./session.js"
 * @typedef {{ guest: import("../core/types.js").Guest | null }} Visitor
 * @typedef {{
 *   status: string, seats: number[], bots: number[], asking: boolean, admitted: boolean,
 *   namesake: number | null, carries_at: string | null, barred: string | null,
 * }} Door
 */

import { button, dialog, form, link, submitButton } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { introduce, nameField, notice } from "../core/site.js";
import { known, rich, t, tc } from "../core/words.js";
import { timeOfDay } from "./clock.js";

const KNOCK_EVERY_MS = 1500;

/** @type {Door | undefined} */
let door;
let knockedAt = 0;
let asked = false;

/** Someone who may not watch has no socket, so while the door is on screen it is asked again.
 * @param {Session} session */
async function knock(session) {
  if (Date.now() - knockedAt < KNOCK_EVERY_MS) return;
  knockedAt = Date.now();
  setTimeout(redraw, KNOCK_EVERY_MS + 50);
  door = await session.request("GET", "/door").catch(() => door);
  if (door?.admitted && session.refusal) session.socket.reconnect();
  redraw();
}

/** @param {Session} session @param {Visitor} visitor @param {{ name?: string }} values */
export async function arrive(session, visitor, values) {
  const stranger = !visitor.guest;
  visitor.guest = await introduce(values);
  if (stranger) session.socket.reconnect(); // The old socket knows nothing of the new cookie.
}

/** @param {Session} session @param {Visitor} visitor */
function request(session, visitor) {
  const elsewhere = link(t("I have a transfer or recovery code"), `/me?table=${session.id}`, {
    class: "quiet",
  });
  if (!visitor.guest) {
    const enter = (/** @type {{ name: string }} */ values) => arrive(session, visitor, values);
    return [
      form(enter, { class: "stack" }, nameField(), submitButton(tc("button", "Continue"))),
      elsewhere,
    ];
  }
  knock(session);
  if (!door) return null;
  if (door.status !== "playing") return h("p", {}, t("The game is over."));
  if (door.barred) return [h("p", {}, known(door.barred)), elsewhere];
  if (door.asking) return h("p", { role: "status" }, progress(session, door));
  const terms = t(
    "Come back to your own seat, or take over from a bot or a player who is away. The others must agree.",
  );
  return [
    asked && h("p", { role: "status" }, t("The table did not agree. You can ask again.")),
    h(
      "p",
      {},
      door.seats.length ? terms : t("Every seat's player is here, so there is none to ask for."),
    ),
    offers(session, door),
    elsewhere,
  ];
}

/** @param {Session} session @param {Door} door */
const progress = (session, { carries_at }) =>
  carries_at
    ? t(
        "Only one player can vouch for you, so the seat's owner has until {time} to object. Then you are in.",
        { time: timeOfDay(session, carries_at) },
      )
    : session.table?.pace === "slow"
      ? t(
          "The players will vote as they look in, which can take a day or two. Open this link again later.",
        )
      : t("The players are voting on it…");

/** To come back to a seat, and to take it over. Somebody who may not watch is told no names.
 * @param {string | undefined} name @param {number} number @param {boolean} isBot */
function claims(name, number, isBot) {
  if (name === undefined)
    return [
      t("Seat {number} is mine", { number }),
      isBot
        ? t("Play for Seat {number} (a bot)", { number })
        : t("Play for Seat {number}", { number }),
    ];
  const player = h("bdi", {}, name);
  return [
    rich("I am {player}", { player }),
    isBot ? rich("Play for {player} (a bot)", { player }) : rich("Play for {player}", { player }),
  ];
}

/** @param {Session} session @param {Door} door */
function offers(session, { seats, bots, namesake }) {
  const ask = (/** @type {number} */ seat, /** @type {boolean} */ returning) => async () => {
    await session.request("POST", "/votes", { motion: "take_seat", seat, returning });
    door = await session.request("GET", "/door");
    asked = true;
  };
  return seats.map((seat) => {
    const isBot = bots.includes(seat);
    const [mine, theirs] = claims(session.table?.seats[seat].name, seat + 1, isBot);
    return h(
      "div",
      { class: "row" },
      !isBot &&
        button(h("span", {}, mine), ask(seat, true), {
          class: ["grow", seat === namesake && "primary"],
        }),
      button(h("span", {}, theirs), ask(seat, false), {
        class: "grow",
      }),
    );
  });
}

/** @param {Session} session @param {Visitor} visitor */
export function showDoor(session, visitor) {
  asked = false;
  dialog(t("Ask for a seat"), (close) =>
    session.seat === null ? request(session, visitor) : void close(),
  );
}

/** @param {Session} session @param {Visitor} visitor */
export const closedDoor = (session, visitor) =>
  notice(t("This table is for its players only"), request(session, visitor));
