/**
 * The Moment of Truth: cards go face down, and are turned over one by one.
 * @import { Child } from "../../../core/dom.js"
 * @import { Picture, Scene } from "../types.js"
 */

import { h } from "../../../core/dom.js";
import { t } from "../../../core/words.js";
import { card, cardBack, shownCard } from "../../../kit/card.js";
import { stamp } from "../../../kit/pieces.js";
import { snug } from "../../../kit/snug.js";
import { coins, faceOf, largeCard } from "../pieces/cards.js";
import { gallery } from "../pieces/gallery.js";
import { banner } from "../pieces/jobs.js";
import { heistOf } from "../pieces/posts.js";
import { BROKEN_SEAL, GEM, SEAL } from "../pieces/symbols.js";
import { lastChosen, pickOf } from "../pieces/things.js";
import { prize, terms } from "./bargaining.js";

/** A card as it counts here, where anything but a Betrayal is loyal. @param {Scene} scene @param {string} key */
function pledge(scene, key) {
  const made = scene.cards[key].facts.type === "truth";
  // Translators: on a card that is no Betrayal, also as a stamp. 8 letters.
  return made
    ? faceOf(scene, key, "truth")
    : { ...faceOf(scene, key), icons: h("i", {}, t("Loyal")) };
}

/** @param {Scene} scene @param {(seat: number) => Child} cardOf @param {Picture} [division] */
function party(scene, cardOf, { takes, treasureTo } = {}) {
  const { party: seats, shares, keeps } = heistOf(scene);
  const due = (/** @type {number} */ seat, /** @type {number} */ promised) => {
    const taken = takes?.find((take) => take.seat === seat)?.coins;
    // Translators: a label over the Coins that a player was promised. 9 letters.
    if (taken === undefined) return [snug(t("Promised")), coins(promised), prize(scene, seat)];
    return [
      // Translators: a label over the Coins that a player gets. 9 letters.
      snug(t("Takes")),
      taken !== promised && h("s", {}, promised),
      " ",
      coins(taken),
      treasureTo === seat && GEM,
    ];
  };
  const partner = (/** @type {number} */ seat) =>
    h(
      "div",
      { key: seat, class: "partner" },
      h("p", {}, scene.token(seat), snug(scene.say(`{seat:${seat}}`), "plate-name")),
      h("div", { class: "laid" }, cardOf(seat)),
      h("p", { class: "due" }, due(seat, shares[seat] ?? keeps)),
    );
  return gallery(scene, "party", seats.map(partner), {
    least: [3.6, 6],
    most: [11, 20],
    widest: 0.7,
    tallest: 2.6,
  });
}

/** @param {Scene} scene */
export function momentOfTruth(scene) {
  const [prompt] = scene.prompts("truth");
  const heading = banner(scene, heistOf(scene).job);
  if (!prompt)
    return [
      heading,
      h("h2", { class: "grand" }, t("The Moment of Truth")),
      party(scene, (seat) => faceDown(scene, seat)),
    ];
  const hand = scene.private?.hand ?? [];
  const held = (pickOf(prompt)?.options ?? []).map(({ ref, value }) =>
    card(scene, pledge(scene, hand[+value]), { key: ref, ref }),
  );
  const chosen = lastChosen(scene, prompt);
  return [
    heading,
    h(
      "div",
      { class: "look" },
      chosen
        ? largeCard(scene, hand[+chosen.value], undefined, scene.say(chosen.hint ?? ""))
        : terms(scene),
    ),
    scene.secret(gallery(scene, "hand", held)),
  ];
}

/** @param {Scene} scene @param {number} seat */
function faceDown(scene, seat) {
  const secrets = scene.secretsOf(seat);
  const key = secrets?.hand[Number(secrets.sealed[0]?.split(":")[1])];
  // A player's own card stays hidden too, from whoever sits beside them.
  if (key && !scene.session) return shownCard(pledge(scene, key), { class: "sealed" });
  if (!scene.public.bosses[seat].cards) return h("span", { class: "vacancy" }, t("No card"));
  return scene.view.waiting.includes(seat)
    ? // Translators: in the place of a card that its player has yet to choose. 9 letters.
      h("span", { class: "vacancy" }, snug(t("Choosing")))
    : cardBack({ class: "arrives" }, SEAL);
}

/** @param {Scene} scene @param {Picture} picture */
export function reveal(scene, { turned = {}, ...division }) {
  const shown = (/** @type {number} */ seat) => {
    if (!scene.public.bosses[seat].cards) return h("span", { class: "vacancy" }, t("No card"));
    if (!turned[seat]) return cardBack({ class: "trembling" }, SEAL);
    const { card: key, betrayal } = turned[seat];
    return shownCard(
      pledge(scene, key),
      { key, class: "turns-over" },
      // Translators: stamped on any player's Betrayal. 8 letters.
      betrayal ? stamp(t("Traitor")) : stamp(t("Loyal"), "good"),
    );
  };
  return [
    banner(scene, heistOf(scene).job),
    h("h2", { class: "grand" }, t("The Moment of Truth")),
    party(scene, shown, division),
  ];
}

export const honorBroken = () =>
  h(
    "div",
    { class: "proclamation broken" },
    BROKEN_SEAL,
    h("h2", {}, t("Honor is broken")),
    h("p", {}, t("Cards that bear this seal can now be used for their No Honor effect.")),
  );
