/**
 * The House of Cards: the city, five spaces by five, with the thieves standing on it.
 * @import { Public, Scene } from "../types.js"
 */

import { h } from "../../../core/dom.js";
import { ICONS, icon } from "../../../core/icons.js";
import { listed } from "../../../core/text.js";
import { JOINS, t } from "../../../core/words.js";
import { snug } from "../../../kit/snug.js";
import { artOf, explain, faceDown, pip, shortName } from "../cards.js";
import { GEM } from "../symbols.js";

export const CENTRE = 12;
const SIDE = 5;

/** @param {Scene} scene @param {object} [how]
 * @param {Public} [how.city] The view to draw, during a show.
 * @param {number | null} [how.lit] The space under the lamp.
 * @param {boolean} [how.still] It is only to be looked at, so its spaces may be small. */
export function map(scene, { city = scene.public, lit = city.scene?.at, still = false } = {}) {
  const spaces = city.cells.map((_, at) => space(scene, city, at, at === lit, still));
  return h(
    "div",
    { key: "map", class: "map", role: "group", "aria-label": t("The city") },
    spaces,
    markers(scene, city),
  );
}

/** They stand over the spaces and not in them, so that they glide from one to the next.
 * @param {Scene} scene @param {Public} city */
function markers(scene, { thieves, turn, scene: staged }) {
  return thieves.map(({ id, seat, at }) => {
    if (at === null) return null;
    const crowd = thieves.filter((other) => other.at === at).map((other) => other.id);
    const vars = {
      column: at % SIDE,
      row: Math.floor(at / SIDE),
      place: crowd.indexOf(id) / Math.max(2, crowd.length - 1),
    };
    const moving = staged ? staged.lead === id : turn === seat;
    return h("span", { key: id, class: ["marker", moving && "moving"], vars }, scene.token(seat));
  });
}

/** @param {Scene} scene @param {Public} city @param {number} at @param {boolean} lit @param {boolean} still */
function space(scene, city, at, lit, still) {
  const { look, text, face } = contents(scene, city, at);
  const here = city.thieves.filter((thief) => thief.at === at).map((thief) => thief.name);
  const where = t("Row {row}, column {column}.", {
    row: Math.floor(at / SIDE) + 1,
    column: (at % SIDE) + 1,
  });
  const told = [text, where, here.length > 0 && t("Here: {thieves}.", { thieves: listed(here) })];
  const props = { class: ["space", look, lit && "lit"], explain: told.filter(Boolean).join("\n") };
  if (still) return scene.piece(null, { ...props, tag: "span" }, face);
  // Tab passes over spaces with nothing to read or to choose, which are most of the map.
  const blank = !city.cells[at].length && !here.length && !scene.chooser?.target(`space:${at}`);
  return scene.piece(`space:${at}`, { ...props, tabindex: blank ? -1 : null }, face);
}

/** @param {Scene} scene @param {Public} city @param {number} at */
function contents(scene, city, at) {
  if (at === CENTRE) return bigScore(scene, city);
  const [top, ...rest] = city.cells[at];
  const hidden = city.face_down.includes(at);
  if (!top && hidden)
    return {
      look: "down",
      text: JOINS.lines([
        t("A face-down card"),
        t("Nobody knows what it is until a thief gets there."),
      ]),
      face: faceDown(),
    };
  if (!top)
    return {
      look: "waste",
      text: JOINS.lines([t("Wasteland"), t("A thief who goes there draws a new card for it.")]),
      face: h("span", { class: "unknown", "aria-hidden": true }, "?"),
    };
  const beneath = rest.map((code) => scene.cards[code].name);
  if (hidden) beneath.push(t("a face-down card"));
  const also = beneath.length ? [t("Also here: {cards}.", { cards: listed(beneath) })] : [];
  return {
    look: ["up", beneath.length > 0 && "stacked"],
    text: JOINS.lines([explain(scene, top), ...also]),
    face: h(
      "span",
      {
        key: top,
        class: ["lying", !scene.public.cells[at].includes(top) && "turns-over"],
        role: "img",
        "aria-label": scene.cards[top].name,
      },
      artOf(scene, top),
      pip(scene, top),
      beneath.length > 0 && h("b", { class: "beneath" }, `+${beneath.length}`),
      snug(shortName(scene, top), "space-name"),
    ),
  };
}

/** @param {Scene} scene @param {Public} city */
function bigScore(scene, { targets, round, opens }) {
  const [place, owner, prize] = targets.map((code) => scene.cards[code].name);
  const shut = round < opens;
  const lines = [
    t("The Big Score"),
    t("The prize: {prize}.", { prize }),
    // Translators: the prize's owner.
    t("Its owner: {owner}.", { owner }),
    t("The way in: {place}.", { place }),
    // Translators: "it" is the Big Score.
    shut
      ? t("By a house rule it opens in round {round}.", { round: opens })
      : t("A scene here is the heist."),
  ];
  return {
    look: ["centre", shut && "shut"],
    text: lines.join("\n"),
    face: h(
      "span",
      // Translators: on a small space of the map.
      { class: "lying", role: "img", "aria-label": t("Big Score") },
      artOf(scene, targets[2]),
      h("span", { class: "pip" }, shut ? icon(ICONS.lock) : GEM),
      snug(t("Big Score"), "space-name"),
    ),
  };
}

/** The map at the size of an icon, with a dot wherever there is a thief. @param {Scene} scene */
export function miniature(scene) {
  const { cells, face_down, thieves } = scene.public;
  const dot = (/** @type {string[]} */ cards, /** @type {number} */ at) => {
    const thief = thieves.find((one) => one.at === at);
    const laid = cards.length > 0 || face_down.includes(at);
    return h("span", { class: [laid && "laid", thief && `met seat-${thief.seat}`] });
  };
  return h("span", { class: "miniature", "aria-hidden": true }, cells.map(dot));
}
