/**
 * An Exchange: the offer that is being written, and those on the table.
 * @import { Prompt } from "../../../core/types.js"
 * @import { Scene } from "../types.js"
 * @import { Offer, SideView } from "../wire.js"
 */

import { h } from "../../../core/dom.js";
import { t, tn } from "../../../core/words.js";
import { cardBack } from "../../../kit/card.js";
import { amount } from "../../../kit/pieces.js";
import { stepper } from "../../../kit/stepper.js";
import { CARD, COIN } from "../../../kit/symbols.js";
import { character, coins, design, locate, thumb, unseen } from "../pieces/cards.js";
import { gallery, SHAPES } from "../pieces/gallery.js";
import { brass, PATHS, TICK } from "../pieces/symbols.js";
import { pickOf, thingsOf } from "../pieces/things.js";

/** @param {SideView} side */
const isEmpty = ({ coins: money, schemes, members, treasures }) =>
  !(money || schemes || members.length || treasures.length);

/** The key of the card that a ref of a trade stands for. @param {Scene} scene @param {string} ref */
function keyOf(scene, ref) {
  const [pile, name, place] = ref.split(":");
  if (pile === "member") return name.split(".")[0];
  return `${pile === "hand" ? scene.private?.hand[+name] : scene.public.bosses[+name].treasures[+place]}`;
}

/** @param {number} count */
// Translators: read aloud after a number.
const faceDown = (count) => [amount(CARD, count), unseen(tn("Scheme", "Schemes", { count }))];

/** @param {Scene} scene @param {number} seat */
const gives = (scene, seat) =>
  // Translators: a heading over pictures of the goods, like “{player} gives”.
  seat === scene.seat ? t("You give") : t("{player} gives", { player: `{seat:${seat}}` });

/** @param {Scene} scene @param {string[]} keys @param {number} schemes @param {number} money */
const goods = (scene, keys, schemes, money) =>
  h(
    "span",
    { class: "goods" },
    keys.map((key) => thumb(scene, key)),
    schemes > 0 && faceDown(schemes),
    money > 0 && coins(money),
    !(keys.length || schemes || money) && t("nothing"),
  );

/** @param {Scene} scene @param {Prompt} prompt */
export function writing(scene, prompt) {
  const { offers, open_offer } = scene.public;
  const { offered, asked } = offers[open_offer ?? 0];
  const partner = offered.seat === scene.seat ? asked.seat : offered.seat;
  const draft = scene.chooser?.draft(prompt) ?? {};
  /** @param {string} name @param {import("../../../core/dom.js").Child} symbol */
  const number = (name, symbol) => {
    const field = prompt.fields.find((one) => one.name === name);
    const set = (/** @type {number} */ value) => Object.assign(draft, { [name]: value });
    return (
      field &&
      h(
        "span",
        { class: "count" },
        symbol,
        stepper(field.label, draft[name], field.min, field.max, set),
      )
    );
  };
  const side = (/** @type {string} */ way, /** @type {string} */ title) => {
    const keys = (draft[way] ?? []).map((/** @type {string} */ ref) => keyOf(scene, ref));
    return h(
      "section",
      { class: "side", "data-field": way },
      h(
        "h2",
        { role: "status" },
        h("span", {}, scene.say(title)),
        goods(scene, keys, draft[`${way}_schemes`], draft[`${way}_coins`]),
      ),
      gallery(scene, way, thingsOf(scene, pickOf(prompt, way)), SHAPES.fan),
      h("div", { class: "counts" }, number(`${way}_coins`, COIN), number(`${way}_schemes`, CARD)),
    );
  };
  scene.drawn.add("answers");
  return h(
    "div",
    { class: "trade" },
    side("give", t("You give")),
    side("take", gives(scene, partner)),
  );
}

/** @param {Scene} scene */
export function offers(scene) {
  const { offers: all, open_offer, turn } = scene.public;
  const open = all[open_offer ?? 0];
  const others = all.filter(
    (offer) => offer !== open && !(isEmpty(offer.offered) && isEmpty(offer.asked)),
  );
  return [
    isEmpty(open.offered) && isEmpty(open.asked)
      ? h(
          "div",
          { class: "proclamation" },
          brass(PATHS.swap),
          h(
            "h2",
            {},
            scene.say(
              t("{player} is writing an offer to {partner}", {
                player: `{seat:${turn.seat}}`,
                partner: `{seat:${open.asked.seat}}`,
              }),
            ),
          ),
        )
      : h("div", { class: "trade" }, laidOut(scene, open.offered), laidOut(scene, open.asked)),
    others.length > 0 &&
      h(
        "ul",
        { class: "other-offers" },
        others.map((offer) => inBrief(scene, offer)),
      ),
  ];
}

/** @param {Scene} scene @param {SideView} side */
function laidOut(scene, side) {
  const { seat, coins: money, members, treasures, schemes } = side;
  const giving =
    (seat === scene.seat && scene.public.offers.length === 1 && scene.private?.giving) || [];
  const own = giving.map((ref) => design(scene, keyOf(scene, ref), { key: ref }));
  const things = [
    ...members
      .flatMap((id) => locate(scene, id)?.member ?? [])
      .map((member) => character(scene, member, { ref: null })),
    ...treasures.map((key) => design(scene, key)),
    schemes > 0 && (own.length === schemes ? own : cardBack({}, faceDown(schemes))),
    money > 0 && h("span", { class: "purse" }, coins(money)),
  ]
    .flat()
    .filter(Boolean);
  const nothing =
    seat === scene.seat
      ? t("You give nothing")
      : t("{player} gives nothing", { player: `{seat:${seat}}` });
  return h(
    "section",
    { class: "side" },
    h(
      "h2",
      {},
      scene.token(seat),
      h("span", {}, scene.say(things.length ? gives(scene, seat) : nothing)),
    ),
    gallery(scene, `side:${seat}`, things, SHAPES.tile),
  );
}

/** @param {Scene} scene @param {Offer} offer */
function inBrief(scene, { offered, asked, agreed }) {
  const side = (/** @type {SideView} */ { seat, members, treasures, schemes, coins: money }) => [
    scene.token(seat),
    unseen(scene.seats[seat].name),
    goods(scene, [...members.map((id) => id.split(".")[0]), ...treasures], schemes, money),
  ];
  return h(
    "li",
    {},
    side(offered),
    brass(PATHS.swap),
    side(asked),
    agreed && [TICK, unseen(t("Agreed"))],
  );
}
