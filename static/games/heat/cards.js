/** Heat's cards. @import { Card } from "../../core/types.js" @import { Play, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { card, iconLine, picture } from "../../kit/card.js";
import { stamp } from "../../kit/pieces.js";
import { PALETTE, PICTURES } from "./pictures.js";
import { KINDS, symbolOf } from "./symbols.js";

/** @type {Record<string, import("../../kit/drawing.js").Drawing>} */
const BY_NAME = PICTURES;

/** @param {number} amount */
export const dollars = (amount) => (amount < 0 ? `−$${-amount}` : `$${amount}`);

/** @param {Card} design */
export const pictureOf = ({ picture: name, facts, group }) =>
  picture(BY_NAME[name ?? "bank-job"], PALETTE, facts.kind, [
    KINDS[facts.kind],
    h("span", { class: "kind" }, group),
  ]);

/** What is done to rivals is put in a word, since no icon for it explains itself.
 * @param {NonNullable<Card["icons"]>} icons */
const plainer = (icons) =>
  icons.flatMap((icon, n) => {
    const { name, sign } = icon;
    const aimed = ["mark", "rivals"].includes(icons[n - 1]?.name);
    if (name === "steal" || name === "copy")
      return { ...icon, name: "coin", sign: `${symbolOf(name)} ` };
    if (["mark", "rivals"].includes(name) && !sign) return [];
    // Translators: against, as in “vs Job”, in a card's line of icons.
    return aimed && name in KINDS ? { ...icon, sign: `${t("vs")} ` } : icon;
  });

/** @param {Scene} scene @param {string} key @returns {import("../../kit/card.js").Face} */
export function faceOf(scene, key) {
  const design = scene.cards[key];
  const phases = Object.entries(design.facts.phases);
  return {
    name: design.name,
    picture: pictureOf(design),
    icons: iconLine(plainer(design.icons ?? []), symbolOf),
    text: phases.map(([phase, text]) => h("span", { class: "effect" }, h("i", {}, phase), text)),
    explain: [`${design.name} (${design.group})`, ...phases.map((line) => line.join(": "))].join(
      "\n",
    ),
  };
}

/** A card in a Record, with whom it was aimed at.
 * @param {Scene} scene @param {Play} play @param {import("../../core/dom.js").Props} [props] */
export function played(scene, { card: key, target, guess, cancelled }, props = {}) {
  const face = faceOf(scene, key);
  const player = `{seat:${target}}`;
  const notes = [
    target !== null &&
      (guess
        ? t("Aimed at {player}, naming {kind}.", { player, kind: `${symbolOf(guess)}` })
        : t("Aimed at {player}.", { player })),
    cancelled && t("It was cancelled."),
  ];
  return card(
    scene,
    face,
    { key, ...props, explain: [face.explain, ...notes.filter(Boolean)].join("\n") },
    target !== null && h("span", { class: "aim" }, scene.token(target), guess && KINDS[guess]),
    // Translators: stamped on a card that was cancelled. 8 letters.
    cancelled && stamp(t("Foiled")),
  );
}
