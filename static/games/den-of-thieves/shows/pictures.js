/** What the stage shows at each moment of a show. @import { Picture, Scene, Step } from "../types.js" */

import { h } from "../../../core/dom.js";
import { shownCard } from "../../../kit/card.js";
import { stamp } from "../../../kit/pieces.js";
import { passageFor } from "../../../story/index.js";
import { faceDown, faceOf } from "../cards.js";
import { map } from "../city/map.js";
import { PARTS } from "../city/score.js";
import { draw, isWound } from "../scenes/draw.js";
import { stakes } from "../scenes/setting.js";

/** A passage this long leaves room only for a small card. */
const LONG_PASSAGE = 170;

/** @param {Scene} scene @param {Picture} picture @returns {Step} */
export function show(scene, picture) {
  const { city, lit, hand, name, told, verdict } = picture;
  // In a list, as between scenes, so that it is the same map and its markers glide.
  if (city) return { foot: [map(scene, { city, lit })], room: "show" };
  const obstacle = picture.stakes && scene.public.scene?.obstacle;
  const own = told && passageFor(scene, told)?.text;
  const letters = (own ?? told?.text)?.length;
  const long = Number(letters) > LONG_PASSAGE;
  const foot = h(
    "div",
    {
      key: "show",
      class: ["show", long && "long", verdict?.[1]],
      vars: { letters, cards: hand?.size },
    },
    h("div", { class: "subject" }, subject(scene, picture)),
    verdict && stamp(...verdict),
    told &&
      h(
        "p",
        { key: told.text, class: "prose told arrives" },
        own ? h("bdi", {}, own) : scene.tell(told),
      ),
    name && h("p", { key: name, class: "prose told arrives" }, h("bdi", {}, name)),
    obstacle && stakes(obstacle),
    hand && !told && isWound(hand.move) && h("p", { class: "why" }, scene.cards[hand.move].text),
  );
  return { foot, room: "show" };
}

/** @param {Scene} scene @param {Picture} picture */
function subject(scene, { hand, score, card, seat }) {
  if (hand) return draw(scene, hand);
  if (card) return shownCard(faceOf(scene, card), { key: card, class: "large turns-over" });
  if (seat !== undefined) return scene.token(seat);
  const part = (/** @type {string | null} */ code, /** @type {number} */ n) =>
    h(
      "li",
      {},
      h("b", {}, PARTS[n].title),
      code ? shownCard(faceOf(scene, code), { key: code, class: "turns-over" }) : faceDown(),
    );
  return score && h("ol", { class: "big-score" }, score.map(part));
}
