/**
 * What the table knows of each thief.
 * @import { Moment, Scene } from "./types.js"
 */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { listed, plural } from "../../core/text.js";
import { cardBack } from "../../kit/card.js";
import { amount } from "../../kit/pieces.js";
import { CARD } from "../../kit/symbols.js";
import { sign } from "./art/symbols.js";
import { pictureOf } from "./cards.js";
import { captureOf } from "./fate.js";
import { review } from "./show/review.js";

/** @param {Scene} scene @param {Moment} moment @param {number} seat */
export function plate(scene, moment, seat) {
  const { spent, played, guard_cards, carrying, entry, exit } = scene.public.thieves[seat];
  const treasure = scene.public.thieves[seat].treasure ?? scene.secretsOf(seat)?.treasure;
  const { layout, first, lasting, thieves } = scene.public;
  const nameOf = (/** @type {string} */ key) => scene.cards[key].name;
  const small = (/** @type {string} */ key, /** @type {string} */ look = "") =>
    h("span", { class: ["small-card", look] }, pictureOf(scene.cards[key]));
  const caught =
    thieves[seat].caught || (scene.beat && (moment.out ?? moment.caught)?.includes(seat));
  const running = lasting.filter((one) => one.seat === seat).map(({ card }) => card);
  const ways = entry !== null && exit !== null && [entry, exit].map((n) => nameOf(layout[n].side));
  const capture = thieves[seat].caught ? captureOf(scene, seat) : undefined;
  const explain = [
    capture?.text,
    seat === first && "First Player this turn.",
    ways && `In by the ${ways[0]}, out by the ${ways[1]}.`,
    played && `Last card: ${nameOf(played)}.`,
    spent.length ? `Spent, in order: ${listed(spent.map(nameOf))}.` : "No card is spent.",
    `Holds ${plural(guard_cards, "Guard card")}.`,
    ...running.map((card) => `${nameOf(card)} is in play: ${scene.cards[card].text}`),
    treasure &&
      (carrying
        ? `Carries the ${nameOf(treasure)}. ${scene.cards[treasure].text}`
        : `Came for the ${nameOf(treasure)}. Once it is carried: ${scene.cards[treasure].text}`),
  ];
  const facts = [
    latest(scene, moment, seat),
    amount(CARD, guard_cards, { class: !guard_cards && "none" }),
  ];
  return scene.plate(
    seat,
    {
      explain: explain.filter(Boolean).join("\n"),
      class: caught && "out",
      ...(capture?.chain && { onclick: () => review(scene, capture) }),
    },
    h(
      "span",
      { class: "facts", "data-place": `spent:${seat}` },
      caught ? h("b", { class: "loss" }, sign("caught"), " Caught") : facts,
    ),
    !caught && carrying && treasure && small(treasure, "loot arrives"),
    !caught &&
      h(
        "span",
        { class: "history when-roomy" },
        ways && h("small", {}, sign("exit"), " ", ways[1]),
        h(
          "span",
          { class: "spent-cards" },
          spent.map((key) => small(key)),
          running.map((key) => small(key, "running")),
        ),
      ),
  );
}

/** The card that lies face down, or else the last one played. @param {Scene} scene @param {Moment} moment @param {number} seat */
function latest(scene, moment, seat) {
  const { phase, thieves } = scene.public;
  const ended = thieves[seat].path.length > 0;
  const sealed = phase > 0 && !ended && !scene.beat && !scene.view.waiting.includes(seat);
  const played = (scene.beat && moment.played?.[seat]) || thieves[seat].played;

  if (sealed) {
    const label = { role: "img", "aria-label": "Card chosen" };
    return cardBack({ key: "sealed", class: "small-card arrives", ...label }, icon(ICONS.lock));
  }
  if (!played) return null;
  const label = { role: "img", "aria-label": scene.cards[played].name };
  return [
    h("span", { class: "muted" }, "Last"),
    h(
      "span",
      { key: played, class: "small-card turns-over", ...label },
      pictureOf(scene.cards[played]),
    ),
  ];
}
