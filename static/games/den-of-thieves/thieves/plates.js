/** The players, each with their thief and how that thief is faring. @import { Scene, Thief } from "../types.js" */

import { h } from "../../../core/dom.js";
import { t } from "../../../core/words.js";
import { amount, counter } from "../../../kit/pieces.js";
import { snug } from "../../../kit/snug.js";
import { CARD } from "../../../kit/symbols.js";
import { LAMP, RATINGS } from "../symbols.js";

/** A seat's thief: the one in the scene, if it has several. @param {Scene} scene @param {number | null} seat */
export function thiefOf({ public: { thieves, scene: staged } }, seat) {
  const own = thieves.filter((thief) => thief.seat === seat && !thief.retired);
  return own.find(({ id }) => staged?.cast.includes(id)) ?? own.at(0);
}

/** @param {Scene} scene @param {number} seat */
export function isDealer({ public: { dealing, scene: staged } }, seat) {
  return staged ? staged.dealer === seat : dealing === "first seat" && seat === 0;
}

/** @param {Scene} scene @param {number} seat */
export function plate(scene, seat) {
  const staged = scene.public.scene;
  const thief = thiefOf(scene, seat);
  const deals = isDealer(scene, seat);
  const role = deals ? t("Dealer") : staged?.antagonist === seat && t("Antagonist");
  const present = thief && staged?.cast.includes(thief.id) && !staged.out.includes(thief.id);
  const explain = [
    role,
    // Translators: said of a player, whose character this is.
    thief && t("Plays {thief}.", { thief: thief.name }),
    thief &&
      t("Harm {harm}, curse {curse}. Cards held: {cards}.", {
        harm: thief.harm,
        curse: thief.curse,
        cards: thief.held.length,
      }),
    // Translators: this player's thief is.
    present && t("In this scene."),
  ];
  return scene.plate(
    seat,
    { class: present && "present", explain: explain.filter(Boolean).join("\n") },
    snug(h("bdi", {}, role || thief?.name), "plays"),
    h("span", { class: "facts" }, thief && fortunes(scene, thief)),
    deals && h("span", { class: "deals" }, LAMP),
  );
}

/** @param {Scene} scene @param {Thief} thief */
function fortunes(scene, thief) {
  const place = `seat:${thief.seat}`;
  const wounds = /** @type {const} */ (["harm", "curse"])
    .filter((wound) => scene.count(place, wound, thief[wound]) > 0)
    .map((wound) => counter(scene, place, wound, thief[wound], RATINGS[wound]));
  const held = thief.held.length;
  return [wounds, held > 0 && amount(CARD, held, { class: wounds.length > 1 && "when-roomy" })];
}
