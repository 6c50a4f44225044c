/**
 * The lines of the log and of the table talk.
 * @import { Contents } from "./feed.js"
 * @import { Holders } from "./holders.js"
 * @import { Chat, GameEvent } from "./types.js"
 */

import { h } from "./dom.js";
import { ICONS, icon } from "./icons.js";
import { nameOf } from "./text.js";

const LONGEST_CAPTION = 90;

/** @param {Holders} holders @returns {Contents["events"]} */
export const everyEvent = (holders) => ({
  keep: () => true,
  draw: (event) => logEntry(holders, event),
});

/** @param {Holders} holders @returns {Contents["chat"]} */
export const tableTalk = (holders) => ({
  keep: (said) => said.channel === "talk",
  draw: (said) => chatEntry(holders, said),
});

/** @param {Holders} holders @param {GameEvent} event */
export const logEntry = (holders, event) =>
  h(
    "p",
    {
      class: [
        "entry",
        event.kind === "round" && "round",
        event.moment && "moment",
        event.private && "private",
      ],
    },
    event.private && icon(ICONS.lock),
    holders.tell(event),
  );

/** @param {Holders} holders @param {Chat} said */
export const chatEntry = (holders, said) =>
  h(
    "p",
    { key: said.id, class: ["said", said.to !== null && "private"] },
    h("bdi", { class: ["name", said.seq !== null && `seat-${said.from}`] }, said.name),
    said.to !== null && h("i", {}, " whispers", listener(holders, said.to, said.seq)),
    ": ",
    h("bdi", {}, said.text),
  );

/** Nobody is named if the seat could have been another's: before the start, or as it changed hands.
 * @param {Holders} holders @param {number} seat @param {number | null} seq */
function listener(holders, seat, seq) {
  if (seq === null) return null;
  const [before, after] = [holders.seatsAt(seq), holders.seatsAt(seq + 1)];
  return before[seat].name === after[seat].name && [" to ", nameOf(before, seat)];
}

/** The event of a move that says most: its outcome, rather than the heading that follows it.
 * @param {GameEvent[]} events */
export const headline = (events) =>
  events.findLast((event) => event.kind !== "round") ?? events.at(-1);

/** A move in one line under the stage. A longer sentence is left to the log. @param {GameEvent[]} events */
export const captionOf = (events) =>
  headline(events.filter(({ text }) => text.length <= LONGEST_CAPTION));
