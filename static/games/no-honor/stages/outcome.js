/**
 * How a heist came out: each Defense, the dice at those that held, and the split.
 * @import { Attempt, Scene } from "../types.js"
 * @import { OutcomeView } from "../wire.js"
 */

import { h } from "../../../core/dom.js";
import { signed } from "../../../core/text.js";
import { t, tn } from "../../../core/words.js";

import { snug } from "../../../kit/snug.js";
import { COIN } from "../../../kit/symbols.js";
import { FATES, thumb, unseen } from "../pieces/cards.js";
import { banner, cardAt, die, failureTable } from "../pieces/jobs.js";
import { heistOf, mark, measure, posts } from "../pieces/posts.js";
import { BARS, DAGGER, SKULL, SLEEP } from "../pieces/symbols.js";
import { SETTLEMENTS } from "../script.js";

const HARMS = { exhausted: SLEEP, arrested: BARS, killed: SKULL };

/** @param {Scene} scene @param {Attempt} attempt */
export function attempting(scene, { judged, fates, slot, face, rollOff }) {
  const { job } = heistOf(scene);

  const rolled = rollOff
    ? rollOff.seats.map((seat, n) => [scene.token(seat), die(rollOff.faces[n], n)])
    : face && die(face);
  return [
    banner(scene, job),
    h(
      "div",
      { class: "split" },
      posts(scene, { judged, fates, only: slot }),
      slot !== undefined &&
        h(
          "div",
          { class: "aside" },
          h("p", { key: slot, class: "dice" }, rolled),
          failureTable(scene, cardAt(scene, job), face),
        ),
    ),
  ];
}

/** The first release kept no ledger. @param {OutcomeView["takes"][0]} take @returns {OutcomeView["ledger"][0]} */
const asAccount = ({ seat, coins }) => ({
  seat,
  promised: null,
  lines: [],
  total: coins,
  stash: null,
  treasure: null,
});

/** @param {Scene} scene @param {OutcomeView} outcome */
export function split(scene, { title, verdict, takes, ledger, harms, objective, haul }) {
  const row = (
    /** @type {OutcomeView["ledger"][0]} */ { seat, promised, lines, total, stash, treasure },
    /** @type {number} */ order,
  ) => {
    const { card } = takes.find((take) => take.seat === seat) ?? {};
    const betrayal = card && scene.cards[card].facts.betrayal;
    const suffered = harms.filter((harm) => harm.seat === seat);
    const notes = [
      promised !== null &&
        h("span", { class: "promised" }, t("Promised: {amount}", { amount: promised })),
      lines.map(({ label, coins }) =>
        h("span", {}, scene.say(label), " ", h("b", { class: coins < 0 && "loss" }, signed(coins))),
      ),
    ];
    return h(
      "li",
      { key: seat, class: ["take arrives", betrayal && "traitor"], vars: { order: order / 2 } },
      scene.token(seat),
      h(
        "h3",
        {},
        snug(scene.say(`{seat:${seat}}`), "plate-name"),
        card && thumb(scene, card),
        // Translators: read aloud after the name of a player who played a Betrayal.
        Boolean(betrayal) && [DAGGER, unseen(t("betrayed"))],
      ),
      h("p", { class: "sums" }, notes),
      h(
        "span",
        { class: "spoils" },
        treasure && thumb(scene, treasure),
        suffered.map(({ character, fate }) =>
          h("span", { class: "harm" }, thumb(scene, character), HARMS[fate], unseen(FATES[fate])),
        ),
      ),
      h(
        "b",
        { class: ["total amount", total < 0 && "loss"] },
        signed(total),
        COIN,
        unseen(tn("Coin", "Coins", { count: Math.abs(total) })),
      ),
      // Translators: the Coins that a player has after a heist. Very little room.
      stash !== null && h("small", { class: "stash" }, t("Now {amount}", { amount: stash })),
    );
  };
  const unclaimed = takes.reduce((left, { coins }) => left - coins, haul);
  return h(
    "section",
    { class: ["account", verdict] },
    h("h2", {}, objective && thumb(scene, objective), h("span", {}, scene.say(title))),
    h("ul", {}, (ledger.length ? ledger : takes.map(asAccount)).map(row)),
    unclaimed > 0 && h("small", {}, t("Left over, to the bank: {amount}", { amount: unclaimed })),
  );
}

/** The last heist in full, and those before it as far back as the page's log goes. @param {Scene} scene */
export function recap(scene) {
  const { outcome } = scene.public;
  if (!outcome) return null;
  const tried = (/** @type {OutcomeView["posts"][0]} */ { defense, bypassed, have, need }) =>
    h(
      "p",
      { class: "goods" },
      mark(bypassed),
      ` ${scene.cards[defense].name} `,
      measure(have, need),
    );
  const earlier = scene.log
    .filter(({ kind }) => SETTLEMENTS.includes(kind))
    .slice(0, -1)
    .reverse();
  return [
    split(scene, outcome),
    h("div", { class: "tried" }, outcome.posts.map(tried)),
    outcome.notes.map((note) => h("p", {}, scene.say(note))),
    earlier.length > 0 && [
      // Translators: a heading over earlier heists.
      h("h3", {}, t("Before that")),
      earlier.map((event) => h("p", {}, scene.tell(event))),
    ],
  ];
}
