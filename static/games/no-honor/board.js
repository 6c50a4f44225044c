/**
 * The No Honor Among Thieves table.
 * @import { Scene } from "./types.js"
 * @import { Boss, MemberView } from "./wire.js"
 */

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { listed, plural } from "../../core/text.js";
import { caption, character, coins, defense, legend, treasure } from "./cards.js";
import { exchange } from "./exchange.js";
import { hand, tray } from "./hand.js";
import { BARS, CREW, DAGGER, GRAVE, SCHEME, SEAL } from "./icons.js";
import { jobs } from "./jobs.js";
import { account, happening } from "./news.js";
import { glance, planner } from "./planner.js";
import { followTargets } from "./sight.js";

const CREW_LIMIT = 4;
const BEFORE_THE_DRAFT =
  "First, everybody keeps two Hidden Agendas. Then the jobs are laid out and the crews are drafted.";

/** @param {Scene} scene */
export function board(scene) {
  const { turn, bosses, heist, jobs: laidOut } = scene.public;
  const first = scene.seat ?? 0;
  const seats = bosses.map((_, step) => (first + step) % bosses.length);
  const openHand = (/** @type {number} */ seat) =>
    h(
      "section",
      { class: ["open-hand", turn.round > 0 && "folded"] },
      caption("", scene.say(`{seat:${seat}}`)),
      hand(scene, seat),
    );
  const crews = (/** @type {string} */ title, /** @type {number[]} */ some, foremost = false) =>
    h(
      "section",
      { class: ["crews", foremost && "foremost"] },
      caption(title),
      some.map((seat) => crew(scene, bosses[seat], seat)),
    );
  const playing = scene.seat !== null && scene.session;
  return h(
    "div",
    {
      class: ["no-honor", turn.round === 0 && "drafting", !laidOut.length && "opening"],
      after: followTargets(scene),
    },
    heist && glance(scene, heist),
    ledger(scene),
    account(scene),
    happening(scene),
    exchange(scene),
    laidOut.length
      ? h(
          "div",
          { class: "city" },
          h(
            "div",
            { class: "quarter" },
            h(
              "div",
              { class: "marks" },
              heist && planner(scene, heist),
              jobs(scene),
              turn.round === 0 && legend(),
            ),
            pool(scene),
          ),
          h(
            "div",
            { class: "quarter" },
            playing
              ? [crews("Your crew", [first], true), crews("Your rivals", seats.slice(1))]
              : crews("The crews", seats, true),
          ),
          turn.round > 0 && jail(scene),
        )
      : [
          h(
            "div",
            { class: "gathering" },
            seats.map((seat) => scene.plate(seat, { explain: "A crew boss." })),
          ),
          h("p", { class: "veil small" }, BEFORE_THE_DRAFT),
        ],
    turn.round > 0 && legend(),
    scene.faceUp
      ? seats.map(openHand)
      : scene.seat !== null && !scene.view.result && tray(scene, scene.seat),
  );
}

/** Whether honor holds, and where the game stands. @param {Scene} scene */
function ledger(scene) {
  const { honor, turn, last_round, robbed } = scene.public;
  const explain = honor
    ? "Honor holds\nNobody has betrayed yet, so effects marked No Honor cannot be used."
    : "Honor is broken\nSomebody has betrayed. Effects marked No Honor work for the rest of the game.";
  const round = `Round ${turn.round}${last_round && last_round - turn.round < 3 ? ` of ${last_round}` : ""}`;
  const acting = `{seat:${turn.seat}}: ${plural(turn.actions, "action")} left`;
  return h(
    "div",
    { class: "ledger" },
    scene.piece(
      null,
      { key: `${honor}`, class: ["honor arrives", !honor && "broken"], explain },
      icon(honor ? SEAL : DAGGER),
      honor ? "Honor holds" : "Honor is broken",
    ),
    h(
      "p",
      {},
      turn.round ? `${round} · ${plural(robbed.length, "job")} done` : "Setting up",
      turn.round > 0 && !scene.view.result && h("span", {}, scene.say(acting)),
    ),
  );
}

/** @param {Scene} scene @param {Boss} boss @param {number} seat */
function crew(scene, { coins: money, cards, crew: members, treasures, agendas, deeds }, seat) {
  const { heist, turn } = scene.public;
  const away = heist?.posts.flatMap((post) => post.members) ?? [];
  const explain = `${plural(money, "Coin")}, ${plural(cards, "Scheme")} in hand and ${plural(deeds.betrayals, "Betrayal")} played.`;
  const member = (/** @type {MemberView} */ one) =>
    character(scene, one, { note: away.includes(one.id) && "on the job" });
  const revealed = (/** @type {string} */ key) =>
    scene.piece(
      null,
      { class: "chip", explain: scene.about(key) },
      icon(SEAL),
      scene.cards[key].name,
    );
  const chips = [
    ...treasures.map((key, place) => treasure(scene, key, `treasure:${seat}:${place}`)),
    ...agendas.map(revealed),
  ];
  return h(
    "div",
    { key: seat, class: ["crew", turn.round > 0 && turn.seat === seat && "acting"] },
    scene.plate(
      seat,
      { explain },
      h(
        "span",
        { class: "means" },
        coins(scene.tally(`coins:${seat}`, money)),
        h("span", {}, icon(SCHEME), cards),
        deeds.betrayals > 0 && h("span", { class: "loss" }, icon(DAGGER), deeds.betrayals),
      ),
    ),
    members.map(member),
    Array.from({ length: CREW_LIMIT - members.length }, () =>
      h("span", { class: "vacancy" }, icon(CREW)),
    ),
    chips.length > 0 && h("div", { class: "chips" }, chips),
  );
}

/** @param {Scene} scene */
function pool(scene) {
  const { pool: members, novices, turn } = scene.public;
  const tops = [...new Map(novices.map((novice) => [novice.card, novice])).values()];
  const why = turn.round ? "Recruiting takes an action on your turn, and the Coins." : "";
  return h(
    "section",
    { class: "pool" },
    caption("For hire"),
    h(
      "div",
      { class: "line-up" },
      [...members, ...tops].map((member) => character(scene, member, { price: true, why })),
    ),
  );
}

/** @param {Scene} scene */
function jail(scene) {
  const { jail: prisoners, jailor, graveyard, deck, discards } = scene.public;
  const explain =
    "The Jail\nA jailbreak is your heist for the turn. It frees one prisoner into your crew.";
  const why = "It needs your turn, a prisoner, a ready Character and room in your crew.";
  const pile = discards.split(" ").filter(Boolean).reverse();
  const latest = listed(pile.slice(0, 12).map((key) => scene.cards[key].name));
  const lineUp = (/** @type {MemberView[]} */ members) =>
    h(
      "div",
      { class: "line-up" },
      members.map((member) => character(scene, member)),
    );
  return h(
    "section",
    { class: "jail" },
    h(
      "div",
      { class: "cells" },
      h(
        "div",
        { class: "gate" },
        scene.piece("jail", { class: "mat", explain, why }, icon(BARS), h("b", {}, "The Jail")),
        defense(scene, jailor, null),
      ),
      lineUp(prisoners),
    ),
    graveyard.length > 0 &&
      h("div", { class: "graves" }, caption("", icon(GRAVE), "The Graveyard"), lineUp(graveyard)),
    scene.piece(
      null,
      { class: "chip", explain: `The latest discards\n${latest || "None yet."}` },
      icon(SCHEME),
      `${plural(deck, "Scheme")} in the deck, ${pile.length} discarded`,
    ),
  );
}
