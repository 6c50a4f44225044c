/** Play, step, scrub, and whose eyes. @import { Eyes, Reel } from "./reel.js" */

import { iconButton, select } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { ICONS } from "../core/icons.js";
import { t, tc } from "../core/words.js";

/** @param {Reel} reel @returns {[Eyes, string][]} */
const everyEyes = (reel) => [
  // Translators: this and the next two are points of view on a replay. 18 letters.
  ["all", t("All face up")],
  [null, t("A spectator's eyes")],
  ...reel.holders
    .seatsAt(reel.seq)
    .map(
      ({ name }, seat) =>
        /** @type {[Eyes, string]} */ ([seat, t("{player}'s eyes", { player: name })]),
    ),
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
          ? t("The table abandoned the game here.")
          : round
            ? reel.holders.tell(round)
            : t("Setting up"),
      ),
      h(
        "small",
        { class: "position" },
        t("Move {number} of {total}", { number: seq, total: replay.last_seq }),
      ),
    ),
    h("input", {
      type: "range",
      class: "scrubber",
      // Translators: a noun: the slider that chooses which move is shown.
      "aria-label": tc("replay", "Move"),
      min: 0,
      max: replay.last_seq,
      value: seq,
      oninput: scrub,
    }),
    h(
      "div",
      { class: "transport" },
      iconButton(ICONS.roundBack, t("Previous round"), () => reel.jump(-1)),
      iconButton(ICONS.back, t("Step back"), () => void reel.seek(reel.seq - 1)),
      iconButton(
        playing ? ICONS.pause : ICONS.play,
        playing ? tc("replay", "Pause") : tc("replay", "Play"),
        () => reel.toggle(),
        { class: "play" },
      ),
      iconButton(ICONS.next, t("Step forward"), () => void reel.seek(reel.seq + 1)),
      iconButton(ICONS.roundNext, t("Next round"), () => reel.jump(1)),
      select(everyEyes(reel), reel.eyes, (eyes) => reel.seek(reel.seq, eyes), {
        "aria-label": t("Whose eyes"),
      }),
    ),
  ];
}

export const KEYS = t(
  "Space plays and pauses. ← and → step, Page Up and Page Down jump by round, Home and End go to the ends, and E switches eyes.",
);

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
