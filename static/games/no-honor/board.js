/**
 * The No Honor Among Thieves table.
 * @import { Child } from "../../core/dom.js"
 * @import { Prompt } from "../../core/types.js"
 * @import { Picture, Scene } from "./types.js"
 */

import { h } from "../../core/dom.js";
import { listed } from "../../core/text.js";
import { t, tn } from "../../core/words.js";
import { frame } from "../../kit/frame.js";
import { amount, counter } from "../../kit/pieces.js";
import { CARD, COIN } from "../../kit/symbols.js";
import { myThings } from "./mine.js";
import { character, thumb } from "./pieces/cards.js";
import { cardAt, risks } from "./pieces/jobs.js";
import { heistOf } from "./pieces/posts.js";
import { roomGauge, roomOf } from "./pieces/room.js";
import { DAGGER, GEM } from "./pieces/symbols.js";
import { SETTLEMENTS } from "./script.js";
import {
  bargaining,
  demanding,
  hasRoomForTheDice,
  inviting,
  refusals,
} from "./stages/bargaining.js";
import { casing, choosing, PLAYS, pickingADie, resting } from "./stages/choosing.js";
import { CHORES, city } from "./stages/city.js";
import { offers, writing } from "./stages/exchange.js";
import { attempting, split } from "./stages/outcome.js";
import { filling, plan, proposal, slotInHand, step } from "./stages/planning.js";
import { ordering, reacting, reactions, spotlight } from "./stages/reactions.js";
import { agendas, draft } from "./stages/setup.js";
import { honorBroken, momentOfTruth, reveal } from "./stages/truth.js";

/** @typedef {(scene: Scene, prompt: Prompt) => Child} Stage It is given the prompt that is being answered. */

const CHOICES = ["recruit", "discard", "rest_discard", "scapegoat", "free"];
const FILLING = t("Send one or two Characters. A rival's is an invitation to share the haul.");

/** The stages that belong to one kind of prompt. @type {Record<string, Stage>} */
const ANSWERING = {
  ...Object.fromEntries(
    [...CHOICES, ...PLAYS, ...Object.keys(CHORES)].map((kind) => [kind, choosing]),
  ),
  heist: casing,
  invite: inviting,
  demand: demanding,
  offer: writing,
  counter_offer: writing,
  revise: (scene, prompt) => (scene.public.heist ? inviting : writing)(scene, prompt),
  accept: (scene, prompt) => (prompt.fields.length ? choosing(scene, prompt) : offers(scene)),
  pick_die: pickingADie,
};

/** @param {Scene} scene */
export function board(scene) {
  const stage = stageFor(scene);
  const active = /** @type {Prompt} */ (scene.chooser?.active);
  const table = frame(scene, {
    name: `no-honor room-${roomOf(scene)}`,
    players: scene.seats.map((_, seat) => boss(scene, seat)),
    stage: stage(scene, active),
    mine: myThings(scene, stage === city || stage === casing || active?.kind === "recruit"),
    note: note(scene, stage),
  });
  return h(table.tag, { ...table.props, after: roomGauge(scene).after }, ...table.children);
}

/** @param {Scene} scene @returns {Stage} */
function stageFor(scene) {
  const { jobs, turn, heist, chain, declared, outcome, roll } = scene.public;
  const { active, obvious } = scene.chooser ?? {};
  const slot = slotInHand(scene);
  if (scene.beat?.picture) return show;
  if (!turn.round) return jobs.length ? draft : agendas;
  if (slot !== null && (active === obvious || proposal(scene))) return () => filling(scene, slot);
  if (active && ANSWERING[active.kind] && !reactions(scene).includes(active))
    return ANSWERING[active.kind];
  if (scene.prompts("rest_draw").length) return resting;
  if (scene.public.offers.length) return offers;
  if (chain.length) return reacting;
  if (roll && isNews(scene, "roll") && !isNews(scene, "effect"))
    return () => spotlight(scene, { ...roll, use: "play" });
  if (declared.length) return ordering;
  if (heist?.phase === "complications") return reacting;
  if (heist?.phase === "truth") return momentOfTruth;
  // A replay that has been stepped to a heist's end plays no show.
  const justSettled = !scene.session && isNews(scene, ...SETTLEMENTS);
  if (outcome && (justSettled || heist?.phase === "aftermath")) return () => split(scene, outcome);
  if (heist) return heist.allies.some(({ answer }) => answer !== "lapsed") ? bargaining : plan;
  return city;
}

