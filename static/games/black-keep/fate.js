/**
 * What a caught player has in place of a hand.
 * @import { Scene } from "./types.js"
 */

import { button } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";

import { callRematch } from "../../table/rematch.js";
import { review } from "./show/review.js";

/** @param {Scene} scene @param {number} seat */
export const captureOf = ({ log }, seat) =>
  log.findLast((event) => event.kind === "caught" && event.seat === seat);

/** Under the final count, a button for each capture. @param {Scene} scene */
export function captures(scene) {
  const told = scene.seats
    .flatMap((_, seat) => captureOf(scene, seat) ?? [])
    .filter(({ chain }) => chain);
  if (!scene.view.result || !told.length) return null;
  return h(
    "div",
    { class: "kit keep-captures" },
    h("span", {}, t("How each was caught")),
    told.map((capture) =>
      button(scene.token(capture.seat), () => review(scene.current, capture), {
        "aria-label": scene.plainly(
          t("How {player} was caught", { player: `{seat:${capture.seat}}` }),
        ),
      }),
    ),
  );
}

/** @param {Scene} scene @param {number} seat */
export function fate(scene, seat) {
  const { session, view } = scene;
  const capture = captureOf(scene, seat);
  const watched = scene.private?.watching ?? [];
  const sight =
    watched.length === 1
      ? t("You now see all that {player} does.", { player: `{seat:${watched[0].seat}}` })
      : watched.length > 1 && t("Marks show where rivals may be.");
  const playing = session?.table.status === "playing" && !view.result;
  return h(
    "section",
    { class: "fate" },
    h(
      "p",
      {},
      h(
        "b",
        {},
        scene.say(
          session ? t("You are caught.") : t("{player} is caught.", { player: `{seat:${seat}}` }),
        ),
      ),
      " ",
      sight && scene.say(sight),
    ),
    h(
      "div",
      {},
      // Translators: a button: see how the thief was caught.
      capture?.chain && button(t("See how"), () => review(scene.current, capture)),
      playing && button(t("Call a rematch"), () => callRematch(session)),
    ),
  );
}
