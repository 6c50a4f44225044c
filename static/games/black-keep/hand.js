/**
 * My things. Thief cards keep their places when they are spent, so that the fingers learn them.
 * @import { Card } from "../../core/types.js"
 * @import { Scene } from "./types.js"
 * @import { Private } from "./wire.js"
 */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { t } from "../../core/words.js";
import { card, closeUp } from "../../kit/card.js";
import { sign } from "./art/symbols.js";
import { copies, counted, faceOf, pictureOf, price } from "./cards.js";
import { isFutile, leastRisk, RISKS } from "./warnings.js";

/** Direction cards by their first side: from left to right in a row, and as a compass in two columns. */
const IN_A_ROW = [3, 4, 5, 0, 1, 2];
/** An upright phone keeps to two rows if it can, by leaving out the Treasure and then spent cards. */
const TWO_ROWS = 14;

/** @param {Scene} scene */
function thiefCards({ cards }) {
  const place = (/** @type {Card} */ { facts }) =>
    facts.sides.length ? IN_A_ROW.indexOf(facts.sides[0]) : IN_A_ROW.length;
  return Object.values(cards)
    .filter(({ facts }) => facts.sides)
    .sort((a, b) => place(a) - place(b));
}

/** @param {Scene} scene @param {number} seat */
export function myThings(scene, seat) {
  const own = /** @type {Private} */ (scene.private);
  const { turn, phase } = scene.public;
  const treasure = treasureOf(scene, seat);
  if (!turn) return scene.secret(closeUp(treasure, { class: "quest" }));
  const buying = !phase;
  const active = scene.chooser?.active;
  const started = active?.kind === "play_card" ? scene.cards[active.subject] : undefined;
  const thieves = thiefCards(scene).map((design) => thiefCard(scene, own, design, buying));
  const guards = counted(own.guard_cards).map(([key, count]) =>
    held(scene, key, { class: "arrives" }, copies(count)),
  );
  const room = TWO_ROWS - thieves.length - guards.length;
  const prize = card(scene, treasure, {
    key: "treasure",
    class: ["prize", (buying || room < 1) && "spare"],
  });
  // A direction speaks for itself. On a phone, any other card comes up large in the hand's place.
  const looking = started && !started.facts.sides?.length;
  return scene.secret(
    h(
      "div",
      {
        class: ["cards", buying && "buying", looking && "looking", !buying && room < 0 && "full"],
        "data-place": `seat:${seat}/cards`,
      },
      thieves,
      guards,
      prize,
    ),
    started
      ? closeUp(faceOf(scene, started.key), { class: !looking && "when-roomy" })
      : closeUp(treasure, { class: "when-roomy" }),
  );
}

/** @param {Scene} scene @param {number} seat */
function treasureOf(scene, seat) {
  const { treasure } = /** @type {Private} */ (scene.secretsOf(seat));
  const { carrying, unburdened } = scene.public.thieves[seat];
  const face = faceOf(scene, treasure);
  const state = !carrying
    ? t("Your Treasure waits in the vault. Once you carry it:")
    : unburdened
      ? t("You carry it. For the rest of this turn, this does not hold:")
      : t("You carry it.");
  return { ...face, text: `${state} ${face.text}`, explain: `${face.name}\n${state} ${face.text}` };
}

/** @param {Scene} scene @param {Private} own @param {Card} design @param {boolean} buying */
function thiefCard(scene, { hand }, { key, facts }, buying) {
  const [spent, [side]] = [!hand.includes(key), facts.sides];
  const look = `${side === undefined ? "deed" : `way way-${side}`}${spent ? " spent" : ""}`;
  // Translators: said of a card. Rest is the name of another card.
  const why = spent ? t("Spent: Rest to get it back.") : "";
  return held(scene, key, { class: look, why }, buying && side !== undefined && !spent && price(1));
}

/** @param {Scene} scene @param {string} key @param {import("../../core/dom.js").Props} props
 * @param {...import("../../core/dom.js").Child} marks */
function held(scene, key, props, ...marks) {
  const prompt = scene.prompts("play_card").find(({ subject }) => subject === key);
  const risk = prompt ? leastRisk(scene, prompt) : "safe";
  const futile = prompt && isFutile(scene, key);
  const sealed = scene.private?.sealed?.card === key;
  // With danger about, the cards that have a safe way say so.
  const pressed =
    prompt && scene.prompts("play_card").some((one) => leastRisk(scene, one) !== "safe");
  const flag = risk !== "safe" ? risk : futile ? "futile" : pressed && "safe";
  const face = faceOf(scene, key);
  const notes = [futile && prompt.hint, risk !== "safe" && RISKS[risk]];
  return card(
    scene,
    face,
    {
      key,
      ref: `card:${key}`,
      ...props,
      class: [props.class, sealed && "sealed", futile && "futile", risk !== "safe" && "risky"],
      "data-risk": prompt && risk,
      explain: [face.explain, ...notes].filter(Boolean).join("\n"),
    },
    h("span", { class: "flags" }, flag && sign(flag), sealed && icon(ICONS.lock)),
    marks,
  );
}

/** With everything face up: each thief's Treasure, face-down card and Guard cards. @param {Scene} scene */
export function openHands(scene) {
  const small = (/** @type {string} */ key, /** @type {unknown} */ look = null) =>
    h(
      "span",
      {
        class: ["small-card", look],
        role: "img",
        "aria-label": scene.cards[key].name,
        "data-explain": scene.about(key),
      },
      pictureOf(scene.cards[key]),
    );
  const open = (/** @type {unknown} */ _, /** @type {number} */ seat) => {
    const { treasure, hand, guard_cards, sealed } = /** @type {Private} */ (scene.secretsOf(seat));
    const look = (/** @type {string} */ key) => sealed?.card === key && "sealed";
    return h(
      "div",
      { class: "open-hand" },
      scene.token(seat),
      [treasure, ...hand, ...guard_cards].map((key) => small(key, look(key))),
    );
  };
  return h("div", { class: "open-hands" }, scene.seats.map(open));
}
