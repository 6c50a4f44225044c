/**
 * The moves that are played out on the stage: the Big Score being dealt, a thief's arrival, and
 * every draw with what comes of it.
 * @import { Card, GameEvent } from "../../../core/types.js"
 * @import { Beat, Material } from "../../../kit/director.js"
 * @import { Hand, Picture, Public } from "../types.js"
 *
 * @typedef {{ before: Public, after: Public, cards: Record<string, Card>, shown: Picture }} Telling
 *   `shown` is what the last beat left on the stage.
 * @typedef {(event: GameEvent, telling: Telling) => Beat[]} Staging
 */

import { t, tc } from "../../../core/words.js";
import { isWound } from "../scenes/draw.js";
import { isUntold } from "../story.js";

/** A move with none of these is told in the story alone. */
const WORTH_A_SHOW = new Set([
  "big_score",
  "draw",
  "outcome",
  "harm",
  "curse",
  "gained",
  "heist",
  "ace",
  "ending",
  "overcome",
  "thwarted",
  "heist_failed",
]);
const ABOUT_A_CARD = ["brief", "gained", "lost", "ace"];
const [READING_MS, LONGEST_MS, TURN_MS] = [28, 7000, 250];

/** @type {Record<string, Picture["verdict"]>} */
const STAMPS = {
  // Translators: the trouble is overcome. A stamp is one or two short words.
  overcome: [tc("stamp", "Overcome"), "good"],
  // Translators: a move has failed.
  setback: [tc("stamp", "Setback"), "bad"],
  // Translators: the thief is thwarted.
  thwarted: [tc("stamp", "Thwarted"), "bad"],
  // Translators: the heist is foiled.
  foiled: [tc("stamp", "Foiled"), "bad"],
  // Translators: the thief falters.
  falters: [tc("stamp", "Falters"), "bad"],
  // Translators: the thief is too badly hurt to go on.
  laid_low: [tc("stamp", "Laid low"), "bad"],
  // Translators: a thief has left the story.
  gone: [tc("stamp", "Gone"), "bad"],
  // Translators: a card is lost.
  lost: [tc("stamp", "Lost"), "bad"],
  // Translators: the prize is stolen.
  stolen: [tc("stamp", "Stolen"), "good"],
  // Translators: this thief shares the prize.
  in_on_it: [tc("stamp", "In on it"), "good"],
  // Translators: this thief is free, but has no share.
  at_large: [tc("stamp", "At large"), "bad"],
};

/** A passage's caption, and the stamp and sound that go with it.
 * @type {Record<string, [caption: string, verdict?: Picture["verdict"], sound?: string]>} */
const PASSAGES = {
  brief: [t("What the cards say")],
  deed: [t("The attempt")],
  cast: [t("A spell is cast")],
  reply: [t("The reply")],
  revelation: [t("Something is learned")],
  overcome: [t("The trouble is overcome"), STAMPS.overcome, "good"],
  setback: [t("It goes wrong"), STAMPS.setback, "bad"],
  thwarted: [t("The trouble wins"), STAMPS.thwarted, "stamp"],
  heist_failed: [t("The heist has failed"), STAMPS.foiled, "whistle"],
  // Translators: what a move has cost the thief.
  consequence: [t("The price"), undefined, "bad"],
  falters: [t("The thief falters"), STAMPS.falters, "bad"],
  laid_low: [t("Out of the scene"), STAMPS.laid_low, "stamp"],
  retired: [t("Gone from the story"), STAMPS.gone, "knell"],
  gained: [t("A card is taken"), undefined, "good"],
  lost: [t("A card is lost"), STAMPS.lost, "bad"],
  ace: [t("An ace comes into play"), undefined, "stamp"],
  edge: [t("An edge for the heist"), undefined, "good"],
  alarm: [t("The alarm rises"), undefined, "whistle"],
};

/** @param {Material} material @returns {Beat[] | null} */
export function script({ before, after, events, cards }) {
  const worthIt = events.some(({ kind, form }) => WORTH_A_SHOW.has(kind) || form === "scene");
  // An event of the first release has its sentence, and none of the facts.
  if (!worthIt || events.some(({ message }) => !message)) return null;
  /** @type {Telling} */
  const telling = { before: before.public, after: after.public, cards, shown: {} };
  const beats = events.flatMap((event) => {
    const own = (STAGINGS[event.kind] ?? passage)(event, telling);
    telling.shown = own.at(-1)?.picture ?? telling.shown;
    return own;
  });
  return beats.length ? beats : null;
}

/** @param {string} text */
const timeToRead = (text) => Math.min(LONGEST_MS, 700 + text.length * READING_MS);

/** A sentence is read beside its own card, under the draw that led to it, or beside its thief.
 * @type {Staging} */
function passage(event, { shown: { hand } }) {
  const { kind, card, actor, changes } = event;
  const [caption, verdict, sound] = PASSAGES[kind] ?? [];
  if (!caption || isUntold(event) || (kind === "deed" && isAside(hand))) return [];
  const thief = actor?.card ? { card: actor.card } : { seat: actor?.seat };
  const subject = ABOUT_A_CARD.includes(kind) ? { card } : hand ? { hand } : thief;
  const picture = { ...subject, told: event, verdict };
  return [{ caption, ms: timeToRead(event.text), sound, picture, changes }];
}

/** The view's own account of a draw, if the scene has not ended under it.
 * @param {Public} view @param {GameEvent} event */
const drawIn = (view, { actor, move }) =>
  view.scene?.draws.find((one) => one.thief === actor.id && one.move === move);

