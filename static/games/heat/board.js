/** The Heat table. @import { Private, Scene, Thief } from "./types.js" */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { plural } from "../../core/text.js";
import { card, dollars, recorded } from "./cards.js";
import { HEAT, PASS } from "./icons.js";

const PASSES = 3;
const STAGES = [0, 1, 2, 3];

/** @param {Scene} scene */
export function board(scene) {
  const { heist, passes, thieves } = scene.public;
  const stage = Math.min(STAGES.length, thieves[0].record.length + 1);
  const now =
    passes < PASSES
      ? `draft, pass ${passes + 1} of ${PASSES}`
      : `Stage ${stage} of 4 · the Records`;
  const everyHand = () =>
    thieves.map((_, seat) =>
      h(
        "section",
        { class: "open-hand" },
        h("h2", { class: "caption" }, scene.say(`{seat:${seat}}`)),
        hand(scene, seat),
      ),
    );
  return h(
    "div",
    { class: "heat" },
    heatBoard(scene),
    h(
      "section",
      { class: "thieves" },
      h(
        "h2",
        { class: "caption" },
        scene.view.result
          ? "The last Records"
          : thieves[0].last_record.length
            ? `The Records of Heist ${heist - 1}`
            : `Heist ${heist} of 3 · ${now}`,
      ),
      thieves.map((one, seat) => thief(scene, one, seat)),
    ),
    account(scene),
    scene.faceUp
      ? everyHand()
      : scene.seat !== null && !scene.view.result && scene.secret(hand(scene, scene.seat)),
  );
}

/** @param {Scene} scene */
function heatBoard(scene) {
  const { board: rows, taken, price } = scene.public;
  let slot = 0;
  const row = (/** @type {number[]} */ [cost, slots]) =>
    h(
      "span",
      { class: ["heat-row", cost === price && "current"] },
      h(
        "span",
        {},
        Array.from({ length: slots }, () => icon(HEAT, slot++ < taken ? "gone" : "flame")),
      ),
      dollars(-cost),
    );
  const drawn = rows.map(row);
  const explain = `The Heat board\n${plural(slot - taken, "token")} left. Each token that you hold at the end costs the price of the last group that is wholly empty: now $${price}.`;
  return scene.piece(
    null,
    { class: "heat-board", explain },
    h(
      "span",
      { class: "price" },
      h("small", {}, "Heat costs"),
      scene.tally("price", price, dollars),
    ),
    drawn,
  );
}

/** @param {Scene} scene @param {Thief} thief @param {number} seat */
function thief(scene, { money, heat, after_bill, cards, record, last_record }, seat) {
  const explain = `${dollars(money)} and ${heat} Heat, which leaves ${dollars(after_bill)} at today's price.\n${plural(cards, "card")} in hand.`;
  return h(
    "div",
    { key: seat, class: "thief" },
    scene.plate(
      seat,
      { explain },
      h(
        "span",
        { class: "means" },
        scene.tally(`money:${seat}`, money, dollars),
        h("span", { class: "held" }, icon(HEAT, "flame"), scene.tally(`heat:${seat}`, heat)),
        h("b", {}, `= ${dollars(after_bill)}`),
      ),
    ),
    scene.public.passes < PASSES && !last_record.length
      ? passing(scene, seat)
      : recordOf(scene, [...last_record, ...record], seat),
  );
}

/** @param {Scene} scene @param {number} seat */
function passing(scene, seat) {
  const { passing_step, passes, thieves } = scene.public;
  const taker = (seat + passing_step + thieves.length) % thieves.length;
  const ready = !scene.view.waiting.includes(seat);
  return h(
    "p",
    { key: passes, class: ["passing", passes > 0 && "just-passed"] },
    h("span", { class: ["back", !ready && "undecided"] }),
    icon(PASS),
    h("span", {}, scene.say(`${ready ? "ready" : "choosing"} for {seat:${taker}}`)),
  );
}

/** @param {Scene} scene @param {Thief["record"]} record @param {number} seat */
function recordOf(scene, record, seat) {
  const sealed = !scene.view.result && !scene.view.waiting.includes(seat);
  const known = scene.faceUp && scene.secretsOf(seat)?.play;
  const slot = (/** @type {number} */ place) => {
    if (record[place]) return recorded(scene, record[place]);
    if (place > record.length || !sealed) return h("span", { class: "slot empty" }, place + 1);
    const faceDown = {
      key: "sealed",
      class: "slot back arrives",
      explain: "Face down\nIt turns over once everybody has chosen.",
    };
    return known ? recorded(scene, known, "sealed") : scene.piece(null, faceDown, icon(ICONS.lock));
  };
  return h("div", { class: "record" }, STAGES.map(slot));
}

/** Why the money moved: the last Stage, phase by phase. @param {Scene} scene */
function account(scene) {
  const stage = scene.public.last_stage;
  if (!stage) {
    const first =
      scene.public.passes < PASSES
        ? "First build a hand of five: pass one card on and draw one, three times."
        : "All cards turn over together and join your Records. Beside each name: money, Heat, and what is left after paying for that Heat.";
    return h("p", { class: "account muted" }, first);
  }
  const phase = (/** @type {string} */ name, /** @type {number} */ index) => {
    const lines = stage.outcomes.filter((outcome) => outcome.phase === name);
    const told = lines.map(({ seat, text }) =>
      h("p", { class: seat === null && "shortage" }, scene.say(text)),
    );
    return h(
      "li",
      { class: "arrives", vars: { order: 2 + 4 * index } },
      h("i", { class: "phase" }, name),
      h("div", {}, lines.length ? told : h("p", { class: "muted" }, "Nothing.")),
    );
  };
  const title = `${stage.heist === scene.public.heist ? "" : `Heist ${stage.heist}, `}Stage ${stage.number}: what happened`;
  return h(
    "section",
    { key: `${stage.heist}.${stage.number}`, class: "account" },
    h("h2", { class: "caption" }, title),
    h("ol", {}, ["A", "B", "C"].map(phase)),
  );
}

/** @param {Scene} scene @param {number} seat */
function hand(scene, seat) {
  const { hand: keys, chosen, exchange } = /** @type {Private} */ (scene.secretsOf(seat));
  const { passing_step, thieves } = scene.public;
  const giver = (seat - passing_step + thieves.length) % thieves.length;
  const news = exchange ? [`from {seat:${giver}}`, "drawn"] : [];
  const held = (/** @type {string} */ key, /** @type {number} */ place) => {
    const tag = place === chosen ? "face down" : news[place - keys.length + 2];
    const props = {
      key: `${key}.${keys.slice(0, place).filter((other) => other === key).length}`,
      class: place === chosen && "sealed",
    };
    return card(
      scene,
      key,
      seat === scene.seat ? `hand:${place}` : null,
      props,
      tag && scene.say(tag),
    );
  };
  return h("div", { class: "hand" }, keys.map(held));
}
