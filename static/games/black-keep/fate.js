/**
 * What a caught player has in place of a hand.
 * @import { Scene } from "./types.js"
 */

import { button } from "../../core/controls.js";
import { h } from "../../core/dom.js";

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
    h("span", {}, "How each was caught"),
    told.map((capture) =>
      button(scene.token(capture.seat), () => review(scene.current, capture), {
        "aria-label": scene.plainly(`How {seat:${capture.seat}} was caught`),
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
      ? `You now see all that {seat:${watched[0].seat}} does.`
      : watched.length > 1 && "Marks show where rivals may be.";
  const playing = session?.table.status === "playing" && !view.result;
  return h(
    "section",
    { class: "fate" },
    h(
      "p",
      {},
      h("b", {}, scene.say(session ? "You are caught." : `{seat:${seat}} is caught.`)),
      " ",
      sight && scene.say(sight),
    ),
    h(
      "div",
      {},
      capture?.chain && button("See how", () => review(scene.current, capture)),
      playing && button("Call a rematch", () => callRematch(session)),
    ),
  );
}
