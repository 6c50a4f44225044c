/** The last heist, which stays on the table until the next one is turned over. */

import { h } from "../../core/dom.js";
import { named, signed } from "../../core/text.js";
import { card, disc, event } from "./cards.js";

/** @param {import("./types.js").Scene} scene */
export function reveal(scene) {
  const heist = scene.public.last_heist;
  if (!heist) {
    const first =
      "The team's discs turn over here. Share and all are paid; betray and take double.";
    return h(
      "section",
      { class: "reveal empty" },
      disc("honorable"),
      h("p", {}, first),
      disc("dishonorable"),
    );
  }
  const { team, honorable, dishonorable, payout, reward, adjustment } = heist;
  const member = (/** @type {number} */ seat) => {
    const side = honorable.includes(seat) ? "honorable" : "dishonorable";
    const word = heist.sworn.includes(seat) && (side === "honorable" ? "kept word" : "liar");
    return scene.piece(
      null,
      {
        class: "member",
        explain: `{seat:${seat}}\nWas ${side}${word ? `, after promising honor` : ""}.`,
      },
      disc(side, "turns-over"),
      scene.say(`{seat:${seat}}`),
      h(
        "small",
        { class: side === "honorable" ? "gain" : "loss" },
        word || (side === "honorable" ? "shared" : "betrayer"),
      ),
    );
  };
  const paid = dishonorable.length ? dishonorable : honorable;
  const changed = adjustment ? ` (${signed(adjustment)} from events)` : "";
  const multiplied = dishonorable.length ? ` × ${heist.terms.multiplier}` : "";
  const outcome = honorable.length
    ? `Payout ${payout}${changed}${multiplied}: ${named(paid)} ${paid.length > 1 ? "each take" : "takes"} ${reward} ISK.`
    : "Everybody betrayed, so there is no payout.";
  const after = 2 + heist.cards.length;
  return h(
    "section",
    { key: heist.number, class: ["reveal", dishonorable.length > 0 && "betrayal"] },
    h("h2", { class: "caption" }, `How heist ${heist.number} went`),
    h(
      "div",
      { class: "spread" },
      h("div", { class: "members" }, team.map(member)),
      h(
        "div",
        { class: "cards" },
        heist.cards.map((key, place) => card(scene, key, 2 + place)),
      ),
    ),
    heist.events.map((key, place) => event(scene, key, after + place)),
    h(
      "p",
      { class: "outcome arrives", vars: { order: after + heist.events.length } },
      scene.say(outcome),
    ),
  );
}
