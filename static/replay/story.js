/** The chart of fortunes and the key moments. Each plays its move. @import { Reel } from "./reel.js" */

import { button, select } from "../core/controls.js";
import { h } from "../core/dom.js";
import { nameOf } from "../core/text.js";
import { aboutAGame, t } from "../core/words.js";
import { nameOfKind } from "./kinds.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 120, 26, 8];
const DASHES = ["", "7 3", "2 3", "9 3 2 3"];

let kindShown = "";

/** @param {Reel} reel @param {(seq: number) => unknown} jump */
export function story(reel, jump) {
  const { moments, fortune } = reel.story;
  const kinds = [...new Set(moments.map(({ kind }) => kind))];
  /** @type {[string, string][]} */
  const filters = [
    ["", t("All key moments")],
    ...kinds.map((kind) => /** @type {[string, string]} */ ([kind, nameOfKind(kind)])),
  ];
  const filter = (/** @type {string} */ kind) => {
    kindShown = kind;
  };
  const entry = (/** @type {import("./reel.js").Moment} */ moment) =>
    button(h("span", {}, reel.holders.tell(moment)), () => jump(moment.seq), {
      class: "quiet",
      "aria-current": moment.seq === reel.seq,
    });
  return [
    h(
      "div",
      { class: "fortunes" },
      h("h2", { class: "caption" }, aboutAGame(fortune)),
      chart(reel),
      legend(reel),
    ),
    h(
      "section",
      { class: "log" },
      select(filters, kindShown, filter, { "aria-label": t("Key moments") }),
      h(
        "div",
        { class: "feed moments" },
        moments.filter(({ kind }) => !kindShown || kind === kindShown).map(entry),
      ),
    ),
  ];
}

/** @param {Reel} reel */
function chart(reel) {
  const { fortunes, fortune } = reel.story;
  const last = Math.max(1, reel.replay.last_seq);
  const values = fortunes.flatMap((point) => point.values);
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const x = (/** @type {number} */ seq) => LEFT + (seq / last) * (WIDTH - LEFT - MARGIN);
  const y = (/** @type {number} */ value) =>
    MARGIN + ((high - value) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const line = (/** @type {unknown} */ _, /** @type {number} */ seat) => {
    const steps = fortunes.map(
      (point) => `H${x(point.seq).toFixed(1)}V${y(point.values[seat]).toFixed(1)}`,
    );
    const d = `M${LEFT} ${y(fortunes[0].values[seat])}${steps.join("")}H${x(last)}`;
    return h("path", {
      class: `seat-${seat}`,
      d,
      "stroke-dasharray": DASHES[seat % DASHES.length],
    });
  };
  const level = (/** @type {number} */ value) => [
    h("line", { x1: LEFT, x2: x(last), y1: y(value), y2: y(value) }),
    h("text", { x: LEFT - 4, y: y(value) + 3 }, value),
  ];
  const onclick = (/** @type {any} */ { currentTarget, clientX }) => {
    const box = currentTarget.getBoundingClientRect();
    reel.seek(
      Math.round(((((clientX - box.left) / box.width) * WIDTH - LEFT) / (x(last) - LEFT)) * last),
    );
  };
  return h(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      // Translators: describes a chart of something, such as money, from the first move to the last.
      "aria-label": t("{measure}, over the game", { measure: aboutAGame(fortune) }),
      onclick,
    },
    [...new Set([0, high])].map(level),
    reel.replay.players.map(line),
    h("line", { class: "now", x1: x(reel.seq), x2: x(reel.seq), y1: 0, y2: HEIGHT }),
  );
}

/** @param {Reel} reel */
function legend({ story: { fortunes }, holders, seq }) {
  const players = holders.seatsAt(seq);
  const { values } = fortunes.findLast((point) => point.seq <= seq) ?? fortunes[0];
  const item = (/** @type {number} */ value, /** @type {number} */ seat) => {
    const stroke = h("path", {
      class: `seat-${seat}`,
      d: "M0 3H20",
      "stroke-dasharray": DASHES[seat % DASHES.length],
    });
    return h(
      "li",
      {},
      h("svg", { viewBox: "0 0 20 6", "aria-hidden": true }, stroke),
      nameOf(players, seat),
      ` ${value}`,
    );
  };
  return h("ul", { class: "legend" }, values.map(item));
}