/** @param {GameEvent} event @param {Telling} telling @returns {Hand} */
function handOf({ actor, move, kind, cards: drawn, answers }, { cards }) {
  const questions = /** @type {string[]} */ (cards[move ?? kind].facts.questions ?? []);
  const asks = questions.map((text) => ({ text, settled: null }));
  return { thief: actor.id, move: move ?? kind, size: drawn.length, cards: drawn, answers, asks };
}

/** A draw that only bears on another's move is played briskly. @param {Hand | undefined} hand */
const isAside = (hand) => ["help", "hinder", "get_help"].includes(hand?.move ?? "");

/** A held breath, and the turn-over. @type {Staging} */
function dealing(event, telling) {
  const own = drawIn(telling.after, event);
  const maybes = own?.maybes.filter(({ state }) => state === "barred");
  const { against, against_cards } = own ?? {};
  const hand = { ...handOf(event, telling), maybes, against, against_cards };
  const wound = isWound(hand.move);
  const stakes = telling.before.scene?.obstacle?.moves.includes(hand.move);
  const breath = {
    caption: wound ? t("Here an answer is bad news…") : t("Each 7 to 10 is an answer…"),
    ms: 1300,
    sound: "breath",
    changes: wound ? event.changes : undefined,
    picture: { hand: { ...hand, cards: [], maybes: [] }, stakes },
  };
  const turn = {
    caption: wound ? toll(hand) : event,
    ms: (isAside(hand) ? 700 : 1300) + hand.size * TURN_MS,
    sound: "cards",
    picture: { hand, stakes },
  };
  return isAside(hand) ? [turn] : [breath, turn];
}

/** The house draws first, while the move's own cards are still face down. @type {Staging} */
function opposed(event, { before, after }) {
  const main = after.scene?.draws[0] ?? before.scene?.draws[0];
  if (!main) return [];
  const asks = main.asks.map(({ text }) => ({ text, settled: null }));
  const against = main.against_cards.length ? main.against : main.against + event.answers;
  const hand = { ...main, cards: [], maybes: [], asks, against, against_cards: event.cards };
  const sound = event.answers ? "bad" : "count";
  return [{ caption: event, ms: 1900, sound, picture: { hand, stakes: true } }];
}

/** @param {Hand} hand */
const toll = ({ answers }) =>
  // Translators: the harm or the curse does nothing.
  [t("Shaken off, for now."), t("One ill answer."), t("Two ill answers.")][answers] ??
  t("Three ill answers, or more.");

/** @type {Staging} */
function outcome(event, { before, after, cards, shown }) {
  const same = shown.hand?.thief === event.thief && shown.hand?.move === event.move;
  const latest = drawIn(after, event);
  const known = latest?.cards.length ? latest : same ? shown.hand : drawIn(before, event);
  if (!known) return [];
  const asks = known.asks.map(({ text }, n) => ({ text, settled: event.settled[n] ?? null }));
  const well = event.settled.filter(Boolean).length;
  // One move can have three outcomes in a row: an ally's, a helper's and its own.
  const name = event.ally ? t("The ally") : after.thieves[event.thief].name;
  const caption = !cards[event.move].facts.hopes
    ? well
      ? t("Each answer asks a question.")
      : t("There is nothing to be learned.")
    : well === event.settled.length
      ? t("{name}: all goes well.", { name })
      : well
        ? t("{name}: it goes half well.", { name })
        : t("{name}: all goes badly.", { name });
  return [
    {
      caption,
      ms: isAside(known) ? 1100 : 1600,
      sound: well ? "count" : "bad",
      picture: { hand: { ...known, asks } },
    },
  ];
}

/** @type {Staging} */
const onTheMap = (event, { after }) => [
  {
    caption: event,
    ms: 1500,
    sound: "cards",
    picture: { city: after, lit: event.to ?? event.space },
  },
];

/** @type {Record<string, Staging>} */
const STAGINGS = {
  draw: dealing,
  harm: dealing,
  curse: dealing,
  outcome,
  stirs: onTheMap,
  drawn: onTheMap,
  round: (event, telling) =>
    event.form === "scene" && event.to !== null ? onTheMap(event, telling) : [],
  opposed,
  big_score: ({ location, owner, prize }) => {
    const parts = [location, owner, prize];
    const captions = [
      t("Word goes round of a Big Score…"),
      t("This is the way in."),
      t("This is its owner."),
      t("And this is the prize."),
    ];
    return captions.map((caption, turned) => ({
      caption,
      ms: turned === parts.length ? 3000 : 1600,
      sound: turned ? "cards" : "breath",
      picture: { score: parts.map((code, n) => (n < turned ? code : null)) },
    }));
  },
  heist: (event, { after }) => [
    {
      caption: t("The heist begins."),
      ms: 3200,
      sound: "knell",
      picture: { score: after.targets, told: event },
    },
  ],
  ending: (event) => {
    const won = event.crew.length > 0;
    const picture = {
      card: event.prize,
      told: event,
      verdict: won ? STAMPS.stolen : undefined,
    };
    return [
      {
        caption: t("How it ended"),
        ms: 1500 + timeToRead(event.text),
        sound: won ? "win" : "knell",
        picture,
      },
    ];
  },
};

/** A story has no count. Each thief takes a bow instead.
 * @param {import("../../../core/types.js").View} view @returns {Beat[]} */
export function curtainCall(view) {
  const { thieves, ending } = /** @type {Public} */ (view.public);
  return thieves.map(({ id, seat, card, name, retired }) => {
    const shares = ending?.crew.includes(id);
    const verdict = shares ? STAMPS.in_on_it : retired ? STAMPS.gone : STAMPS.at_large;
    const picture = { ...(card ? { card } : { seat }), name, verdict };
    return {
      caption: t("Played by {player}", { player: `{seat:${seat}}` }),
      ms: 1300,
      sound: shares ? "money" : "count",
      picture,
    };
  });
}
