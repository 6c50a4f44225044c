/** The middle of the table: the draft or the Records, and a close look at the chosen card.
 * @import { Play, Private, Reveal, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { rich, t } from "../../core/words.js";
import { answers } from "../../kit/answers.js";
import { cardBack, closeUp } from "../../kit/card.js";
import { chip, stamp } from "../../kit/pieces.js";
import { snug } from "../../kit/snug.js";
import { faceOf, played } from "./cards.js";
import { KINDS, PATHS } from "./symbols.js";

const PHASES = ["A", "B", "C"];

/** @param {Scene} scene */
export function stage(scene) {
  const look = closeLook(scene);
  const drafting = scene.public.turn?.kind === "pass";
  return h(
    "div",
    { class: ["middle", look && "looking"] },
    drafting ? draft(scene) : records(scene),
    look,
    scene.beat?.picture && phases(scene.beat.picture),
  );
}

/** @param {Scene} scene */
function closeLook(scene) {
  const { chooser, private: own } = scene;
  const key = own?.hand.find((_, place) => chooser?.target(`hand:${place}`)?.chosen);
  const kindOf = (/** @type {string} */ value) => KINDS[value];
  return key && h("div", { class: "look" }, closeUp(faceOf(scene, key)), answers(scene, kindOf));
}

/** @param {Scene} scene */
function draft(scene) {
  const { turn, passing_step: step, thieves } = scene.public;
  const { seat, seats } = scene;
  const round = (/** @type {number} */ from, /** @type {number} */ by) =>
    (from + by * step + 2 * seats.length) % seats.length;
  const line =
    seat === null ? seats.map((_, n) => round(0, n)) : [-1, 0, 1].map((n) => round(seat, n));
  const passer = (/** @type {number} */ one, /** @type {number} */ place) => [
    h(
      "li",
      { class: one === seat && "me" },
      scene.token(one),
      snug(one === seat ? h("b", {}, t("You")) : scene.say(`{seat:${one}}`), "plate-name"),
    ),
    (seat === null || place < 2) &&
      h(
        "li",
        { class: ["arrow", !scene.view.waiting.includes(one) && "ready"], "aria-hidden": true },
        cardBack(),
        icon(PATHS.pass),
      ),
  ];
  const exchange = scene.private?.exchange;
  const name = (/** @type {string} */ key) => h("b", {}, scene.cards[key].name);
  return h(
    "div",
    { class: "draft" },
    h(
      "h2",
      { "data-place": "deck" },
      t("The draft · pass {number} of {total}", { number: turn?.number, total: turn?.of }),
    ),
    h("ol", { vars: { passers: line.length } }, line.map(passer)),
    h(
      "p",
      {},
      exchange
        ? rich("{player} now holds your {card}.", {
            player: scene.say(`{seat:${line[2]}}`),
            card: name(exchange.passed),
          })
        : t("Pass one card on, get one, and draw one."),
    ),
    thieves[0].last_record.length > 0 &&
      // Translators: the one before this. A chip, 14 letters.
      chip(scene, icon(PATHS.record), t("Last Heist"), (now) => lastRecords(now), {
        title: t("The last Heist's Records"),
      }),
  );
}

/** @param {Scene} scene */
const lastRecords = (scene) =>
  scene.public.thieves.map(({ last_record }, seat) =>
    h(
      "div",
      { class: "heat past-record" },
      h("span", {}, scene.token(seat), scene.say(`{seat:${seat}}`)),
      last_record.map((play) => played(scene, play)),
    ),
  );

/** Each Record lies in line with its player. @param {Scene} scene */
function records(scene) {
  /** @type {Reveal | undefined} */
  const reveal = scene.beat?.picture;
  const record = (/** @type {{ record: Play[] }} */ { record }, /** @type {number} */ seat) =>
    h(
      "div",
      { class: "record" },
      record.map((play, place) => played(scene, play, { key: place })),
      reveal
        ? turning(scene, reveal, seat, record.length)
        : scene.public.turn && waiting(scene, seat, record.length),
    );
  return h("div", { class: "records" }, scene.public.thieves.map(record));
}

/** @param {Scene} scene @param {number} seat @param {number} place */
function waiting(scene, seat, place) {
  if (scene.view.waiting.includes(seat))
    return h("span", { class: "slot" }, t("Stage {number}", { number: place + 1 }));
  const known = scene.faceUp && scene.secretsOf(seat)?.play;
  if (known) return played(scene, known, { key: "sealed", class: "sealed" });
  return cardBack(
    { class: "arrives", role: "img", "aria-label": t("Face down") },
    icon(ICONS.lock),
  );
}

/** @param {Scene} scene @param {Reveal} reveal @param {number} seat @param {number} place */
function turning(scene, { plays, acting }, seat, place) {
  const play = plays[seat];
  if (!play) return cardBack({ class: "latest trembling" });
  const light = acting && (acting.includes(seat) ? "acting" : "idle");
  return played(scene, play, {
    key: place,
    class: ["latest turns-over", light],
    vars: { order: seat * 0.6 },
  });
}

/** @param {Reveal} reveal */
const phases = ({ phase, alarm }) => [
  h(
    "ol",
    { class: "phases", "aria-label": t("Phases") },
    h("li", { class: "word" }, t("Phase")),
    PHASES.map((name) => h("li", { "aria-current": name === phase }, name)),
  ),
  alarm && h("div", { class: "alarm" }, stamp(alarm)),
];
