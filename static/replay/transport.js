/** Play, step, scrub, and whose eyes. @import { Eyes, Reel } from "./reel.js" */

import { iconButton, select } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { ICONS } from "../core/icons.js";

/** @param {Reel} reel @returns {[Eyes, string][]} */
const everyEyes = (reel) => [
  ["all", "All face up"],
  [null, "A spectator's eyes"],
  ...reel.holders
    .seatsAt(reel.seq)
    .map(({ name }, seat) => /** @type {[Eyes, string]} */ ([seat, `${name}'s eyes`])),
];

/** @param {Reel} reel */
export function transport(reel) {
  const { seq, replay, story, playing } = reel;
  const abandoned = replay.status === "abandoned" && seq === replay.last_seq;
  const round = story.rounds.findLast((start) => start.seq <= seq);
  const scrub = (/** @type {any} */ { target }) => reel.seek(target.valueAsNumber);
  return [
    h(
      "div",
      { class: "status-row" },
      h(
        "p",
        { class: "status" },
        abandoned
          ? "The table abandoned the game here."
          : round
            ? reel.holders.tell(round)
            : "Setting up",
      ),
      h("small", { class: "position" }, `Move ${seq} of ${replay.last_seq}`),
    ),
    h("input", {
      type: "range",
      class: "scrubber",
      "aria-label": "Move",
      min: 0,
      max: replay.last_seq,
      value: seq,
      oninput: scrub,
    }),
    h(
      "div",
      { class: "transport" },
      iconButton(ICONS.roundBack, "Previous round", () => reel.jump(-1)),
      iconButton(ICONS.back, "Step back", () => void reel.seek(reel.seq - 1)),
      iconButton(
        playing ? ICONS.pause : ICONS.play,
        playing ? "Pause" : "Play",
        () => reel.toggle(),
        { class: "play" },
      ),
      iconButton(ICONS.next, "Step forward", () => void reel.seek(reel.seq + 1)),
      iconButton(ICONS.roundNext, "Next round", () => reel.jump(1)),
      select(everyEyes(reel), reel.eyes, (eyes) => reel.seek(reel.seq, eyes), {
        "aria-label": "Whose eyes",
      }),
    ),
  ];
}

export const KEYS =
  "Space plays and pauses. ← and → step, Page Up and Page Down jump by round, Home and End go to the ends, and E switches eyes.";

/** @param {Reel} reel */
export function watchKeys(reel) {
  const nextEyes = () => {
    const all = everyEyes(reel).map(([eyes]) => eyes);
    return all[(all.indexOf(reel.eyes) + 1) % all.length];
  };
  /** @type {Record<string, () => unknown>} */
  const actions = {
    " ": () => reel.toggle(),
    ArrowLeft: () => reel.seek(reel.seq - 1),
    ArrowRight: () => reel.seek(reel.seq + 1),
    PageUp: () => reel.jump(-1),
    PageDown: () => reel.jump(1),
    Home: () => reel.seek(0),
    End: () => reel.seek(reel.replay.last_seq),
    e: () => reel.seek(reel.seq, nextEyes()),
  };
  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const owners = key === " " ? "dialog, select, button, a" : "dialog, select, .feed";
    const taken = event.defaultPrevented || (target instanceof Element && target.closest(owners));
    if (!actions[key] || taken || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    actions[key]();
    redraw();
  });
}
