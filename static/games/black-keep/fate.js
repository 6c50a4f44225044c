/**
 * What a caught player has in place of a hand, and the buttons for going through a capture again.
 * @import { Scene } from "./types.js"
 */

import { button, iconButton } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { ICONS } from "../../core/icons.js";
import { callRematch } from "../../table/rematch.js";
import { endGlance, glanceOf, locate } from "./show/glance.js";

/** @param {Scene} scene @param {number} seat */
export function fate(scene, seat) {
  const { session, view } = scene;
  const capture = scene.log.findLast((event) => event.kind === "caught" && event.seat === seat);
  const watched = scene.private?.watching ?? [];
  const sight =
    watched.length === 1
      ? `You now see all that {seat:${watched[0].seat}} does.`
      : watched.length > 1 && "The spots show where the others may be.";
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
      capture?.chain && button("See how", () => locate(capture)?.(scene)),
      playing && button("Call a rematch", () => callRematch(session)),
    ),
  );
}

/** Over the map, during a glance at the log. @param {Scene} scene */
export function glanceControls(scene) {
  const glance = glanceOf(scene);
  if (!glance) return null;
  const { link = 0, event } = glance;
  const links = event.chain?.length ?? 0;
  const step = (/** @type {number} */ by) => () => {
    glance.link = (link + by + links) % links;
  };
  return h(
    "div",
    { class: "glance-controls over-the-map" },
    links > 1 && [
      iconButton(ICONS.back, "Earlier", step(-1)),
      h("span", {}, `${link + 1} of ${links}`),
      iconButton(ICONS.next, "Later", step(1)),
    ],
    button("Back to now", () => endGlance(scene)),
  );
}