/** What matters more than the latest news. @param {Scene} scene @param {Stage} stage */
function note(scene, stage) {
  const trouble = scene.private?.objection || refusals(scene);
  if (trouble) return h("p", { class: "loss", role: "alert" }, scene.say(trouble));
  if (scene.session?.coach) return undefined;
  // A full team's tip is about what comes next, so it waits until the leader is done here.
  const early = step(scene) && scene.chooser?.active?.kind !== "assign";
  if (scene.tip && !early) return undefined;
  if (stage === bargaining && !hasRoomForTheDice(scene))
    return risks(scene, cardAt(scene, heistOf(scene).job));
  return step(scene) && h("p", { class: "muted" }, FILLING);
}

/** Whether the latest move had an event of one of these kinds. @param {Scene} scene @param {...string} kinds */
const isNews = ({ log }, ...kinds) =>
  log.some(({ seq, kind }) => seq === log.at(-1)?.seq && kinds.includes(kind));

/** @param {Scene} scene */
function show(scene) {
  /** @type {Picture} */
  const picture = scene.beat?.picture;
  if (picture.attempt) return attempting(scene, picture.attempt);
  if (picture.turned) return reveal(scene, picture);
  if (picture.outcome) return split(scene, picture.outcome);
  return picture.spotlight ? spotlight(scene, picture.spotlight) : honorBroken();
}

/** @param {Scene} scene @param {number} seat */
function boss(scene, seat) {
  const { turn, bosses } = scene.public;
  const { coins, cards, crew, treasures, deeds } = bosses[seat];
  const [place, roomy] = [`seat:${seat}`, roomOf(scene) === "roomy"];
  const acting = turn.round > 0 && turn.seat === seat;
  const betrayals = scene.count(place, "betrayals", deeds.betrayals);
  const explain = [
    // Translators: each argument is a count with its noun, such as “1 Scheme” or “2 Betrayals”.
    t("{coins}, {schemes} in hand and {betrayals} played.", {
      coins: tn("{count} Coin", "{count} Coins", { count: coins }),
      schemes: tn("{count} Scheme", "{count} Schemes", { count: cards }),
      betrayals: tn("{count} Betrayal", "{count} Betrayals", { count: deeds.betrayals }),
    }),
    acting && t("Actions left this turn: {count}.", { count: turn.actions }),
    crew.length > 0 &&
      t("Crew: {characters}.", {
        characters: listed(crew.map(({ card }) => scene.cards[card].name)),
      }),
    ...treasures.map((key) => `${scene.cards[key].name}: ${scene.cards[key].text}`),
  ];
  const plate = scene.plate(
    seat,
    { class: acting && "acting", explain: explain.filter(Boolean).join("\n") },
    h(
      "span",
      { class: "facts" },
      counter(scene, place, "money", coins, COIN),
      amount(CARD, scene.count(place, "cards", cards)),
      roomy &&
        h(
          "span",
          { class: "goods" },
          treasures.slice(0, 3).map((key) => thumb(scene, key)),
        ),
    ),
    h(
      "span",
      { class: "badges", "data-place": `treasures:${seat}` },
      !roomy && treasures.length > 0 && GEM,
      betrayals > 0 && DAGGER,
    ),
  );
  if (!roomy) return plate;
  const members = crew.map((member) => character(scene, member, { shown: true }));
  return h(
    "div",
    { key: seat, class: "boss" },
    plate,
    h("div", { class: "retinue", "data-place": `crew:${seat}` }, members),
  );
}
