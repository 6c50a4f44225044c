/** The last scene: who won and why, and the sum line by line. @import { Score } from "./types.js" */

import { h } from "./dom.js";
import { ICONS, icon } from "./icons.js";

/** @param {import("./scene.js").Scene} scene */
export function finale(scene) {
  const { result } = scene.view;
  if (!result) return null;
  const won = (/** @type {Score} */ score) => result.winners.includes(score.seat);
  const sheet = (/** @type {Score} */ score, /** @type {number} */ place) =>
    h(
      "li",
      { class: ["score", won(score) && "winner", score.out && "out"], vars: { place } },
      h(
        "h3",
        {},
        scene.token(score.seat),
        scene.say(`{seat:${score.seat}}`),
        won(score) && icon(ICONS.crown),
      ),
      h(
        "dl",
        {},
        score.lines.map(({ label, value }) => [
          h("dt", {}, scene.say(label)),
          h("dd", {}, scene.say(value)),
        ]),
      ),
      h("p", { class: "total" }, score.total),
      (won(score) || score.out) && h("p", { class: "verdict" }, won(score) ? "Winner" : score.out),
    );
  const ranked = result.scores.toSorted(
    (a, b) => +won(b) - +won(a) || +!b.out - +!a.out || b.points - a.points,
  );
  const [headline, ...why] = result.text.split(/(?<=[.!]) /);
  return h(
    "section",
    { class: "finale" },
    h("h2", {}, scene.say(headline)),
    h("p", { class: "muted" }, scene.say(why.join(" "))),
    h("ol", {}, ranked.map(sheet)),
  );
}
