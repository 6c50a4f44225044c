/**
 * The shows: a team at the Defenses, the Moment of Truth, the dice of a failure, the split, and a
 * card that takes effect.
 * @import { GameEvent } from "../../core/types.js"
 * @import { Beat, Material } from "../../kit/director.js"
 * @import { Attempt, Fate, Picture, Spotlight } from "./types.js"
 * @import { HeistView, OutcomeView, Public } from "./wire.js"
 */

import { listed } from "../../core/text.js";
import { t } from "../../core/words.js";

/** @type {Record<string, Fate>} */
const FATES = { exhaust: "exhausted", arrest: "arrested", kill: "killed" };
export const SETTLEMENTS = ["success", "betrayal", "failure"];

/** @param {Beat["caption"]} caption @param {number} ms @param {string} sound @param {Picture} picture
 * @returns {Beat} */
const beat = (caption, ms, sound, picture) => ({
  ...{ caption, ms, sound, picture },
  changes: typeof caption === "string" ? [] : caption.changes,
});

/** @param {Material} material @returns {Beat[] | null} */
export function script({ before, after, events: all, cards }) {
  const next = all.findIndex(({ kind }) => kind === "turn");
  const events = all.slice(0, next < 0 ? undefined : next).filter((event) => !event.private);
  if (!events.every((event) => event.message)) return null;
  const [was, now] = /** @type {Public[]} */ ([before.public, after.public]);
  const has = (/** @type {string[]} */ ...kinds) => events.some(({ kind }) => kinds.includes(kind));
  const settled =
    has(...SETTLEMENTS) || (was.heist?.phase === "aftermath" && has(...Object.keys(FATES)));
  if (!was.heist || !(settled || has("truth"))) return play(was, now, events);
  const { phase } = was.heist;
  return [
    ...(phase === "complications" ? defenses(was.heist, was.standings, cards) : []),
    ...(phase === "truth" ? turningOver(was.heist, events) : []),
    ...consequences(was.heist, events),
    ...(settled && now.outcome ? account(now.outcome, cards) : []),
  ];
}

/** A card that takes effect, or is stopped. A window that follows leaves no time for this.
 * @param {Public} was @param {Public} now @param {GameEvent[]} events */
function play(was, now, events) {
  const [first] = was.chain;
  if (!first || now.chain.length || now.heist?.phase === "complications") return null;
  /** @type {Spotlight} */
  let spotlight = { seat: first.seat, card: first.card, use: first.use, target: first.aimed };
  /** @param {GameEvent} event @param {string} sound @param {Partial<Spotlight>} [news] */
  const tell = (event, sound, news) => {
    spotlight = { ...spotlight, ...news };
    return { ...beat(event, 1400, sound, { spotlight }), status: t("A card is played") };
  };
  const beats = events.flatMap((event) => {
    const { kind, faces, victim } = event;
    if (kind === "roll") return tell(event, "dice", { faces });
    // Translators: stamped on a card that another card has stopped. 10 letters.
    if (kind === "countered") return tell(event, "stamp", { verdict: t("Countered") });
    if (FATES[kind]) return tell(event, "stamp", { fate: FATES[kind] });
    return kind === "effect" && (victim !== undefined || spotlight.faces)
      ? tell(event, "money")
      : [];
  });
  return beats.length ? beats : null;
}

/** @param {HeistView} plan @param {Public["standings"]} standings @param {Material["cards"]} cards */
const defenses = (plan, standings, cards) =>
  plan.posts.map(({ defense }, slot) => {
    const facts = { defense: cards[defense].name };
    const attempt = { judged: slot + 1, fates: {} };
    return standings[slot].met
      ? beat(t("Past the {defense}.", facts), 600, "good", { attempt })
      : beat(t("Stopped at the {defense}!", facts), 1000, "stamp", { attempt });
  });

/** The verdict and all that follows from it, one thing at a time.
 * @param {HeistView} plan @param {GameEvent[]} events */
