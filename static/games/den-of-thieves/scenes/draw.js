/**
 * A draw: its cards, what each is worth, and how its questions came out.
 * @import { Option, Prompt } from "../../../core/types.js"
 * @import { Hand, Scene } from "../types.js"
 */

import { h } from "../../../core/dom.js";
import { ICONS, icon } from "../../../core/icons.js";
import { JOINS, t, tc, tn } from "../../../core/words.js";
import { shownCard } from "../../../kit/card.js";
import { snug } from "../../../kit/snug.js";
import { faceDown, faceOf, pip } from "../cards.js";
import { choice, picked, pickOf } from "../choices.js";
import { RATINGS } from "../symbols.js";

/** @param {string} move */
export const isWound = (move) => move === "harm" || move === "curse";

/** What a face card of each suit must involve. @type {Record<string, string>} */
export const THEMES = {
  gold: t("money"),
  hearts: t("love"),
  leaves: t("violence"),
  tongues: t("secrets"),
};
/** @type {Record<string, [look: string, word: string]>} */
const MAYBES = {
  // Translators: it may be claimed as an answer. 8 letters.
  open: ["maybe", tc("under a drawn card", "Maybe")],
  // Translators: a noun: it counts as one. 8 letters.
  counted: ["sure", tc("under a drawn card", "Answer")],
  // Translators: it cannot be claimed. 8 letters.
  barred: ["barred", tc("under a drawn card", "No use")],
  // Translators: it was not claimed. 8 letters.
  unused: ["blank", tc("under a drawn card", "Unused")],
};

/** The fields that a draw's cards and questions stand for. */
export const ON_THE_DRAW = ["maybes", "questions"];

/** @param {Scene} scene @param {Hand} hand @param {Prompt} [prompt] What this seat is asked about it.
 * @param {import("../types.js").Child} [footnote] */
export function draw(scene, hand, prompt, footnote) {
  const down = hand.cards.length === 0;
  const size = hand.size + (down ? chosen(scene, prompt, "extras").length : 0);
  const backs = Array.from({ length: size }, () =>
    h("li", {}, faceDown({ class: scene.beat && "trembling" })),
  );
  const cards = hand.cards.map((code, order) =>
    h("li", { key: code, class: "turns-over", vars: { order } }, drawn(scene, hand, code, prompt)),
  );
  const offered = (prompt && pickOf(prompt, "maybes")?.options) ?? [];
  const aces = offered.filter(({ value }) => scene.cards[value].facts.band === "ace");
  const barred = (hand.maybes ?? []).filter(({ state }) => state === "barred");
  return h(
    "div",
    { key: `${hand.thief}.${hand.move}`, class: ["draw", prompt && `to-${prompt.kind}`] },
    heading(scene, { ...hand, size }, prompt),
    h("ul", { class: "drawn", "data-field": "maybes" }, down ? backs : cards),
    sum(scene, hand, claimed(scene, prompt).length),
    down && prospect(scene, prompt),
    aces.map((option) => aceOnOffer(scene, option)),
    [...new Set(barred.map(({ why }) => why))].map((why) => h("p", { class: "why" }, why)),
    questions(scene, hand, prompt),
    footnote,
  );
}

/** A tap on it tells what the ace's event does. @param {Scene} scene @param {Option} option */
function aceOnOffer(scene, { value, label, hint }) {
  const explained = JOINS.lines([scene.cards[value].name, hint ?? ""]);
  return h(
    "p",
    { class: "sum" },
    h("span", { class: "defined", "data-explain": explained }, label),
  );
}

/** Where a draw's answers come from and what the trouble takes, as one sum.
 * @param {Scene} scene @param {Hand} hand @param {number} claims */
function sum(scene, hand, claims) {
  const { cards, answers, against = 0, against_cards = [], move, asks } = hand;
  const pips = against_cards.map((code) => [" ", pip(scene, code)]);
  if (!cards.length) {
    const warning = tn(
      "The trouble will cancel {count} answer.",
      "The trouble will cancel {count} answers.",
      { count: against },
    );
    return against > 0 && h("p", { class: "why" }, warning, pips);
  }
  const own = cards.filter((code) => worth(scene, hand, code)[0] === "sure").length;
  const extra = answers - own;
  if (isWound(move) || (extra <= 0 && !against && !against_cards.length)) return null;
  const open = asks.every(({ settled }) => settled === null);
  const fits = open && hand.mark == null && scene.public.scene?.obstacle?.moves.includes(move);
  const enough = answers + claims > against;
  return h(
    "p",
    { class: "sum" },
    // Translators: answers. It begins a sum: "2 drawn + 1 from help − 1 for the trouble".
    tn("{count} drawn", "{count} drawn", { count: own + claims }),
    // Translators: answers, in a sum.
    extra > 0 && h("span", { class: "gain" }, " + ", t("{answers} from help", { answers: extra })),
    h(
      "span",
      { class: "loss" },
      // Translators: answers that the trouble takes away, in a sum.
      against > 0 && [" − ", t("{answers} for the trouble", { answers: against })],
    ),
    pips,
    fits &&
      !scene.beat &&
      h(
        "b",
        { class: enough ? "gain" : "loss" },
        enough ? t("Enough to win.") : t("Not enough yet."),
      ),
  );
}

/** The odds before the draw, which follow what is ticked and who takes a side.
 * @param {Scene} scene @param {Prompt | undefined} prompt */
