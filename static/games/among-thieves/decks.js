/** The three corporations. @import { Deck, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { t, tc, tn } from "../../core/words.js";
import { counter } from "../../kit/pieces.js";
import { snug } from "../../kit/snug.js";
import { logo } from "./cards.js";
import { ISK } from "./symbols.js";

/** The step at which the Heistmaster chooses one. @param {Scene} scene */
export const targets = (scene) => h("div", { class: "decks targets" }, allDecks(scene, true));

/** @param {Scene} scene @param {boolean} onStage */
export const allDecks = (scene, onStage) =>
  scene.public.decks.map((one, index) => deck(scene, one, index, onStage));

/** @param {Scene} scene @param {Deck} deck @param {number} index @param {boolean} onStage */
function deck(scene, { key, name, size, tier, isk }, index, onStage) {
  const place = `deck:${key}`;
  const ending = scene.cards[`${key}/end`];
  const explain = [
    name,
    size
      ? tn(
          "{count} card, tier {tier} on top. Higher tiers pay more.",
          "{count} cards, tier {tier} on top. Higher tiers pay more.",
          { count: size, tier },
        )
      : t("No cards left."),
    // Translators: “it” is a corporation's deck.
    t("The Heistmaster who targets it pockets the {isk} ISK on it.", { isk }),
    t("If {card} turns up, in tier 3: {effect}", { card: ending.name, effect: ending.text }),
  ];
  return scene.piece(
    onStage ? place : null,
    {
      key,
      class: ["deck", `corporation-${index}`, scene.public.heist.corporation === key && "target"],
      "data-place": place,
      explain: explain.join("\n"),
    },
    logo(index),
    snug(name, "deck-name"),
    h(
      "span",
      { class: ["depth", tier === 3 && "last"] },
      // Translators: the cards that remain in a deck. 18 letters.
      size
        ? tn("Tier {tier} · {count} left", "Tier {tier} · {count} left", { tier, count: size })
        : tc("deck", "Empty"),
    ),
    counter(scene, place, "money", isk, ISK),
    h(
      "span",
      { class: "terms-of-ending" },
      h("b", {}, t("Game End card:")),
      " ",
      ending.facts.terms,
    ),
  );
}