function consequences({ phase, posts }, events) {
  /** @type {Attempt} */
  let attempt = { fates: {} };
  /** @param {GameEvent} event @param {number} ms @param {string} sound @param {Partial<Attempt>} [news] */
  const tell = (event, ms, sound, news) => {
    attempt = { ...attempt, ...news };
    return beat(event, ms, sound, { attempt });
  };
  /** @param {GameEvent} event @param {Spotlight["use"]} [use] */
  const shine = (event, use) =>
    beat(event, 1700, "money", { spotlight: { seat: event.seat, card: event.card, use } });
  const harm = (/** @type {GameEvent} */ event) =>
    tell(event, 1200, "stamp", { fates: { ...attempt.fates, [event.member]: FATES[event.kind] } });
  const treasureTo = events.find(({ kind }) => kind === "treasure")?.seat;
  const divide = (/** @type {GameEvent} */ event) =>
    phase === "truth"
      ? beat(event, 2200, "money", { turned: turnedIn(events), takes: event.takes, treasureTo })
      : tell(event, 1500, "money");

  /** @type {Record<string, (event: GameEvent) => Beat>} */
  const parts = {
    success: divide,
    betrayal: divide,
    failure: (event) => tell(event, 1700, "bad"),
    honor_broken: (event) => beat(event, 2200, "crack", { honorBroken: true }),
    hedge: (event) => shine(event, "truth"),
    income: shine,
    treasure: shine,
    consequence(event) {
      const slot = posts.findIndex(
        ({ defense, members }) => defense === event.defense && members[0] === event.members[0],
      );
      return tell(event, 1700, "dice", { slot, face: event.face, rollOff: undefined });
    },
    roll_off: (event) =>
      tell(event, 1300, "dice", { rollOff: { seats: event.seats, faces: event.faces } }),
    fine: (event) => tell(event, 1100, "money", { slot: undefined }),
    exhaust: harm,
    arrest: harm,
    kill: harm,
  };
  return events.flatMap((event) => parts[event.kind]?.(event) ?? []);
}

/** @param {string[]} names The Defenses'. */
// Translators: one Defense's name, or a list of them. A list has no cases or gender.
const failedAt = (names) => t("The heist failed at the {defenses}.", { defenses: listed(names) });

/** The last caption stays under the stage, so a failure's says where it was.
 * @param {OutcomeView} outcome @param {Material["cards"]} cards */
function account(outcome, cards) {
  const { title, posts, ledger } = outcome;
  const held = posts.flatMap(({ defense, bypassed }) => (bypassed ? [] : cards[defense].name));
  const caption = held.length ? failedAt([...new Set(held)]) : title;
  return held.length || ledger.length > 1 ? [beat(caption, 3200, "count", { outcome })] : [];
}

/** @param {GameEvent[]} events */
const turnedIn = (events) =>
  Object.fromEntries(
    events.filter(({ kind }) => kind === "reveal").map((event) => [event.seat, event]),
  );

/** In the party's order, so that a turn tells nothing of those to come.
 * @param {HeistView} plan @param {GameEvent[]} events */
function turningOver({ party }, events) {
  const all = turnedIn(events);
  const order = party.flatMap((seat) => all[seat] ?? []);
  const turn = (/** @type {GameEvent} */ event, /** @type {number} */ n) => {
    const picture = { turned: turnedIn(order.slice(0, n + 1)) };
    const player = `{seat:${event.seat}}`;
    const text = event.betrayal
      ? t("{player} betrays the crew!", { player })
      : t("{player} stays loyal.", { player });
    const caption = { ...event, text, message: undefined, changes: [] };
    return event.betrayal
      ? beat(caption, 1900, "stamp", picture)
      : beat(caption, 1100, "good", picture);
  };
  return [beat(t("The cards are down…"), 1400, "breath", { turned: {} }), ...order.map(turn)];
}
