/** The team at work: choosing discs, the reveal, and the reckoning at the game's end.
 * @import { Reckoning, Scene, Side, Tale } from "./types.js" */

import { h } from "../../core/dom.js";
import { t, tc } from "../../core/words.js";
import { card, closeUp, distinct } from "../../kit/card.js";
import { amount, stamp } from "../../kit/pieces.js";
import { snug } from "../../kit/snug.js";
import { CARD } from "../../kit/symbols.js";
import { disc, eventCard, faceOf, logo, shieldsIn } from "./cards.js";
import { proposal, terms } from "./haggling.js";
import { HONOR, ISK, OATH } from "./symbols.js";

const USUAL_MULTIPLIER = 2;

/** @param {Scene} scene @param {number} seat @param {...import("../../core/dom.js").Child} things */
const member = (scene, seat, ...things) =>
  h(
    "li",
    { key: seat },
    h("span", { class: "figure" }, scene.token(seat), things),
    snug(scene.say(`{seat:${seat}}`), "plate-name"),
  );

/** @param {number} count @param {import("../../core/dom.js").Child} members */
const crew = (count, members) =>
  h(
    "ul",
    { class: "team", vars: { members: count, half: count > 3 ? Math.ceil(count / 2) : count } },
    members,
  );

/** @param {Scene} scene */
export function discs(scene) {
  const { heist, decks } = scene.public;
  const active = scene.chooser?.active;
  if (active && !active.awaited) return proposal(scene, active);
  const target = decks.findIndex(({ key }) => key === heist.corporation);
  const { name, tier } = decks[target];
  const sealed = (/** @type {number} */ seat) =>
    member(
      scene,
      seat,
      heist.sworn.includes(seat) && OATH,
      !scene.view.waiting.includes(seat) && disc(scene.secretsOf(seat)?.disc, "arrives"),
    );
  const [choosing] = scene.prompts("choose_disc");
  return [
    h(
      "header",
      { class: "briefing", "data-place": `deck:${heist.corporation}` },
      logo(target),
      h(
        "h2",
        {},
        h("small", {}, t("Heist {number} · tier {tier}", { number: heist.number, tier })),
        name,
      ),
      terms(scene),
      scene.prompts("promise").map((prompt) => scene.offer(prompt, {}, OATH, snug(prompt.label))),
    ),
    h(
      "div",
      { class: ["job", choosing && "choosing"] },
      crew(heist.team.length, heist.team.map(sealed)),
      choosing ? sides(scene) : h("p", {}, t("Share, or betray? They choose in secret.")),
    ),
  ];
}

/** @param {Scene} scene */
function sides(scene) {
  const { multiplier, honor_stake: stake = 1 } = scene.public.heist.terms;
  /** @type {[Side, string, string][]} */
  const both = [
    // Translators: a verb: be honorable, and share the payout.
    [
      "honorable",
      tc("disc", "Share"),
      t("All get the payout. If betrayed: nothing, but +{stake} honor.", { stake }),
    ],
    [
      "dishonorable",
      t("Betray"),
      t("{multiplier}× the payout if anyone shares. Stash a card, −{stake} honor.", {
        multiplier,
        stake,
      }),
    ],
  ];
  const side = (/** @type {[Side, string, string]} */ [value, name, outcome]) =>
    scene.piece(
      `disc:${value}`,
      { class: ["side", value] },
      disc(value),
      h("b", {}, name),
      h("span", {}, outcome),
    );
  return h("div", { class: "sides" }, both.map(side));
}

