/** What lies behind one's own screen, and what else can be looked up at any time.
 * @import { Scene, Screen } from "./types.js" */

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { card, distinct } from "../../kit/card.js";
import { amount, chip } from "../../kit/pieces.js";
import { CARD } from "../../kit/symbols.js";
import { faceOf, shieldsIn } from "./cards.js";
import { allDecks } from "./decks.js";
import { lastHeist } from "./heist.js";
import { HONOR, ISK, symbolOf } from "./symbols.js";

/** @param {Scene} scene */
export function myThings(scene) {
  const { last_heist, heist, decks } = scene.public;
  const choosingTarget = heist.team.length > 0 && heist.corporation === null;
  const deckSheet = (/** @type {Scene} */ now) => [
    h("div", { class: "among-thieves decks" }, allDecks(now, false)),
    h("p", {}, t("If a deck runs out first, out goes whoever has the least honor.")),
  ];
  const screens = (/** @type {Scene} */ now) => now.seats.map((_, seat) => stashOf(now, seat));
  return [
    scene.private && screen(scene, scene.private),
    h(
      "div",
      { class: "when-roomy" },
      choosingTarget ? honorLadder(scene)[0] : h("div", { class: "decks" }, allDecks(scene, false)),
    ),
    h(
      "div",
      { class: "lookups" },
      // Translators: “Decks”, “Honor”, “Recap”, “Stashes” and “Stash” are nouns on chips. 8 letters.
      chip(scene, symbolOf("deck"), t("Decks"), deckSheet, {
        class: "when-tight",
        "data-place": decks.map(({ key }) => `deck:${key}`).join(" "),
      }),
      chip(scene, HONOR, t("Honor"), honorLadder),
      last_heist &&
        chip(scene, symbolOf("past"), t("Recap"), lastHeist, {
          title: t("How heist {number} went", { number: last_heist.number }),
        }),
      (scene.faceUp || scene.public.screens) && chip(scene, CARD, t("Stashes"), screens),
    ),
  ];
}

/** @param {Scene} scene @param {Screen} own */
function screen(scene, { isk, stash }) {
  const place = `seat:${scene.seat}`;
  const icons = shieldsIn(scene, stash);
  const summary = h(
    "span",
    {},
    amount(CARD, scene.count(place, "cards", stash.length)),
    icons > 0 && h("span", { class: "amount" }, HONOR, `+${icons}`),
  );
  return scene.secret(
    h(
      "div",
      { class: "screen" },
      scene.piece(
        null,
        {
          class: "purse",
          "data-place": `${place}/money`,
          explain: [t("{amount} ISK", { amount: isk }), t("The money behind this screen.")].join(
            "\n",
          ),
        },
        amount(ISK, Math.max(0, scene.count(place, "money", isk)), { class: "counter" }),
        h("small", {}, t("ISK")),
      ),
      chip(scene, summary, t("Stash"), (now) => stashOf(now, Number(now.seat)), {
        "data-place": `${place}/cards`,
      }),
    ),
  );
}

/** @param {Scene} scene @param {number} seat */
function stashOf(scene, seat) {
  const { stash = [] } = scene.public.screens?.[seat] ?? scene.secretsOf(seat) ?? {};
  const lasting = distinct(stash);
  const about = t(
    "A betrayer stashes a card. Each shield on one is 1 honor at the end, and an ending may count the cards.",
  );
  return h(
    "section",
    { class: "among-thieves stash" },
    h("h3", {}, scene.token(seat), " ", scene.say(`{seat:${seat}}`)),
    stash.map((key, n) => card(scene, faceOf(scene, key), { key: lasting[n] })),
    seat === scene.seat && h("p", { class: "small muted" }, about),
  );
}

/** The honor track, with a rung for each value that somebody is on. @param {Scene} scene */
function honorLadder(scene) {
  const { honor } = scene.public;
  const values = [...new Set(honor)].sort((a, b) => b - a);
  const average = honor.reduce((sum, one) => sum + one) / honor.length;
  const marker = (/** @type {number} */ seat) =>
    h("span", {}, scene.token(seat), " ", scene.say(`{seat:${seat}}`));
  const rung = (/** @type {number} */ value) =>
    h(
      "li",
      {},
      amount(HONOR, value),
      h(
        "div",
        {},
        honor.flatMap((own, seat) => (own === value ? marker(seat) : [])),
      ),
    );
  return [
    h("ol", { class: "honor-ladder" }, values.map(rung)),
    h(
      "p",
      { class: "small muted" },
      t(
        "The average is {average}. Betraying costs honor, and being betrayed earns it. Each deck's ending says who is thrown out.",
        { average: Number(average.toFixed(1)) },
      ),
    ),
  ];
}
