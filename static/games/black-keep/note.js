/**
 * The line under the map: what would come of the choice in hand, or else what has just happened.
 * @import { Child } from "../../core/dom.js"
 * @import { GameEvent } from "../../core/types.js"
 * @import { Scene } from "./types.js"
 * @import { Outlook } from "./warnings.js"
 */

import { h } from "../../core/dom.js";
import { withTerms } from "../../core/terms.js";
import { t, tn } from "../../core/words.js";
import { sign } from "./art/symbols.js";

import { distance } from "./map/geometry.js";
import { isAfterMe } from "./map/shots.js";
import { aimingOf, isOutside, moves, outOfReach } from "./map/targets.js";
import { glanceOf } from "./show/glance.js";

/** Kinds of event, the most pressing first. */
const HEADLINES = [
  "caught",
  "spotted",
  "treasure",
  "wasted",
  "stayed",
  "pickpocketed",
  "sent",
  "baited",
  "alerted",
  "vault_guard",
  "status",
  "turned",
  "near_miss",
  "rest",
  "exposed",
  "reveal",
];

/** @type {Record<string, string>} */
const ADVICE = { spotted: t("Get out of sight!"), treasure: t("Now make for your exit.") };

/** @type {Record<string, string>} */
const HOW_TO_AIM = {
  move: t("Tap the hex to go to."),
  guard: t("Tap a guard."),
  anywhere: t("Tap roughly where, and the map comes closer. It does nothing on darkened hexes."),
  door: t("Tap a way in. Nobody else will know which."),
};

/** What a danger comes to. @type {Record<string, string>} */
const UPSHOTS = {
  // Translators: “They” is one guard.
  seen: t("They would run at you, two hexes a phase."),
  caught: t("You would be out for good."),
};

/** @param {string} look @param {string | null} symbol @param {...Child} words */
const line = (look, symbol, ...words) =>
  h(
    "p",
    { key: look, class: ["note", look] },
    symbol && sign(symbol),
    h("span", {}, withTerms(words)),
  );

/** @param {Scene} scene @param {Outlook} [outlook] @returns {Child} Nothing leaves the line to the frame. */
export function note(scene, outlook) {
  const glance = glanceOf(scene);
  if (glance) return line("glance", null, scene.tell(glance.event));
  // What a choice would come to outranks a tip and the coach. How to make one does not.
  const verdict = outlook && (outlook.settled || outlook.warning || outlook.futile);
  if (verdict) return advice(scene, outlook);
  const chased = scene.public.watch.guards.some((_, guard) => isAfterMe(scene, guard));
  if (scene.session?.coach || (scene.tip && !chased)) return null;
  if (outlook) return advice(scene, outlook);
  const [buying] = scene.prompts("buy", "buy_blind");
  if (buying && scene.chooser?.active)
    return line("hint", null, t("Pay with direction cards. They stay spent until you Rest."));
  if (scene.prompts("choose_ways").length) {
    const words = scene.chooser?.active
      ? t("Now tap the room to leave by. Everybody will know both.")
      : t("Tap the room to enter by. You will cross to the vault, and leave by another.");
    return line("hint", null, words);
  }
  if (scene.view.result) return line("news", null, t("Where everybody really went."));
  if (!scene.public.turn) return null;
  if ([...moves(scene).keys()].some((hex) => isOutside(scene, hex)))
    return line("safe", "exit", t("One more step: tap a hex outside the wall to escape."));
  return news(scene) ?? deadEnd(scene);
}

/** @param {Scene} scene @param {Outlook} outlook */
function advice(scene, { card, aim, settled, warning, futile, stirred, reaction }) {
  const { icon, earshot } = scene.cards[card]?.facts ?? {};
  if (warning) {
    const inVain =
      // Translators: Hide is the name of a card.
      icon === "hide" && warning.risk === "caught" && t("Hide fails if a guard comes that close.");
    const more = futile || inVain || UPSHOTS[warning.risk];
    return line(warning.risk, warning.risk, scene.say(warning.text), more && [" ", more]);
  }
  if (futile) return line("futile", "futile", scene.say(futile));
  if (!settled && icon === "step")
    return line("hint", null, t("This card goes either of two ways. Tap one."));
  if (!settled) return line("hint", null, HOW_TO_AIM[aimingOf(scene) ?? "move"]);
  if (stirred.length > 1)
    return line(
      "safe",
      "guard",
      tn("{count} guard would react to it.", "{count} guards would react to it.", {
        count: stirred.length,
      }),
    );
  if (stirred.length)
    // Translators: the guard has a ring drawn round them. “It” is the card being played.
    return line("safe", "guard", scene.say(reaction || t("The ringed guard would react to it.")));
  const { watch, thieves } = scene.public;
  const inEarshot = aim !== null && watch.guards.some(({ hex }) => distance(hex, aim) <= earshot);
  if (inEarshot && !thieves[Number(scene.seat)].silent && !isOutside(scene, aim))
    return line(
      "safe",
      "safe",
      t("Safe: the guards who would hear are on the alert already, and would not see you."),
    );
  if (icon === "decoy")
    // Translators: “it” is the player's marker, put down as a decoy.
    return line("futile", "futile", t("No guard would see it there before your next card."));
  const words = card
    ? t("Safe, unless a rival stirs up a guard.")
    : t("No guard will see you come in.");
  return line("safe", "safe", words);
}

/** The gist of the latest phase. What concerns one's own thief comes first. @param {Scene} scene */
function news(scene) {
  const { log, seat } = scene;
  const start = log.findLastIndex(({ kind }) => kind === "reveal" || kind === "bought");
  const since = start < 0 ? [] : log.slice(start);
  const ranked = HEADLINES.flatMap((kind) =>
    since.filter((event) => event.kind === kind).reverse(),
  );
  const top = ranked.find((event) => event.seat === seat && event.kind !== "rest") ?? ranked[0];
  const ordinary = !top || top.kind === "reveal";
  if (ordinary && deadEnd(scene)) return null;
  if (!top) return since[0] ? line("news", null, scene.tell(since[0])) : null;
  const tip = top.seat === seat && scene.session && ADVICE[top.kind];
  const words = [scene.tell(inTheThirdPerson(scene, top)), tip && [" ", h("b", {}, tip)]];
  return { ...line("news", null, words), props: { key: top.text, class: "note news" } };
}

/** The first release told a thief of a near miss as "you", which is wrong with everything face up.
 * @param {Scene} scene @param {GameEvent} event */
const inTheThirdPerson = ({ faceUp }, event) =>
  faceUp && typeof event.moment === "string" ? { ...event, text: event.moment } : event;

/** @param {Scene} scene */
const deadEnd = (scene) =>
  outOfReach(scene).length > 0 &&
  !moves(scene).size &&
  line("hint", "rest", t("Your direction cards lead nowhere. Rest gets the spent ones back."));
