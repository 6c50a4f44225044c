/**
 * The shows: a team at the Defenses, the Moment of Truth, the dice of a failure, the split, and a
 * card that takes effect.
 * @import { GameEvent } from "../../core/types.js"
 * @import { Beat, Material } from "../../kit/director.js"
 * @import { Attempt, Fate, Picture, Spotlight } from "./types.js"
 * @import { HeistView, OutcomeView, Public } from "./wire.js"
 */

/** @type {Record<string, Fate>} */
const FATES = { exhaust: "exhausted", arrest: "arrested", kill: "killed" };
const SETTLEMENTS = ["success", "betrayal", "failure"];

/** @param {Beat["caption"]} caption @param {number} ms @param {string} sound @param {Picture} picture
 * @returns {Beat} */
const beat = (caption, ms, sound, picture) => ({
  ...{ caption, ms, sound, picture },
  changes: typeof caption === "string" ? [] : caption.changes,
});

/** @param {Material} material @returns {Beat[] | null} */
export function script({ before, after, events: all, cards }) {
  const events = all.filter((event) => !event.private);
  if (!events.every((event) => event.message)) return null;
  const [was, now] = /** @type {Public[]} */ ([before.public, after.public]);
  const settles = events.some(({ kind }) => [...SETTLEMENTS, "truth"].includes(kind));
  const beats =
    was.heist && (settles || was.heist.phase === "aftermath")
      ? heist(was.heist, /** @type {OutcomeView} */ (now.outcome), events, cards)
      : play(was, now, events);
  return beats.length ? beats : null;
}

/** A card that takes effect, or is stopped. A window that follows leaves no time for this.
 * @param {Public} was @param {Public} now @param {GameEvent[]} events */
function play(was, now, events) {
  const [first] = was.chain;
  if (!first || now.chain.length || now.heist?.phase === "complications") return [];
  /** @type {Spotlight} */
  let spotlight = { seat: first.seat, card: first.card, use: first.use, target: first.aimed };
  return events.flatMap((event) => {
    const { kind, faces, victim } = event;
    if (kind === "roll") spotlight = { ...spotlight, faces };
    else if (kind === "countered") spotlight = { ...spotlight, verdict: "Countered" };
    else if (FATES[kind]) spotlight = { ...spotlight, fate: FATES[kind] };
    else if (victim === undefined && !(kind === "effect" && spotlight.faces)) return [];
    return beat(
      event,
      kind === "roll" ? 1100 : 1500,
      kind === "roll" ? "dice" : kind === "effect" ? "money" : "stamp",
      { spotlight },
    );
  });
}

/** @param {HeistView} plan @param {OutcomeView} outcome @param {GameEvent[]} events
 * @param {Material["cards"]} cards */
function heist(plan, outcome, events, cards) {
  const settlement = events.find(({ kind }) => SETTLEMENTS.includes(kind));
  const passed =
    settlement?.bypassed ??
    plan.posts.map((_, slot) => plan.phase !== "aftermath" || outcome.posts[slot]?.bypassed);
  /** @type {Attempt} */
  let attempt = { fates: {} };
  const beats = plan.phase === "complications" ? defenses(plan, passed, cards) : [];
  if (plan.phase === "truth") beats.push(...turningOver(plan, events));
  const shine = (/** @type {GameEvent} */ event, /** @type {string} */ sound) =>
    beat(event, 1700, sound, {
      spotlight: {
        seat: event.seat,
        card: event.card,
        use: event.kind === "hedge" ? "truth" : undefined,
      },
    });
  const tell = (
    /** @type {GameEvent} */ event,
    /** @type {number} */ ms,
    /** @type {string} */ sound,
    news = {},
  ) => {
    attempt = { ...attempt, ...news };
    return beat(event, ms, sound, { attempt });
  };
  const harm = (/** @type {GameEvent} */ event) =>
    tell(event, 1200, "stamp", { fates: { ...attempt.fates, [event.member]: FATES[event.kind] } });
  const divide = (/** @type {GameEvent} */ event) =>
    plan.phase === "truth"
      ? beat(event, 2200, "money", { turned: turnedIn(events), takes: event.takes })
      : tell(event, 1500, "money");

  /** @type {Record<string, (event: GameEvent) => Beat>} */
  const parts = {
    success: divide,
    betrayal: divide,
    failure: (event) => tell(event, 1700, "bad"),
    honor_broken: (event) => beat(event, 2200, "crack", { honorBroken: true }),
    hedge: (event) => shine(event, "money"),
    income: (event) => shine(event, "money"),
    treasure: (event) => shine(event, "good"),
    consequence(event) {
      const here = (
        /** @type {HeistView["posts"][0]} */ { defense, members },
        /** @type {number} */ slot,
      ) => defense === event.defense && !passed[slot] && `${members}` === `${event.members}`;
      return tell(event, 1700, "dice", {
        slot: Math.max(0, plan.posts.findIndex(here)),
        face: event.face,
        rollOff: undefined,
      });
    },
    roll_off: (event) => tell(event, 1300, "dice", { rollOff: event }),
    fine: (event) => tell(event, 1100, "money", { slot: undefined }),
    exhaust: harm,
    arrest: harm,
    kill: harm,
  };
  const next = events.findIndex(({ kind }) => kind === "turn");
  beats.push(
    ...events
      .slice(0, next < 0 ? undefined : next)
      .flatMap((event) => parts[event.kind]?.(event) ?? []),
  );
  const settled =
    (settlement || (plan.phase === "aftermath" && beats.length)) && outcome.ledger.length > 1;
  return settled ? [...beats, beat(outcome.title, 3200, "count", { outcome })] : beats;
}

/** @param {HeistView} plan @param {boolean[]} passed @param {Material["cards"]} cards */
const defenses = (plan, passed, cards) =>
  plan.posts.map(({ defense }, slot) => {
    const { name } = cards[defense];
    const attempt = { judged: slot + 1, fates: {} };
    return passed[slot]
      ? beat(`Past the ${name}.`, 600, "good", { attempt })
      : beat(`Stopped at the ${name}!`, 1000, "stamp", { attempt });
  });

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
    const text = event.betrayal
      ? `{seat:${event.seat}} betrays the crew!`
      : `{seat:${event.seat}} stays loyal.`;
    const caption = { ...event, text, message: undefined, changes: [] };
    return event.betrayal
      ? beat(caption, 1900, "stamp", picture)
      : beat(caption, 1100, "good", picture);
  };
  return [beat("The cards are down…", 1400, "breath", { turned: {} }), ...order.map(turn)];
}
