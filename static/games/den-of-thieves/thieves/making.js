/**
 * Making a thief: from a card, or from nothing.
 * @import { Prompt } from "../../../core/types.js"
 * @import { Scene, Step } from "../types.js"
 */

import { h } from "../../../core/dom.js";
import { icon } from "../../../core/icons.js";
import { t } from "../../../core/words.js";
import { card } from "../../../kit/card.js";
import { snug } from "../../../kit/snug.js";
import { artOf, faceDown, faceOf } from "../cards.js";
import { choice, fields, picked, pickOf, takeOver, tile } from "../choices.js";
import { LAMP, PATHS, RATINGS } from "../symbols.js";
import { isDealer, thiefOf } from "./plates.js";
import { RATING_NAMES, rated, ratingRow, ratingTable, TOKENS, USES } from "./sheets.js";

const STATS = Object.keys(USES);

/** @param {Scene} scene @returns {Step | undefined} */
export function making(scene) {
  const [ready, own, ratings, bonus] = ["ready_made", "own_thief", "ratings", "bonus"].map(
    (kind) => scene.prompts(kind)[0],
  );
  if (ratings)
    return {
      // Translators: the other three characteristics.
      head: uses(t("How good are you at the rest?")),
      foot: orders(scene, ratings),
      room: "all",
    };
  if (bonus)
    // Translators: asks for a special bonus.
    return {
      head: uses(t("Where do you surprise people?")),
      foot: fields(scene, bonus),
      room: "all",
    };
  if (own && (!ready || scene.chooser?.active === own)) return ownThief(scene, own);
  return ready && gallery(scene, ready, own);
}

/** @param {string} title */
const uses = (title) =>
  h(
    "div",
    { class: "preface" },
    h("h2", {}, title),
    h(
      "ul",
      { class: "uses" },
      STATS.map((stat) =>
        h("li", {}, RATINGS[stat], h("b", {}, RATING_NAMES[stat]), h("span", {}, USES[stat])),
      ),
    ),
  );

/** @param {Scene} scene @param {Prompt} prompt @param {Prompt | undefined} own @returns {Step} */
function gallery(scene, prompt, own) {
  const field = /** @type {import("../../../core/types.js").PickField} */ (pickOf(prompt));
  const [chosen] = picked(scene, prompt, field);
  const candidate = (/** @type {string} */ code) => {
    const { name, short = name } = scene.cards[code].facts.thief;
    const face = {
      ...faceOf(scene, code),
      name: short,
      explain: `${name}\n${scene.cards[code].flavour}`,
    };
    return card(scene, face, { key: code, ref: `ready:${code}` });
  };
  takeOver(scene, prompt);
  return {
    head: chosen ? readyMade(scene, chosen) : invitation(scene),
    foot: h(
      "div",
      { class: "gallery" },
      field.options.map(({ value }) => candidate(value)),
      own && tile(scene, own, icon(PATHS.quill)),
    ),
    room: "all",
  };
}

/** @param {Scene} scene */
function invitation(scene) {
  const opening = scene.log.find((event) => event.kind === "opening");
  const rotating = scene.public.dealing === "rotating";
  return h(
    "div",
    { class: "preface tall" },
    h("h2", {}, t("Who are you tonight?")),
    opening && h("p", { class: "prose" }, scene.tell(opening)),
    rotating && h("p", { class: "duty" }, LAMP, t("You will also deal for other players' scenes.")),
  );
}

/** @param {Scene} scene @param {string} code */
function readyMade(scene, code) {
  const { flavour, facts } = scene.cards[code];
  const { name, ratings, bonuses, tokens } = facts.thief;
  const purse = tokens.map((/** @type {string} */ token) => TOKENS[token]);
  return h(
    "div",
    { key: code, class: "preface tall candidate" },
    artOf(scene, code),
    h("h2", {}, name),
    h("p", { class: "prose" }, flavour),
    ratingTable(STATS.map((stat, n) => [stat, ratings[n]])),
    h(
      "dl",
      { class: "when-roomy" },
      [h("dt", {}, t("+1 card")), h("dd", {}, bonuses.join(" · "))],
      [h("dt", {}, t("Tokens")), h("dd", {}, purse.join(" · "))],
    ),
  );
}

/** @param {Scene} scene @param {Prompt} prompt @returns {Step} */
function ownThief(scene, prompt) {
  const field = /** @type {import("../../../core/types.js").PickField} */ (pickOf(prompt, "best"));
  const best = field.options.map((option) =>
    choice(
      scene,
      prompt,
      field,
      option,
      { class: "tile" },
      RATINGS[option.value],
      snug(option.label, "tile-name"),
      h("small", {}, USES[option.value]),
    ),
  );
  return {
    head: h("div", { class: "preface" }, h("h2", {}, t("A thief of your own"))),
    foot: [
      fields(scene, prompt, ["best"]),
      h("p", { class: "label" }, field.label),
      h("div", { class: "tiles", "data-field": "best" }, best),
    ],
    room: "all",
  };
}

/** Each option ranks three characteristics, from 3 down to 1. @param {Scene} scene @param {Prompt} prompt */
function orders(scene, prompt) {
  const field = /** @type {import("../../../core/types.js").PickField} */ (pickOf(prompt));
  const order = (/** @type {import("../../../core/types.js").Option} */ option) => {
    const stats = option.value.split(" ");
    const lines = stats.map((stat, n) =>
      h("span", {}, RATINGS[stat], " ", rated(stat, stats.length - n)),
    );
    return choice(scene, prompt, field, option, {}, lines);
  };
  return [
    h("div", { class: "orders", "data-field": field.name }, field.options.map(order)),
    fields(scene, prompt, [field.name]),
  ];
}

/** The crew so far, for whoever has nothing to do while it gathers. @param {Scene} scene @returns {Step} */
export function gathering(scene) {
  const member = (/** @type {unknown} */ _, /** @type {number} */ seat) => {
    const thief = thiefOf(scene, seat);
    if (!thief) return !isDealer(scene, seat) && h("li", { key: `to come ${seat}` }, faceDown());
    return h(
      "li",
      { key: seat, class: "turns-over" },
      thief.card ? artOf(scene, thief.card) : h("span", { class: "picture" }, scene.token(seat)),
      snug(h("bdi", {}, thief.name), "member-name"),
      ratingRow(Object.entries(thief.ratings)),
    );
  };
  const duty = scene.private?.duty;
  return {
    head: h(
      "div",
      { class: "preface" },
      h("h2", {}, t("The crew gathers")),
      duty && h("p", { class: "duty" }, LAMP, h("span", {}, scene.say(duty))),
    ),
    foot: h("ul", { class: "crew" }, scene.seats.map(member)),
  };
}