function prospect(scene, prompt) {
  const [[ally = ""], { length }] = [
    chosen(scene, prompt, "ally"),
    chosen(scene, prompt, "extras"),
  ];
  const all = scene.beat ? [] : (scene.public.scene?.prospects ?? []);
  const found = all.find((one) => one.ally === ally && one.extras === length);
  if (!found) return null;
  const { odds, best } = found;
  const words =
    best > odds
      ? t("Odds: {odds}% so far, and up to {best}%.", { odds, best })
      : t("Odds: {odds}%.", { odds });
  return h("p", { class: "prospect", role: "status" }, words);
}

/** @param {Scene} scene @param {Prompt | undefined} prompt @param {string} name */
function chosen(scene, prompt, name) {
  const field = prompt && pickOf(prompt, name);
  return prompt && field ? picked(scene, prompt, field) : [];
}

/** @param {Scene} scene @param {Prompt | undefined} prompt */
const claimed = (scene, prompt) => chosen(scene, prompt, "maybes");

/** What a draw comes to. @param {Hand} hand @param {number} claims */
function tally({ move, size, cards, answers, against = 0 }, claims) {
  const won = answers + claims;
  if (!cards.length) return tn("{count} card", "{count} cards", { count: size });
  if (isWound(move)) return tn("{count} ill answer", "{count} ill answers", { count: won });
  return tn("{count} answer", "{count} answers", { count: Math.max(0, won - against) });
}

/** @param {Scene} scene @param {Hand} hand @param {Prompt | undefined} prompt */
function heading(scene, hand, prompt) {
  const { name, seat } = scene.public.thieves[hand.thief];
  const move = scene.cards[hand.move];
  const count = tally(hand, claimed(scene, prompt).length);
  return h(
    "h2",
    {},
    scene.token(seat),
    snug([h("bdi", {}, name), " · ", RATINGS[move.facts.draws], "\u00a0", move.name], "grow"),
    h(
      "b",
      { key: count, class: "count", vars: { order: scene.beat ? hand.cards.length : 0 } },
      count,
    ),
  );
}

/** @param {Scene} scene @param {Hand} hand @param {string} code @param {Prompt | undefined} prompt */
function drawn(scene, hand, code, prompt) {
  const field = prompt && pickOf(prompt, "maybes");
  const option = field?.options.find(({ value }) => value === code);
  const card = shownCard(faceOf(scene, code));
  if (!prompt || !field || !option) {
    const [look, word] = worth(scene, hand, code);
    return h("span", { class: ["worth-of", look] }, card, h("span", { class: "worth" }, word));
  }
  const { band, suit } = scene.cards[code].facts;
  const taken = claimed(scene, prompt).includes(code);
  // Translators: under a face card: does the move involve money, love, violence or secrets?
  const involves = t("{theme}?", { theme: THEMES[suit] });
  // Translators: an ace. 8 letters.
  const offer = band === "ace" ? tc("under a drawn card", "Play it?") : involves;
  const word = taken ? tc("under a drawn card", "Answer") : offer;
  const look = { class: ["worth-of", taken ? "sure" : "maybe"] };
  return choice(scene, prompt, field, option, look, card, h("span", { class: "worth" }, word));
}

/** @param {Scene} scene @param {Hand} hand @param {string} code @returns {[look: string, word: string]} */
function worth(scene, { move, cards, maybes = [], counted = [] }, code) {
  const bandOf = (/** @type {string} */ card) => scene.cards[card].facts.band;
  if (isWound(move)) {
    const spared = cards.find((card) => ["face", "ace"].includes(bandOf(card)));
    // Translators: it does no harm. 8 letters.
    if (bandOf(code) === "low" || code === spared)
      return ["blank", tc("under a drawn card", "Safe")];
    // Translators: it is an ill answer. 8 letters.
    return ["ill", tc("under a drawn card", "Hurts")];
  }
  // Translators: it is worth nothing. 8 letters.
  if (bandOf(code) === "low") return ["blank", tc("under a drawn card", "Blank")];
  if (bandOf(code) === "high" || counted.includes(code)) return MAYBES.counted;
  return MAYBES[maybes.find(({ card }) => card === code)?.state ?? "open"];
}

/** Replies are spelt out: a tick beside "Does it cost you?" would read as yes.
 * @param {Scene} scene @param {Hand} hand @param {Prompt | undefined} prompt */
function questions(scene, { move, asks }, prompt) {
  const field = prompt && pickOf(prompt, "questions");
  const { hopes } = scene.cards[move].facts;
  const question = (
    /** @type {Hand["asks"][number]} */ { text, settled },
    /** @type {number} */ n,
  ) => {
    const option = field?.options.find(({ value }) => value === `${n}`);
    if (prompt && field && option) return h("li", {}, choice(scene, prompt, field, option, {}));
    if (settled === null) return h("li", { class: "open" }, text);
    if (!hopes && !settled) return null;
    const verdict = { role: "img", "aria-label": settled ? t("Goes well:") : t("Goes badly:") };
    return h(
      "li",
      { key: n, class: ["arrives", settled ? "gain" : "loss"], vars: { order: n } },
      h("span", verdict, icon(settled ? ICONS.check : ICONS.close)),
      ` ${text} `,
      hopes?.[n] !== undefined && h("b", {}, hopes[n] === settled ? t("Yes.") : t("No.")),
    );
  };
  const look = ["questions", asks.length > 3 && "many"];
  return h("ul", { class: look, "data-field": "questions" }, asks.map(question));
}
