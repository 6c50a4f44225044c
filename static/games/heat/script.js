/**
 * A Stage's reveal: a held breath, the turn-over, and then one card's work at a time.
 * @import { Beat, Material } from "../../kit/director.js"
 * @import { Play, Reveal } from "./types.js"
 */

import { named } from "../../core/text.js";
import { t } from "../../core/words.js";
import { dollars } from "./cards.js";

const READING_MS = 22;

/** @param {Material} material @returns {Beat[] | null} */
export function script({ before, after, events }) {
  const reveal = events.find((event) => event.kind === "reveal");
  const deeds = events.filter(({ kind }) => ["phase", "shortage", "discard"].includes(kind));
  if (!reveal?.targets || deeds.some((event) => !event.message)) return null;
  /** @type {Play[]} */
  const plays = reveal.cards.map((/** @type {string} */ card, /** @type {number} */ seat) => ({
    card,
    target: reveal.targets[seat],
    guess: reveal.guesses[seat],
    cancelled: false,
  }));
  /** @type {Reveal} */
  let picture = { plays, cards: reveal.cards, price: before.public.price };
  /** @type {Beat[]} */
  const beats = [
    {
      caption: t("Stage {number}. The cards are down…", { number: reveal.stage }),
      ms: 1100,
      sound: "breath",
      picture: { ...picture, plays: plays.map(() => null) },
    },
    {
      caption: t("They turn over together."),
      ms: 1900,
      sound: "cards",
      picture,
    },
  ];
  for (const event of deeds) {
    const foiled = (event.deeds ?? []).flatMap((/** @type {any} */ { verb, amount, on }) =>
      verb === "cancel" && amount ? on : [],
    );
    const shortage = event.kind === "shortage";
    picture = {
      ...picture,
      plays: picture.plays.map((play, seat) =>
        play && foiled.includes(seat) ? { ...play, cancelled: true } : play,
      ),
      price: event.price ?? picture.price,
      phase: event.phase ?? picture.phase,
      acting: shortage ? [] : [event.by ?? event.seat],
      alarm: shortage ? t("Shortage") : undefined,
    };
    const { changes = [], text } = event;
    const ms = (changes.length ? 900 : 400) + (shortage ? 900 : 0) + text.length * READING_MS;
    beats.push({ caption: event, ms, sound: soundOf(event), changes, picture });
  }
  if (after.public.heist > before.public.heist)
    beats.push({
      caption: standings(before.public.heist, after.public.thieves),
      ms: 3200,
      sound: "good",
      picture: { ...picture, acting: undefined, phase: undefined, alarm: undefined },
    });
  return beats;
}

/** @param {import("../../core/types.js").GameEvent} event */
function soundOf({ kind, moment, changes = [] }) {
  if (kind === "shortage") return "siren";
  if (moment) return "bad";
  return changes.find(({ type }) => type === "money" || type === "cards")?.type;
}

/** @param {number} heist @param {{ after_bill: number }[]} thieves */
function standings(heist, thieves) {
  const most = Math.max(...thieves.map(({ after_bill }) => after_bill));
  const ahead = thieves.flatMap(({ after_bill }, seat) => (after_bill === most ? seat : []));
  return t(
    "Heist {number} is over. Ahead, with {money} after Heat: {players}. All hands are dealt anew.",
    { number: heist, money: dollars(most), players: named(ahead) },
  );
}
