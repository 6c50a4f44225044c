/** The Guard cards for sale, at the start of a turn. @import { Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { t, tn } from "../../core/words.js";
import { card, cardBack, closeUp } from "../../kit/card.js";
import { sign } from "./art/symbols.js";
import { copies, counted, faceOf, price } from "./cards.js";

/** @param {number} count */
const costs = (count) => tn("Costs {count} coin.", "Costs {count} coins.", { count });

/** @param {Scene} scene @returns {import("../../kit/card.js").Face} */
function topCard({ public: { deck, discards, blind_cost } }) {
  const text = t("The top card of the Guard deck. Only you will see what it is.");
  const name = t("Top card");
  // Translators: counts the cards of the Guard deck.
  const stock = tn(
    "{count} left, and {discards} discarded.",
    "{count} left, and {discards} discarded.",
    { count: deck, discards },
  );
  return {
    name,
    picture: h("span", { class: "picture" }, cardBack({}, sign("guard"))),
    icons: null,
    text,
    explain: [name, text, costs(blind_cost), stock].join("\n"),
    look: "guard-card",
  };
}

/** @param {Scene} scene */
export function market(scene) {
  const { market: keys, blind_cost, turn, phase } = scene.public;
  if (!turn || phase || scene.beat) return null;
  const [buying] = scene.prompts("buy", "buy_blind").filter((one) => one === scene.chooser?.active);
  // Ending the shopping would drop the purchase, so that is offered only after Back.
  if (buying) for (const { id } of scene.prompts("done")) scene.drawn.add(`prompt:${id}`);
  const why = scene.prompts("done").length ? t("You have too few coins for it.") : "";
  const ware = (/** @type {[string, number]} */ [key, count], /** @type {number} */ place) => {
    const [face, cost] = [faceOf(scene, key), scene.cards[key].facts.cost];
    const explain = `${face.explain}\n${costs(cost)}`;
    const props = { key, ref: `market:${key}`, why, explain, vars: { order: place / 3 } };
    return card(scene, face, { ...props, class: "turns-over" }, price(cost), copies(count));
  };
  return h(
    "section",
    { class: "market", "aria-label": t("Guard cards for sale") },
    buying && closeUp(buying.subject ? faceOf(scene, buying.subject) : topCard(scene)),
    h(
      "div",
      { class: "wares" },
      counted(keys).map(ware),
      card(scene, topCard(scene), { key: "deck", ref: "deck", why }, price(blind_cost)),
    ),
  );
}
