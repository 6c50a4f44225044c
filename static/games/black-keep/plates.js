/**
 * What the table knows of each thief.
 * @import { Moment, Scene } from "./types.js"
 */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { asRead } from "../../core/reading.js";
import { listed } from "../../core/text.js";
import { t, tc, tn } from "../../core/words.js";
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
  const loot = treasure && { treasure: nameOf(treasure), penalty: scene.cards[treasure].text };
  const explain = [
    capture && asRead(capture).text,
    seat === first && t("First Player this turn."),
    // Translators: both are rooms, by which a thief enters and leaves.
    ways && t("In by the {entry}, out by the {exit}.", { entry: ways[0], exit: ways[1] }),
    played && t("Last card: {card}.", { card: nameOf(played) }),
    spent.length
      ? t("Spent, in order: {cards}.", { cards: listed(spent.map(nameOf)) })
      : t("No card is spent."),
    tn("Holds {count} Guard card.", "Holds {count} Guard cards.", { count: guard_cards }),
    ...running.map((card) =>
      t("{card} is in play: {effect}", { card: nameOf(card), effect: scene.cards[card].text }),
    ),
    loot &&
      (carrying
        ? t("Carries the {treasure}. {penalty}", loot)
        : t("Came for the {treasure}. Once it is carried: {penalty}", loot)),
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
      // Translators: said of any player, beside their name and on a stamp. 10 letters.
      caught ? h("b", { class: "loss" }, sign("caught"), " ", t("Caught")) : facts,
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
    const label = { role: "img", "aria-label": t("Card chosen") };
    return cardBack({ key: "sealed", class: "small-card arrives", ...label }, icon(ICONS.lock));
  }
  if (!played) return null;
  const label = { role: "img", "aria-label": scene.cards[played].name };
  return [
    // Translators: before a picture of the last card that a player played. 6 letters.
    h("span", { class: "muted" }, tc("card played", "Last")),
    h(
      "span",
      { key: played, class: "small-card turns-over", ...label },
      pictureOf(scene.cards[played]),
    ),
  ];
}
