/**
 * A seat's Schemes and Hidden Agendas.
 * @import { Scene } from "./types.js"
 * @import { Private } from "./wire.js"
 */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { listed, plural } from "../../core/text.js";
import { scheme } from "./cards.js";
import { termsPrompt } from "./exchange.js";

/** @type {Record<string, string>} */
const WHEN = {
  logistics: "Play it on your turn, as a Logistics action, if it has a target and you can pay.",
  modifier: "Attach it on your turn, as a Logistics action, if you can pay.",
  anytime: "Play it between actions or in Complications, once it has a target and you can pay.",
  truth: "Keep it for the Moment of Truth, after a joint heist succeeds.",
};

/** The hand as it lies over the table. It folds to its titles while the table needs the room.
 * @param {Scene} scene @param {number} seat */
export function tray(scene, seat) {
  const { hand: keys, agendas } = /** @type {Private} */ (scene.secretsOf(seat));
  const { heist, turn } = scene.public;
  const playable = keys.filter((_, place) => scene.chooser?.target(`hand:${place}`)).length;
  const bargaining = heist?.phase === "plan" || heist?.phase === "offer";
  const folded = termsPrompt(scene) || (bargaining && !playable);
  const reacting = scene.session?.table.clock?.kind === "window" && scene.chooser?.awaited.length;
  const held = `${plural(keys.length, "Scheme")}, ${plural(agendas.length, "Agenda")}`;
  const usable = playable ? `${playable} of ${keys.length} playable` : "No Scheme to play";
  return h(
    "div",
    { class: ["tray", folded && "folded"] },
    scene.secret(
      turn.round > 0 && h("p", { class: "count" }, reacting ? usable : held),
      hand(scene, seat),
    ),
  );
}

/** @param {Scene} scene @param {number} seat */
export function hand(scene, seat) {
  const {
    hand: keys,
    agendas,
    bonuses,
    sealed,
    glimpse,
  } = /** @type {Private} */ (scene.secretsOf(seat));
  const own = (/** @type {string} */ ref) => (seat === scene.seat ? ref : null);
  const silenced = scene.public.turn.silenced.includes(seat);
  const held = (/** @type {string} */ key, /** @type {number} */ place) => {
    const { type } = scene.cards[key].facts;
    const why = silenced && type === "anytime" ? "You can play no Anytimes this turn." : WHEN[type];
    const copy = keys.slice(0, place).filter((other) => other === key).length;
    const props = { key: `${key}.${copy}`, class: "arrives", why };
    const ref = `hand:${place}`;
    return scheme(scene, key, own(ref), props, sealed.includes(ref) && "face down");
  };
  const goal = (/** @type {string} */ key, /** @type {number} */ place) => {
    const ref = `agenda:${place}`;
    const standing = bonuses[place] ? `+${bonuses[place]} now` : "not met";
    const tag = sealed.includes(ref) ? "kept" : scene.public.turn.round > 0 && standing;
    return agenda(scene, key, own(ref), tag);
  };
  const seen = glimpse && listed(glimpse.hand.map((key) => scene.cards[key].name));
  return h(
    "div",
    { class: "hand" },
    keys.map(held),
    agendas.map(goal),
    glimpse &&
      scene.piece(
        null,
        {
          class: "scheme agenda",
          explain: `When you looked, {seat:${glimpse.seat}} held\n${seen}`,
        },
        h("span", { class: "type" }, icon(ICONS.lock), "A hand you saw"),
        h("span", { class: "text" }, scene.say(`{seat:${glimpse.seat}}: ${seen}`)),
      ),
  );
}

/** @param {Scene} scene @param {string} key @param {string | null} ref @param {string | false} tag */
function agenda(scene, key, ref, tag) {
  const { name, text, flavour } = scene.cards[key];
  return scene.piece(
    ref,
    { key, class: "scheme agenda", explain: scene.about(key) },
    h("span", { class: "type" }, "Agenda"),
    h("b", {}, name),
    h("span", { class: "text" }, text),
    flavour && h("i", { class: "flavour" }, flavour),
    tag && h("span", { class: "tag" }, tag),
  );
}
