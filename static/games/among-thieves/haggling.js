/** Before the team is chosen: its empty places, the offers, and what has been paid.
 * @import { Prompt } from "../../core/types.js" @import { Scene } from "./types.js" */

import { h, labelled } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { t, tc, tn } from "../../core/words.js";
import { answers } from "../../kit/answers.js";
import { amount, chip, coins } from "../../kit/pieces.js";
import { snug } from "../../kit/snug.js";
import { eventCard } from "./cards.js";
import { BOLT, ISK, OATH, symbolOf, TICKET } from "./symbols.js";

/** What a player can do, in the order of the buttons, and each one's icon.
 * @type {Record<string, import("../../core/dom.js").Child>} */
const MOVES = {
  offer: ISK,
  no_offer: icon(ICONS.close, "symbol"),
  ask_price: ISK,
  no_price: icon(ICONS.close, "symbol"),
  promise_place: TICKET,
  bribe: symbolOf("bribe"),
  promise: OATH,
};

/** A ticket's words, by the prompt that takes it.
 * @type {Record<string, { state: string, deed: string, label: (facts: { player: string, amount: number }) => string }>} */
const TICKETS = {
  pay_price: {
    // Translators: stands between a player's face and the sum that they ask. 8 letters.
    state: t("asks"),
    // Translators: a button: pay the price of a place on the team. 8 letters.
    deed: t("Buy in"),
    label: (facts) => t("{player} asks {amount} ISK for a place", facts),
  },
  take_offer: {
    // Translators: stands between a player's face and the sum that they offer. 8 letters.
    state: t("offers"),
    // Translators: a button: accept the offer. 8 letters.
    deed: tc("offer", "Take"),
    label: (facts) => t("{player} offers {amount} ISK for a place", facts),
  },
};

/** @param {Scene} scene */
export function haggling(scene) {
  const active = scene.chooser?.active;
  if (active && !active.awaited) return proposal(scene, active);
  const move = (/** @type {Prompt} */ prompt) =>
    scene.offer(prompt, {}, MOVES[prompt.kind], snug(scene.say(prompt.label)));
  const moves = scene.prompts(...Object.keys(MOVES)).map(move);
  return [
    places(scene),
    h(
      "div",
      { class: "market", tabindex: 0, role: "group", "aria-label": t("Offers and bribes") },
      market(scene),
    ),
    moves.length > 0 && h("div", { class: "deals" }, moves),
  ];
}

/** @param {Scene} scene */
function places(scene) {
  const { heist, team_size } = scene.public;
  const [picking] = scene.prompts("choose_team");
  /** @type {string[]} */
  const picked = picking ? scene.chooser?.draft(picking).team : [];
  const place = (/** @type {unknown} */ _, /** @type {number} */ n) =>
    picked[n] ? scene.token(Number(picked[n])) : h("span", { class: "vacant" }, "?");
  const task = picking
    ? tn("Tap {count} player to send", "Tap {count} players to send", { count: team_size })
    : t("{player} picks a team of {size}", {
        player: `{seat:${heist.heistmaster}}`,
        size: team_size,
      });
  return h(
    "header",
    { class: "briefing" },
    h("h2", {}, h("small", {}, t("Heist {number}", { number: heist.number })), scene.say(task)),
    h("div", { class: "places", "aria-hidden": true }, Array.from({ length: team_size }, place)),
    terms(scene),
  );
}

/** The event cards that bend this heist's rules. @param {Scene} scene */
export function terms(scene) {
  const read = (/** @type {Scene} */ now) =>
    now.public.heist.terms.events.map((card) => eventCard(now, { card }));
  const props = { class: "terms", title: t("This heist's terms") };
  // Translators: a rule that an event changes for one heist. A chip, 8 letters.
  return scene.public.heist.terms.events.length > 0 && chip(scene, BOLT, t("Twist"), read, props);
}

/** @param {Scene} scene */
function market(scene) {
  const { heist, haggling } = scene.public;
  const { offers = [], price, undecided = [] } = haggling ?? {};
  const tickets = [
    price && ticket(scene, heist.heistmaster, price, "pay_price"),
    ...offers.map(({ seat, amount }) => ticket(scene, seat, amount, "take_offer")),
  ].filter(Boolean);
  const paid = heist.bribes.map(({ payer, payee, amount: sum }) =>
    h(
      "li",
      {
        key: `${payer}.${payee}`,
        class: "arrives",
        "aria-label": scene.plainly(
          t("{payer} paid {payee} {amount} ISK", {
            payer: `{seat:${payer}}`,
            payee: `{seat:${payee}}`,
            amount: sum,
          }),
        ),
      },
      scene.token(payer),
      amount(ISK, sum),
      "→",
      scene.token(payee),
    ),
  );
  const quiet = heist.terms.bribes
    ? [
        heist.number === 1 && [t("The richest survivor wins."), " "],
        t("Only the team gets paid, so a place is worth ISK."),
      ]
    : t("No ISK may change hands this time.");
  return [
    tickets.length > 0 && h("div", { class: "tickets" }, tickets),
    // Translators: heads the list of bribes that have been paid.
    paid.length > 0 &&
      h("ul", { class: "paid", "aria-label": t("Paid") }, h("li", {}, t("Paid")), paid),
    !tickets.length && !paid.length && h("p", {}, quiet),
    haggling?.places === 0 && heist.promised_places.length > 0
      ? h("p", {}, t("Every place has been promised. Promises can be broken."))
      : undecided.length > 0 &&
        h(
          "p",
          { class: "undecided" },
          // Translators: the faces of those who have not bid follow it.
          t("Yet to bid"),
          " ",
          h(
            "span",
            {
              role: "img",
              "aria-label": scene.plainly(undecided.map((seat) => `{seat:${seat}}`).join(", ")),
            },
            undecided.map((seat) => scene.token(seat)),
          ),
        ),
  ];
}

/** A sum that stands on the table, which whoever it is meant for can take with a tap.
 * @param {Scene} scene @param {number} seat @param {number} sum @param {string} kind */
function ticket(scene, seat, sum, kind) {
  const words = TICKETS[kind];
  const prompt = scene.prompts(kind).find(({ ref }) => ref === `seat:${seat}`);
  const face = [
    scene.token(seat),
    h("span", {}, h("small", {}, prompt ? words.deed : words.state), amount(ISK, sum)),
  ];
  const look = ["ticket arrives", kind === "pay_price" && "price"];
  if (prompt)
    return scene.offer(
      prompt,
      { class: look, ...labelled(scene.plainly(prompt.label), face) },
      face,
    );
  const label = scene.plainly(words.label({ player: `{seat:${seat}}`, amount: sum }));
  return h("span", { key: `${seat}.${sum}`, class: look, role: "img", "aria-label": label }, face);
}

/** An offer, a bribe or a promise that is being put together. @param {Scene} scene @param {Prompt} prompt */
export function proposal(scene, prompt) {
  const sum = scene.chooser?.draft(prompt).amount;
  return h(
    "div",
    { class: "proposal arrives" },
    h(
      "div",
      { class: "pile" },
      sum === undefined ? (prompt.kind === "promise" ? OATH : TICKET) : coins(sum, ISK),
    ),
    answers(scene),
    h("p", {}, scene.say(prompt.hint)),
  );
}
