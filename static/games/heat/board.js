/** The Heat table. @import { Private, Reveal, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { t, tn } from "../../core/words.js";
import { card, distinct, hand } from "../../kit/card.js";
import { frame } from "../../kit/frame.js";
import { counter } from "../../kit/pieces.js";
import { COIN } from "../../kit/symbols.js";
import { dollars, faceOf } from "./cards.js";
import { stage } from "./stage.js";
import { FLAME } from "./symbols.js";
import { heatBoard } from "./track.js";

/** @param {Scene} scene */
export function board(scene) {
  const players = scene.seats.map((_, seat) => thief(scene, seat));
  const mine = myThings(scene);
  return frame(scene, {
    name: scene.public.thieves[0].record.length < 2 ? "heat early" : "heat",
    players,
    mine,
    stage: [stage(scene), heatBoard(scene)],
  });
}

/** @param {Scene} scene @param {number} seat */
function thief(scene, seat) {
  const { money, heat, after_bill, cards } = scene.public.thieves[seat];
  const place = `seat:${seat}`;
  /** @type {Reveal | undefined} */
  const reveal = scene.beat?.picture;
  const left = reveal
    ? scene.count(place, "money", money) - scene.count(place, "heat", heat) * reveal.price
    : after_bill;
  const explain = [
    t("{money} and {heat} Heat, which leaves {rest} at today's price.", {
      money: dollars(money),
      heat,
      rest: dollars(after_bill),
    }),
    tn("{count} card in hand.", "{count} cards in hand.", { count: cards }),
  ].join("\n");
  return scene.plate(
    seat,
    { explain, class: reveal?.acting?.includes(seat) && "acting" },
    h(
      "span",
      { class: "facts" },
      counter(scene, place, "money", money, COIN),
      counter(scene, place, "heat", heat, FLAME),
      h("small", { class: "when-roomy" }, t("{money} after Heat", { money: dollars(left) })),
    ),
  );
}

/** @param {Scene} scene */
function myThings(scene) {
  if (scene.view.result) return null;
  if (scene.faceUp) {
    const open = (/** @type {unknown} */ _, /** @type {number} */ seat) =>
      h("div", { class: "open-hand" }, scene.token(seat), handOf(scene, seat));
    return h("div", { class: "open-hands" }, scene.seats.map(open));
  }
  return scene.seat !== null && scene.secret(handOf(scene, scene.seat));
}

/** @param {Scene} scene @param {number} seat */
function handOf(scene, seat) {
  const { hand: keys, chosen } = /** @type {Private} */ (scene.secretsOf(seat));
  const own = seat === scene.seat;
  const lasting = distinct(keys);
  const held = (/** @type {string} */ key, /** @type {number} */ place) => {
    const sealed = place === chosen;
    return card(
      scene,
      faceOf(scene, key),
      {
        key: lasting[place],
        ref: own ? `hand:${place}` : null,
        class: ["arrives", sealed && "sealed"],
      },
      sealed && h("span", { class: "tag" }, icon(ICONS.lock)),
    );
  };
  // During the reveal, the played card is on the table, though the view still has it in the hand.
  const played = scene.beat?.picture
    ? (chosen ?? keys.indexOf(scene.beat.picture.cards[seat]))
    : -1;
  const cards = keys.map(held).filter((_, place) => place !== played);
  return hand(cards, { "data-place": own ? `seat:${seat}/cards` : null });
}
