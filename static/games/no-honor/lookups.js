/**
 * Sheets for whatever the stage has no room for.
 * @import { Child } from "../../core/dom.js"
 * @import { Scene } from "./types.js"
 * @import { MemberView, Private } from "./wire.js"
 */

import { h } from "../../core/dom.js";
import { t, tc } from "../../core/words.js";
import { closeUp, distinct } from "../../kit/card.js";
import { chip } from "../../kit/pieces.js";
import { CARD } from "../../kit/symbols.js";
import { character, design, largeCard, memberFace, thumb } from "./pieces/cards.js";
import { failureTable, job } from "./pieces/jobs.js";
import { BROKEN_SEAL, SEAL } from "./pieces/symbols.js";
import { recap } from "./stages/outcome.js";

export const GOAL = t("The most Coins wins. Robbing a Stage III job ends the game.");

const LATEST_DISCARDS = 12;

/** Whatever is started from a sheet goes on at the table. @param {...Child} children */
function leaf(...children) {
  const onclick = (/** @type {{ target: Element }} */ { target }) =>
    target.closest(".choosable, [data-kind]") && target.closest("dialog")?.close();
  return h("div", { class: "no-honor leaf", onclick }, children);
}

/** @param {Scene} scene @param {number} seat */
function schemes(scene, seat) {
  const { hand, barred, glimpse } = /** @type {Private} */ (scene.secretsOf(seat));
  const plays = seat === scene.seat ? scene.prompts("play", "no_honor", "ability") : [];
  /** @param {string} key @param {string} ref @param {Child} shown @param {string} [when] */
  const entry = (key, ref, shown, when) => {
    const offers = plays
      .filter((prompt) => prompt.ref === ref)
      .map((prompt) => scene.offer(prompt, { class: "primary" }));
    const why = scene.session && h("small", {}, scene.say(barred[ref] ?? when ?? ""));
    return {
      playable: offers.length > 0,
      node: h("li", { key }, shown, offers.length ? offers : why),
    };
  };
  const lasting = distinct(hand);
  const { crew, treasures } = scene.public.bosses[seat];
  const able = crew.filter(({ card }) => scene.cards[card].facts.uses.ability);
  const entries = [
    ...hand.map((key, place) => {
      const { play, truth } = scene.cards[key].facts.uses;
      return entry(lasting[place], `hand:${place}`, largeCard(scene, key), (play ?? truth).when);
    }),
    ...able.map((member) =>
      entry(
        member.id,
        `member:${member.id}`,
        closeUp(memberFace(scene, member)),
        scene.cards[member.card].facts.uses.ability.when,
      ),
    ),
  ];
  return [
    entries.length
      ? h(
          "ul",
          {},
          entries.toSorted((a, b) => +b.playable - +a.playable).map(({ node }) => node),
        )
      : h("p", {}, t("No Schemes.")),
    treasures.length > 0 && [
      h("h3", {}, t("Treasures")),
      treasures.map((key) => largeCard(scene, key)),
    ],
    glimpse && [
      h(
        "h3",
        {},
        scene.say(t("What {player} held when you looked", { player: `{seat:${glimpse.seat}}` })),
      ),
      glimpse.hand.map((key) => largeCard(scene, key)),
    ],
  ];
}

/** @param {Scene} scene @param {number} seat */
function agendas(scene, seat) {
  const { agendas: keys, bonuses } = /** @type {Private} */ (scene.secretsOf(seat));
  const goal = (/** @type {string} */ key, /** @type {number} */ place) =>
    h(
      "li",
      {},
      largeCard(scene, key),
      h(
        "small",
        {},
        // Translators: “It” is a Hidden Agenda. The amount is a bare number of Coins.
        bonuses[place]
          ? t("It would pay {amount} now.", { amount: bonuses[place] })
          : t("It would pay nothing yet."),
      ),
    );
  return h("ul", {}, keys.map(goal));
}

