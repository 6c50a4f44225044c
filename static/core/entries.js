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
import { lineAsRead } from "./reading.js";
import { rich, t } from "./words.js";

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
    // Translators: shows the place on the board that a line of the log tells of.
    const props = { type: "button", class: "locate", title: t("Show where"), onclick };
    return h("p", entry.props, h("button", props, h("span", {}, entry.children), icon(ICONS.pin)));
  },
});

/** @type {Contents["chat"]} */
export const tableTalk = {
  keep: (said) => said.channel === "talk",
  draw: (said, holders) => chatEntry(said, holders),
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

/** @param {Chat} said @param {Holders} [holders] To name the seats that a bot speaks of. */
export const chatEntry = (said, holders) =>
  h(
    "p",
    { key: said.id, class: ["said", said.to !== null && "private"] },
    said.to !== null && icon(ICONS.lock),
    speakerOf(said),
    ": ",
    h("bdi", {}, holders?.quote(said) ?? lineAsRead(said)),
  );

/** @param {Chat} said */
function speakerOf(said) {
  const speaker = nameAsSaid(said, said.name, said.from);
  if (said.to === null) return speaker;
  // Translators: the {listener} of a whisper, when their name is no longer known.
  const listener = nameAsSaid(said, said.to_name ?? t("a former player"), said.to);
  // Translators: opens a line of chat. A colon and the whisper follow.
  return rich("{speaker} whispers to {listener}", { speaker, listener }).map((part) =>
    part && part !== speaker ? h("i", {}, part) : part,
  );
}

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
