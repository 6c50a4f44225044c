/** Before the team is chosen: its empty places, the offers, and what has been paid.
 * @import { Prompt } from "../../core/types.js" @import { Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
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
      { class: "market", tabindex: 0, role: "group", "aria-label": "Offers and bribes" },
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
    ? `Tap ${team_size} players to send`
    : `{seat:${heist.heistmaster}} picks a team of ${team_size}`;
  return h(
    "header",
    { class: "briefing" },
    h("h2", {}, h("small", {}, `Heist ${heist.number}`), scene.say(task)),
    h("div", { class: "places", "aria-hidden": true }, Array.from({ length: team_size }, place)),
    terms(scene),
  );
}

/** The event cards that bend this heist's rules. @param {Scene} scene */
export function terms(scene) {
  const read = (/** @type {Scene} */ now) =>
    now.public.heist.terms.events.map((card) => eventCard(now, { card }));
  const props = { class: "terms", title: "This heist's terms" };
  return scene.public.heist.terms.events.length > 0 && chip(scene, BOLT, "Twist", read, props);
}

/** @param {Scene} scene */
function market(scene) {
  const { heist, haggling } = scene.public;
  const { offers = [], price, undecided = [] } = haggling ?? {};
  const tickets = [
    price && ticket(scene, heist.heistmaster, "asks", price, "pay_price", "Buy in"),
    ...offers.map(({ seat, amount }) =>
      ticket(scene, seat, "offers", amount, "take_offer", "Take"),
    ),
  ].filter(Boolean);
  const paid = heist.bribes.map(({ payer, payee, amount: sum }) =>
    h(
      "li",
      {
        key: `${payer}.${payee}`,
        class: "arrives",
        "aria-label": scene.plainly(`{seat:${payer}} paid {seat:${payee}} ${sum} ISK`),
      },
      scene.token(payer),
      amount(ISK, sum),
      "→",
      scene.token(payee),
    ),
  );
  const quiet = heist.terms.bribes
    ? `${heist.number === 1 ? "The richest survivor wins. " : ""}Only the team gets paid, so a place is worth ISK.`
    : "No ISK may change hands this time.";
  return [
    tickets.length > 0 && h("div", { class: "tickets" }, tickets),
    paid.length > 0 && h("ul", { class: "paid", "aria-label": "Paid" }, h("li", {}, "Paid"), paid),
    !tickets.length && !paid.length && h("p", {}, quiet),
    haggling?.places === 0 && heist.promised_places.length > 0
      ? h("p", {}, "Every place has been promised. Promises can be broken.")
      : undecided.length > 0 &&
        h(
          "p",
          { class: "undecided" },
          "Yet to bid ",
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
 * @param {Scene} scene @param {number} seat @param {string} verb @param {number} sum
 * @param {string} kind @param {string} deed */
function ticket(scene, seat, verb, sum, kind, deed) {
  const prompt = scene.prompts(kind).find(({ ref }) => ref === `seat:${seat}`);
  const face = [
    scene.token(seat),
    h("span", {}, h("small", {}, prompt ? deed : verb), amount(ISK, sum)),
  ];
  const look = ["ticket arrives", verb === "asks" && "price"];
  if (prompt)
    return scene.offer(
      prompt,
      { class: look, "aria-description": scene.plainly(prompt.label) },
      face,
    );
  const label = scene.plainly(`{seat:${seat}} ${verb} ${sum} ISK for a place`);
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
