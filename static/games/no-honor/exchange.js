/**
 * An Exchange: the offer being written, with both crews to pick from, and the offers made.
 * @import { Prompt } from "../../core/types.js"
 * @import { Scene } from "./types.js"
 * @import { Offer, SideView } from "./wire.js"
 */

import { h } from "../../core/dom.js";
import { listed, plural } from "../../core/text.js";
import { character, coins, treasure } from "./cards.js";
import { bringIntoView } from "./sight.js";

/** @param {SideView} side */
const isEmpty = (side) =>
  !(side.coins || side.schemes || side.members.length || side.treasures.length);

/** @param {Offer} offer */
const isBlank = ({ offered, asked }) => isEmpty(offered) && isEmpty(asked);

/** @param {string[]} names @param {number} schemes @param {number} money */
const inWords = (names, schemes, money) =>
  listed([
    ...names,
    ...(schemes ? [plural(schemes, "Scheme")] : []),
    ...(money ? [plural(money, "Coin")] : []),
  ]) || "nothing";

/** The prompt for terms, while this seat is filling it in. @param {Scene} scene */
export function termsPrompt({ chooser }) {
  const prompt = chooser?.active;
  return prompt && ["offer", "counter_offer"].includes(prompt.kind) ? prompt : undefined;
}

/** @param {Scene} scene */
export function exchange(scene) {
  const prompt = termsPrompt(scene);
  if (prompt) return counter(scene, prompt);
  const made = scene.public.offers.filter((offer) => !isBlank(offer));
  const trade = (/** @type {Offer} */ { offered, asked, agreed }) =>
    h(
      "div",
      { class: "trade" },
      promised(scene, offered),
      promised(scene, asked),
      agreed && h("em", {}, "Agreed."),
    );
  return made.length > 0 && h("section", { class: "happening exchange" }, made.map(trade));
}

/** @param {Scene} scene @param {SideView} side */
function promised(scene, { seat, coins: money, members, treasures, schemes }) {
  const names = [...members, ...treasures].map((id) => `the ${scene.cards[id.split(".")[0]].name}`);
  const crew = scene.public.bosses[seat].crew.filter(({ id }) => members.includes(id));
  return h(
    "div",
    { class: "side" },
    h("p", {}, scene.say(`{seat:${seat}} gives ${inWords(names, schemes, money)}.`)),
    h(
      "div",
      { class: "line-up" },
      crew.map((member) => character(scene, member)),
      treasures.map((key) => treasure(scene, key, null)),
    ),
  );
}

/** @param {Scene} scene @param {Prompt} prompt */
function counter(scene, prompt) {
  const { offers, bosses } = scene.public;
  const partner =
    prompt.kind === "offer"
      ? offers.find(isBlank)?.asked.seat
      : offers.find(({ agreed }) => !agreed)?.offered.seat;
  if (partner === undefined || scene.seat === null) return null;
  const draft = scene.chooser?.draft(prompt) ?? {};
  const side = (/** @type {number} */ seat, /** @type {"give" | "take"} */ way) => {
    const field = prompt.fields.find(({ name }) => name === way);
    const names = (field?.type === "pick" ? field.options : [])
      .filter(({ value }) => draft[way].includes(value))
      .map(({ label, value }) => (value.startsWith("hand:") ? label : `the ${label}`));
    const goods = inWords(names, draft[`${way}_schemes`], draft[`${way}_coins`]);
    const { crew, treasures, coins: money, cards } = bosses[seat];
    return h(
      "div",
      { class: ["side", way] },
      h("p", { role: "status" }, way === "give" ? "You give " : "You get ", h("b", {}, goods)),
      h(
        "div",
        { class: "line-up" },
        h(
          "span",
          { class: "purse" },
          scene.say(`{seat:${seat}}`),
          coins(money),
          plural(cards, "Scheme"),
        ),
        crew.map((member) => character(scene, member)),
        treasures.map((key, place) => treasure(scene, key, `treasure:${seat}:${place}`)),
      ),
    );
  };
  return h(
    "section",
    { key: partner, class: "exchange writing", "aria-label": "Your offer", after: bringIntoView },
    side(scene.seat, "give"),
    side(partner, "take"),
  );
}
