/** A draw: its cards, what each is worth, and how its questions came out. @import { Draw, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { plural } from "../../core/text.js";
import { pip, THEMES, thiefName } from "./cards.js";

export const WOUNDS = ["harm", "curse"];

/** @param {Scene} scene @param {Draw} one @param {number} index */
export function draw(scene, one, index) {
  const worths = one.cards.map((code) => worth(scene, one, code));
  const extra = one.answers - worths.filter(({ look }) => look === "sure").length;
  const wound = WOUNDS.includes(one.move);
  const count = one.cards.length
    ? plural(one.answers, wound ? "ill answer" : "answer")
    : `${plural(one.size, "card")} to draw`;
  const card = (/** @type {string} */ code, /** @type {number} */ order) =>
    scene.piece(
      null,
      {
        key: code,
        class: ["drawn turns-over", worths[order].look],
        vars: { order },
        explain: `${scene.cards[code].name}\n${worths[order].why}`,
      },
      pip(scene, code),
      h("span", {}, worths[order].word),
    );
  const backs = Array.from({ length: one.size }, () => h("span", { class: "drawn back" }));
  return h(
    "div",
    { key: `${index}.${one.thief}.${one.move}`, class: "draw" },
    h(
      "h3",
      {},
      thiefName(scene.public.thieves[one.thief]),
      ` · ${scene.cards[one.move].name}`,
      one.ally && ` from ${one.ally}`,
      ` · ${count}`,
      !wound && extra > 0 && h("small", {}, ` (${extra} from help or a held card)`),
    ),
    h("div", { class: "hand" }, one.cards.length ? one.cards.map(card) : backs),
    h("ul", {}, wound ? h("li", { class: "muted" }, toll(one)) : questions(scene, one)),
  );
}

/** @param {Scene} scene @param {Draw} one @param {string} code */
function worth(scene, one, code) {
  const { band, suit } = scene.cards[code].facts;
  if (WOUNDS.includes(one.move)) {
    const why = "7 to 10 counts against you, and so does every face card or ace but the first.";
    const spared = one.cards.find((card) => ["face", "ace"].includes(scene.cards[card].facts.band));
    return band === "low" || code === spared
      ? { look: "", word: "safe", why }
      : { look: "ill", word: "ill", why };
  }
  if (one.counted.includes(code))
    return { look: "sure", word: "answer", why: "A maybe that was claimed." };
  if (band === "high") return { look: "sure", word: "answer", why: "7 to 10 is an answer." };
  if (band === "low") return { look: "", word: "nothing", why: "2 to 6 is worth nothing." };
  const why =
    band === "ace"
      ? "An ace is an answer if it is put into play."
      : `This face card is an answer if the move involves ${THEMES[suit]}.`;
  const over = one.asks.every(({ settled }) => settled !== null);
  return over ? { look: "", word: "unused", why } : { look: "maybe", word: "maybe", why };
}

/** @param {Draw} one */
const toll = ({ answers }) =>
  ["Shaken off, for now.", "The thief falters.", "Out of the scene."][answers] ??
  "Gone from the story.";

/** Replies are spelt out: a tick beside "Does it cost you?" would read as yes.
 * @param {Scene} scene @param {Draw} one */
function questions(scene, { move, asks }) {
  const { hopes } = scene.cards[move].facts;
  if (!hopes && asks.every(({ settled }) => settled === false))
    return h("li", { class: "loss" }, "No answers, so no questions.");
  return asks.map(({ text, settled }, place) => {
    if (settled === null) return h("li", { class: "muted" }, text);
    if (!hopes && !settled) return null;
    const hope = hopes?.[place];
    return h(
      "li",
      { class: settled ? "gain" : "loss" },
      h(
        "span",
        { role: "img", "aria-label": settled ? "Goes well:" : "Goes badly:" },
        icon(settled ? ICONS.check : ICONS.close),
      ),
      ` ${text} `,
      hope !== undefined && h("b", {}, hope === settled ? "Yes." : "No."),
    );
  });
}
