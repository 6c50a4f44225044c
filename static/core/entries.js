/**
 * The lines of the log and of the table talk.
 * @import { Contents } from "./feed.js"
 * @import { Game } from "./game.js"
 * @import { Holders } from "./holders.js"
 * @import { Scene } from "./scene.js"
 * @import { Chat, GameEvent } from "./types.js"
 */

import { h, redraw } from "./dom.js";
import { ICONS, icon } from "./icons.js";

const LONGEST_CAPTION = 90;

/** @param {Holders} holders @param {Game | null} [game]
 * @param {() => Scene | null} [toTheBoard] Brings the board into sight, to show a line's place.
 * @returns {Contents["events"]} */
export const everyEvent = (holders, game, toTheBoard) => ({
  keep: () => true,
  draw(event) {
    const [entry, show] = [logEntry(holders, event), game?.locate?.(event)];
    if (!show || !toTheBoard) return entry;
    const onclick = () => {
      const scene = toTheBoard();
      if (scene) show(scene);
      redraw();
    };
    const props = { type: "button", class: "locate", title: "Show where", onclick };
    return h("p", entry.props, h("button", props, h("span", {}, entry.children), icon(ICONS.pin)));
  },
});

/** @type {Contents["chat"]} */
export const tableTalk = {
  keep: (said) => said.channel === "talk",
  draw: (said) => chatEntry(said),
};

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

/** @param {Chat} said */
export const chatEntry = (said) =>
  h(
    "p",
    { key: said.id, class: ["said", said.to !== null && "private"] },
    said.to !== null && icon(ICONS.lock),
    nameAsSaid(said, said.name, said.from),
    said.to !== null &&
      h("i", {}, " whispers to ", nameAsSaid(said, said.to_name ?? "a former player", said.to)),
    ": ",
    h("bdi", {}, said.text),
  );

/** Seats shift before the start, so a name from then has no seat's colour.
 * @param {Chat} said @param {string} name @param {number} seat */
const nameAsSaid = ({ seq }, name, seat) =>
  h("bdi", { class: ["name", seq !== null && `seat-${seat}`] }, name);

/** The event of a move that says most: its outcome, rather than the heading that follows it.
 * @param {GameEvent[]} events */
export const headline = (events) =>
  events.findLast((event) => event.kind !== "round") ?? events.at(-1);

/** A move in one line under the stage. A longer sentence is left to the log. @param {GameEvent[]} events */
export const captionOf = (events) =>
  headline(events.filter(({ text }) => text.length <= LONGEST_CAPTION));
