/** The last scene: who won and why, and the sum line by line. @import { Score } from "./types.js" */

import { h } from "./dom.js";
import { ICONS, icon } from "./icons.js";

/** Who won. An older result has only its whole text. @param {{ text: string, headline?: string }} result */
export const headlineOf = ({ headline, text }) => headline || text;

/** @param {import("./scene.js").Scene} scene */
export function finale(scene) {
  const { result } = scene.view;
  if (!result) return null;
  const { detail } = result;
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
  return h(
    "section",
    { class: "finale" },
    h("h2", {}, scene.say(headlineOf(result))),
    detail && h("p", { class: "muted" }, scene.say(detail)),
    h("ol", {}, ranked.map(sheet)),
  );
}
