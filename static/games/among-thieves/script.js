/**
 * A heist's reveal: the discs one by one, the cards, each event, and the takings. At the game's
 * end, the screens are lifted.
 * @import { Change, GameEvent } from "../../core/types.js"
 * @import { Beat, Material } from "../../kit/director.js"
 * @import { Reckoning, Tale } from "./types.js"
 */

import { named } from "../../core/text.js";
import { t, tn } from "../../core/words.js";

const READING_MS = 30;
const ON_PLAYERS = ["isk", "honor", "refund_bribes"];

/** @param {Material} material @returns {Beat[] | null} */
export function script({ before, events, cards }) {
  if (!events.some((event) => event.kind === "reveal" && event.message)) return null;
  const { team, sworn } = before.public.heist;
  /** @type {Tale} */
  let tale = { team, sworn, sides: {}, cards: [], bonus: 0 };
  /** @type {Reckoning} */
  let reckoning;
  /** @type {Beat[]} */
  const beats = [];
  /** @param {Partial<Tale>} news @param {Beat} beat */
  const tell = (news, beat) => {
    tale = { ...tale, event: undefined, ...news };
    beats.push({ ...beat, picture: { tale } });
  };
  /** @param {{ card: string, isk: number, ends_game: boolean }[]} turned */
  const turnUp = (turned) => {
    for (const { card, isk, ends_game } of turned) {
      const caption = ends_game
        ? t("{card} ends the game!", { card: cards[card].name })
        : t("{card}: {amount} ISK", { card: cards[card].name, amount: isk });
      tell(
        { cards: [...tale.cards, card] },
        { caption, ms: ends_game ? 2000 : 750, sound: ends_game ? "stamp" : "cards" },
      );
    }
  };

  /** @type {Record<string, (event: GameEvent) => void>} */
  const parts = {
    reveal({ honorable, dishonorable, changes = [], seq, chosen_at }) {
      const of = (/** @type {string} */ text) => ({ kind: "caption", text, seq, chosen_at });
      tell({}, { caption: t("The discs are down…"), ms: 1300, sound: "breath" });
      // In the order of the seats, so that a turn tells nothing of those to come.
      for (const seat of team) {
        const shares = honorable.includes(seat);
        const player = `{seat:${seat}}`;
        const verdict = shares
          ? t("{player} shares.", { player })
          : sworn.includes(seat)
            ? t("{player} swore honor, and betrays!", { player })
            : t("{player} betrays!", { player });
        const stashes = changes.filter(
          (change) => change.type === "cards" && change.to === `seat:${seat}`,
        );
        tell(
          {
            sides: {
              ...tale.sides,
              [seat]: dishonorable.includes(seat) ? "dishonorable" : "honorable",
            },
          },
          {
            caption: of(verdict),
            ms: shares ? 900 : 1600,
            sound: shares ? "good" : "stamp",
            changes: stashes,
          },
        );
      }
    },
    cards: ({ turned }) => turnUp(turned),
    event({ card, seats = [], outcomes, changes = [] }) {
      const bonus = outcomes.reduce(
        (/** @type {number} */ sum, /** @type {any} */ one) => sum + one.adjustment,
        tale.bonus,
      );
      const { name, text } = cards[card];
      tell(
        { event: { card } },
        {
          caption: t("Event: {card}", { card: name }),
          ms: 900 + text.length * READING_MS,
          sound: "event",
        },
      );
      const moved = [...changes.filter(({ type }) => type !== "cards"), ...fines(outcomes)];
      if (seats.length || bonus !== tale.bonus)
        tell(
          { event: { card, seats }, bonus },
          {
            caption: seats.length
              ? effectLine(outcomes, { card: name, players: named(seats) })
              : t("{card} changes the payout.", { card: name }),
            ms: 1500,
            sound: "money",
            changes: moved,
          },
        );
      else if (outcomes.every((/** @type {any} */ { verb }) => ON_PLAYERS.includes(verb)))
        tell(
          { event: { card } },
          { caption: t("{card} applies to nobody.", { card: name }), ms: 1000 },
        );
      else beats[beats.length - 1].changes = moved;
      turnUp(outcomes.flatMap((/** @type {any} */ { added }) => added));
    },
    reward({ seats, amount, payout, honor, changes = [] }) {
      const reward = { multiplier: payout?.multiplier ?? 1, total: amount, seats };
      const takings = payout
        ? tn("{players} takes {amount} ISK.", "{players} each take {amount} ISK.", {
            players: named(seats),
            amount,
            count: seats.length,
          })
        : t("Everybody betrayed, so nobody is paid.");
      const only = (/** @type {string} */ type) => changes.filter((change) => change.type === type);
      const news = { reward, bonus: payout?.bonus ?? tale.bonus };
      if (only("count").length)
        tell({}, { caption: honorLine(honor), ms: 1600, sound: "bad", changes: only("count") });
      tell(news, {
        caption: takings,
        ms: 2400,
        sound: payout ? "money" : "bad",
        changes: only("money"),
      });
    },
    ending({ card, counts, changes }) {
      reckoning = { card, counts, out: [] };
      const caption = card ? t("The game ends. Stashes up!") : t("A deck is empty. Stashes up!");
      beats.push({ caption, ms: 4500, sound: "breath", changes, picture: { reckoning } });
    },
    eliminated(event) {
      reckoning = { ...reckoning, out: [...reckoning.out, ...event.seats] };
      beats.push({ caption: event, ms: 2600, sound: "stamp", picture: { reckoning } });
    },
  };
  for (const event of events) parts[event.kind]?.(event);
  return beats;
}

/** The room sees a fine as it is printed, since what a purse could pay is a secret.
 * @param {{ payments: { seat: number, amount: number }[] }[]} outcomes @returns {Change[]} */
const fines = (outcomes) =>
  outcomes
    .flatMap(({ payments }) => payments.filter(({ amount }) => amount < 0))
    .map(({ seat, amount }) => ({
      type: "money",
      source: `seat:${seat}`,
      to: "bank",
      amount: -amount,
    }));

/** @param {{ payments: { amount: number }[], honor: { by: number }[] }[]} outcomes
 * @param {{ card: string, players: string }} facts */
function effectLine(outcomes, facts) {
  const sums = outcomes.flatMap(({ payments, honor }) => [
    ...payments.map(({ amount }) => amount),
    ...honor.map(({ by }) => by),
  ]);
  if (sums.every((sum) => sum >= 0)) return t("{card} favors {players}.", facts);
  return sums.every((sum) => sum <= 0)
    ? t("{card} hits {players}.", facts)
    : t("{card} settles with {players}.", facts);
}

/** @param {{ by: number }[]} moves */
const honorLine = (moves) =>
  moves.some(({ by }) => by > 0)
    ? t("Betrayers lose honor. The betrayed gain it.")
    : t("Betrayers lose honor.");
