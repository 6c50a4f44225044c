/**
 * What a caught player has in place of a hand.
 * @import { Scene } from "./types.js"
 */

import { button } from "../../core/controls.js";
import { h } from "../../core/dom.js";

import { callRematch } from "../../table/rematch.js";
import { review } from "./show/review.js";

/** @param {Scene} scene @param {number} seat */
export function fate(scene, seat) {
  const { session, view } = scene;
  const capture = scene.log.findLast((event) => event.kind === "caught" && event.seat === seat);
  const watched = scene.private?.watching ?? [];
  const sight =
    watched.length === 1
      ? `You now see all that {seat:${watched[0].seat}} does.`
      : watched.length > 1 && "Spots show where rivals may be.";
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