/** @param {Scene} scene */
export const schemesSheet = (scene) => leaf(schemes(scene, Number(scene.seat)));

/** @param {Scene} scene */
export const agendasSheet = (scene) => leaf(agendas(scene, Number(scene.seat)));

/** Every secret, in a replay that is face up. @param {Scene} scene */
const handsSheet = (scene) =>
  leaf(
    scene.seats.map((_, seat) =>
      part(
        [scene.token(seat), " ", scene.say(`{seat:${seat}}`)],
        schemes(scene, seat),
        agendas(scene, seat),
      ),
    ),
  );

/** @param {Scene} scene */
// Translators: a small button that shows everybody's cards. 8 letters.
export const handsChip = (scene) => scene.faceUp && chip(scene, CARD, t("Hands"), handsSheet);

/** @param {Child} title @param {...Child} children */
const part = (title, ...children) =>
  h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, children));

/** @param {Scene} scene */
function tableSheet(scene) {
  const { honor, turn, last_round, bosses, jobs, pool, jail, graveyard, deck, discards, outcome } =
    scene.public;
  const lineUp = (
    /** @type {MemberView[]} */ members,
    /** @type {Child} */ more = null,
    priced = false,
  ) =>
    h(
      "div",
      { class: "line-up" },
      members.map((member) =>
        character(scene, member, {
          price: priced ? scene.cards[member.card].facts.cost : undefined,
        }),
      ),
      more,
    );
  const crew = (/** @type {(typeof bosses)[0]} */ boss, /** @type {number} */ seat) => [
    h("h3", {}, scene.token(seat), " ", scene.say(`{seat:${seat}}`)),
    lineUp(
      boss.crew,
      [...boss.treasures, ...boss.agendas].map((key) => design(scene, key)),
    ),
  ];
  const pile = discards.split(" ").filter(Boolean).reverse();
  return leaf(
    h("h3", {}, honor ? SEAL : BROKEN_SEAL, " ", honor ? t("Honor holds") : t("Honor is broken")),
    h(
      "p",
      {},
      honor
        ? t("Nobody has betrayed yet, so effects that bear a broken seal cannot be used.")
        : t("Effects that bear a broken seal work for the rest of the game."),
    ),
    turn.round > 0 &&
      h(
        "p",
        {},
        last_round
          ? t("This is round {round} of {last} at most.", { round: turn.round, last: last_round })
          : t("This is round {round}.", { round: turn.round }),
      ),
    h("p", {}, GOAL),
    scene.prompts("give").map((prompt) => scene.offer(prompt)),
    h(
      "div",
      {},
      scene.private &&
        part(
          t("Your Schemes and Agendas"),
          schemes(scene, Number(scene.seat)),
          agendas(scene, Number(scene.seat)),
        ),
      outcome && part(t("The last heists"), recap(scene)),
      part(
        t("The jobs"),
        jobs.map(({ card }, place) => [job(scene, place), failureTable(scene, card)]),
      ),
      part(t("Crews and Treasures"), bosses.map(crew)),
      part(t("For hire"), lineUp(pool, null, true)),
      part(t("In Jail: {count}", { count: jail.length }), lineUp(jail)),
      part(t("In the Graveyard: {count}", { count: graveyard.length }), lineUp(graveyard)),
      part(
        t("Schemes in the deck: {deck}. Discarded: {discarded}", { deck, discarded: pile.length }),
        h(
          "p",
          { class: "goods discards" },
          pile.slice(0, LATEST_DISCARDS).map((key) => thumb(scene, key)),
        ),
      ),
    ),
  );
}

/** @param {Scene} scene */
export const tableChip = (scene) =>
  // Translators: a small button that shows all that lies on the table. 7 letters.
  chip(scene, scene.public.honor ? SEAL : BROKEN_SEAL, tc("chip", "Table"), tableSheet, {
    title: t("The whole table"),
    class: "table-chip",
    "data-place": "deck discards treasures",
  });