/** @param {Scene} scene @param {Tale} tale */
export function reveal(scene, tale) {
  const { team, sides, sworn, cards, event, reward } = tale;
  const told = (/** @type {number} */ seat) =>
    member(
      scene,
      seat,
      sworn.includes(seat) && OATH,
      disc(sides[seat], sides[seat] ? "turns-over" : "trembling"),
      // Translators: this and “Traitor” are stamped on any player. 9 letters.
      sides[seat] === "dishonorable" && stamp(sworn.includes(seat) ? t("Liar") : t("Traitor")),
    );
  const lasting = distinct(cards);
  const turned = cards.map((key, n) =>
    card(scene, faceOf(scene, key), { key: lasting[n], class: "turns-over" }),
  );
  const betrayed = Object.values(sides).includes("dishonorable");
  return h(
    "div",
    { class: ["reveal", betrayed && "betrayal", !cards.length && "discs-only"] },
    crew(team.length, team.map(told)),
    event
      ? eventCard(scene, event)
      : cards.length > 0 && h("div", { class: "payout", "data-place": "payout" }, turned),
    cards.length > 0 && sum(scene, tale),
    reward &&
      !cards.length &&
      h("p", { class: "sum" }, t("No card was turned up, so there is no payout.")),
  );
}

/** The payout's arithmetic, with each step's own result. @param {Scene} scene @param {Tale} tale */
function sum(scene, { cards, bonus, reward, sides }) {
  const fromCards = cards.reduce((total, key) => total + scene.cards[key].facts.isk, 0);
  const term = (
    /** @type {import("../../core/dom.js").Child} */ value,
    /** @type {string} */ label,
    extra = "",
  ) =>
    h(
      "span",
      { key: label, class: ["term arrives", extra] },
      h("b", {}, value),
      h("small", {}, label),
    );
  const multiplied = reward && Object.values(sides).includes("dishonorable");
  return h(
    "p",
    { class: "sum" },
    bonus !== 0 && [
      // Translators: this and the next six label the numbers in a payout's sum. 9 letters.
      term(fromCards, tc("sum", "cards")),
      bonus < 0 ? "−" : "+",
      term(Math.abs(bonus), tc("sum", "events")),
      "=",
    ],
    term(Math.max(0, fromCards + bonus), tc("sum", "payout")),
    multiplied && [
      "→",
      term(
        `×${reward.multiplier}`,
        reward.multiplier === USUAL_MULTIPLIER ? tc("sum", "betrayal") : tc("sum", "twist"),
        "loss",
      ),
    ],
    reward && [
      "→",
      term(
        [ISK, reward.total],
        reward.seats.length > 1 ? tc("sum", "each") : tc("sum", "taken"),
        "takings",
      ),
    ],
  );
}

/** Every screen, lifted. @param {Scene} scene @param {Reckoning} reckoning */
export function reckoning(scene, { card: ending, counts, out }) {
  const lifted = (
    /** @type {Reckoning["counts"][0]} */ { isk, stash },
    /** @type {number} */ seat,
  ) =>
    h(
      "li",
      { key: seat, class: ["turns-over", out.includes(seat) && "out"], vars: { order: seat / 2 } },
      scene.token(seat),
      h(
        "span",
        {},
        amount(CARD, stash.length),
        // During the show, the ISK is saved for the final count.
        scene.beat
          ? h("span", { class: "amount" }, HONOR, `+${shieldsIn(scene, stash)}`)
          : amount(ISK, isk),
      ),
      // Translators: stamped on a player who is thrown out at the end. 7 letters.
      out.includes(seat) && stamp(tc("stamp", "Out")),
    );
  return h(
    "div",
    { class: "reckoning" },
    ending && closeUp(faceOf(scene, ending)),
    h("ul", { "aria-label": t("Behind the screens") }, counts.map(lifted)),
  );
}

/** The last heist as it ended, from the view. @param {Scene} scene */
export function lastHeist(scene) {
  const heist = scene.public.last_heist;
  if (!heist) return null;
  const { team, sworn, cards, honorable, dishonorable, events, hits } = heist;
  const sides = Object.fromEntries(
    team.map((seat) => [seat, honorable.includes(seat) ? "honorable" : "dishonorable"]),
  );
  const reward = {
    multiplier: dishonorable.length ? heist.terms.multiplier : 1,
    total: heist.reward,
    seats: dishonorable.length ? dishonorable : honorable,
  };
  const tale = /** @type {Tale} */ ({ team, sworn, cards, sides, bonus: heist.adjustment, reward });
  return h(
    "div",
    { class: "among-thieves recap" },
    reveal(scene, tale),
    events.map((card, n) => eventCard(scene, { card, seats: hits?.[n] })),
  );
}
