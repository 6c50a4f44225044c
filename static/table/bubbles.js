/**
 * What has just been said, and reactions, shown for a few seconds at the speakers' portraits.
 * @import { Child, Props } from "../core/dom.js"
 * @import { Chat, Reaction, Seat } from "../core/types.js"
 */

import { h, redraw } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { lineAsRead } from "../core/reading.js";
import { nameOf } from "../core/text.js";
import { rich } from "../core/words.js";
import { portrait } from "../kit/portrait.js";
import { placeBubbles } from "./bubble-places.js";
import { REACTIONS, reactionArt } from "./reactions.js";

const REACTION_MS = 3000;
const LINES_IN_A_BUBBLE = 2;

/** A bot's line is only company, so it gives the table back sooner. @param {Chat} said */
const readingTime = ({ text, bot }) => Math.min(9000, (bot ? 2000 : 4500) + 50 * text.length);

/** @param {Chat | Reaction} said */
const isBots = (said) => "text" in said && said.bot;

export class Bubbles {
  /** The oldest first. @type {(Chat | Reaction)[]} */
  #showing = [];

  /** @param {Chat | Reaction} said */
  show(said) {
    // At a quick pace, bots would bury the stage: a new line leaves one other bot's standing.
    const kept = this.#showing.findLast((other) => isBots(other) && other.name !== said.name);
    if (isBots(said)) this.#showing = this.#showing.filter((one) => one === kept || !isBots(one));
    this.#showing.push(said);
    const fade = () => {
      this.#showing = this.#showing.filter((other) => other !== said);
      redraw();
    };
    setTimeout(fade, "text" in said ? readingTime(said) : REACTION_MS);
  }

  /** What has been erased goes at once. @param {Chat[]} chat */
  keepOnly(chat) {
    this.#showing = this.#showing.filter(({ id }) => chat.some((said) => said.id === id));
  }

  /** @param {Seat[]} seats @param {{ echoed?: boolean }} [how] Whether the chat is in sight too. */
  draw(seats, { echoed = false } = {}) {
    // A speaker has one bubble for each audience, and one reaction.
    /** @type {Map<string, (Chat | Reaction)[]>} */
    const runs = new Map();
    for (const said of this.#showing) {
      const key = JSON.stringify([said.name, "text" in said && [said.to, said.to_name]]);
      runs.set(key, [...(runs.get(key) ?? []), said]);
    }
    const drawn = [...runs].map(([key, run]) => {
      const last = run[run.length - 1];
      // By name, because seat numbers shift before the start.
      const seat = seats.findIndex(({ name }) => name === last.name);
      if (seat < 0) return null;
      if ("reaction" in last) return reaction(seats, seat, last);
      const lines = /** @type {Chat[]} */ (run.slice(-LINES_IN_A_BUBBLE));
      return speech(seats, seat, lines, { key, "aria-hidden": echoed });
    });
    return h("div", { class: "bubbles", "aria-live": "polite", after: placeBubbles }, drawn);
  }
}

/** @param {Seat[]} seats @param {number} seat @param {Chat[]} lines @param {Props} props */
function speech(seats, seat, lines, props) {
  const [{ to, to_name }] = lines;
  const listener = to !== null && [
    icon(ICONS.lock),
    // Translators: after the speaker's name, on a whisper's bubble.
    rich("to {listener}", { listener: h("bdi", {}, to_name) }),
  ];
  return remark(
    seat,
    { ...props, class: listener && "whisper" },
    h(
      "p",
      { class: "speaker" },
      portrait(seats, seat),
      nameOf(seats, seat),
      listener && " ",
      listener,
    ),
    lines.map((said) =>
      h("p", { key: said.id, class: "bubble-line", dir: "auto" }, lineAsRead(said, seats)),
    ),
  );
}

/** Its portrait shows only while the speaker's own is out of sight.
 * @param {Seat[]} seats @param {number} seat @param {Reaction} said */
function reaction(seats, seat, { id, name, reaction }) {
  const label = REACTIONS[reaction].deed(name);
  return remark(
    seat,
    { key: id, class: "reaction" },
    portrait(seats, seat),
    h("span", { class: "mood", role: "img", "aria-label": label }, reactionArt(reaction)),
  );
}

/** @param {number} seat @param {Props} props @param {...Child} content */
const remark = (seat, props, ...content) =>
  h(
    "div",
    { ...props, class: ["remark", `seat-${seat}`, props.class], "data-speaker": seat },
    h("span", { class: "tail" }),
    h("div", { class: "bubble" }, content),
  );
