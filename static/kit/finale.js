/**
 * The last scene: the count from the bottom up, then the winner and the awards.
 * @import { Scene } from "../core/scene.js"
 * @import { Result, Score } from "../core/types.js"
 */

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { CROWN, ROSETTE } from "./symbols.js";

const CONFETTI = 24;

/** Who won. An older result has only its whole text. @param {{ text: string, headline?: string }} result */
export const headlineOf = ({ headline, text }) => headline || text;

/** @param {Result} result */
function ranked({ scores, winners }) {
  const won = (/** @type {Score} */ score) => +winners.includes(score.seat);
  return scores.toSorted(
    (a, b) =>
      won(b) - won(a) ||
      +!b.out - +!a.out ||
      (a.place ?? 0) - (b.place ?? 0) ||
      b.points - a.points,
  );
}

/** The last two are counted together, or the runner-up would give the winner away.
 * @param {Result} result @returns {import("./director.js").Beat[]} */
export const countScript = (result) =>
  Array.from({ length: Math.max(1, result.scores.length - 1) }, (_, counted) => {
    const last = counted >= result.scores.length - 2;
    return {
      caption: t("The final count…"),
      ms: last ? 1500 : 800,
      sound: last ? "breath" : "count",
      count: { result, counted },
    };
  });

/** @param {Scene} scene @param {import("../core/dom.js").Child} [afterword] */
export function finale(scene, afterword) {
  const counting = scene.beat?.count;
  const result = counting?.result ?? scene.view.result;
  if (!result) return null;
  const scores = ranked(result);
  const uncounted = counting ? scores.length - counting.counted : 0;
  return h(
    "section",
    { class: ["kit ending", counting ? "counting" : "finale"] },
    // Translators: the counting of the scores.
    counting ? h("header", {}, CROWN, h("h2", {}, t("The final count"))) : winners(scene, result),
    !counting && awards(scene, result),
    h(
      "ol",
      {},
      scores.map((score, place) =>
        place < uncounted
          ? h("li", { key: `to come ${place}`, class: "score to-come", "aria-hidden": true }, "?")
          : row(scene, score, result.winners.includes(score.seat)),
      ),
      !counting && afterword && h("li", { class: "afterword" }, afterword),
    ),
  );
}

/** @param {Scene} scene @param {Result} result */
function winners(scene, result) {
  const piece = (/** @type {unknown} */ _, /** @type {number} */ n) =>
    h("i", { class: `seat-${n % 8}`, vars: { x: (n * 37) % 100, wait: (n * 7) % 11 } });
  const crowned = (/** @type {number} */ seat) => h("span", {}, CROWN, scene.token(seat));
  return h(
    "header",
    { key: "winners" },
    result.winners.length > 0 && [
      h("div", { class: "confetti" }, Array.from({ length: CONFETTI }, piece)),
      h("div", { class: "crowned" }, result.winners.map(crowned)),
    ],
    h("h2", {}, scene.say(headlineOf(result))),
    result.detail && h("p", {}, scene.say(result.detail)),
  );
}

/** @param {Scene} scene @param {Result} result */
function awards(scene, { awards = [] }) {
  const award = (/** @type {import("../core/wire.js").Award} */ { seat, title, detail }) =>
    h(
      "li",
      {},
      h("span", { class: "pinned" }, scene.token(seat), ROSETTE),
      h("p", {}, h("b", {}, title), scene.say(`{seat:${seat}}`), ": ", scene.say(detail)),
    );
  return (
    awards.length > 0 && h("ul", { class: "awards", "aria-label": t("Awards") }, awards.map(award))
  );
}

/** @param {Scene} scene @param {Score} score @param {boolean} won */
const row = (scene, { seat, lines, total, out }, won) =>
  h(
    "li",
    { key: seat, class: ["score", won && "winner", out && "out"] },
    scene.token(seat),
    h(
      "h3",
      {},
      scene.say(`{seat:${seat}}`),
      // Translators: beside any player's name, in the final scores.
      (won || out) && h("small", { class: "verdict" }, won ? t("Winner") : out),
    ),
    h(
      "dl",
      {},
      lines.map(({ label, value, detail }) =>
        h(
          "div",
          {},
          h("dt", {}, scene.say(label)),
          h("dd", {}, scene.say(value)),
          detail && h("dd", { class: "detail" }, scene.say(detail)),
        ),
      ),
    ),
    h("p", { class: "total" }, total),
  );
