/**
 * The No Honor Among Thieves table.
 * @import { Child } from "../../core/dom.js"
 * @import { Prompt } from "../../core/types.js"
 * @import { Picture, Scene } from "./types.js"
 */

import { h } from "../../core/dom.js";
import { plural } from "../../core/text.js";
import { frame } from "../../kit/frame.js";
import { amount, counter } from "../../kit/pieces.js";
import { CARD, COIN } from "../../kit/symbols.js";
import { myThings } from "./mine.js";
import { character, thumb } from "./pieces/cards.js";
import { roomGauge, roomOf } from "./pieces/room.js";
import { DAGGER } from "./pieces/symbols.js";
import { bargaining, demanding, inviting, refusals } from "./stages/bargaining.js";
import { casing, choosing, PLAYS, pickingADie, resting } from "./stages/choosing.js";
import { city } from "./stages/city.js";
import { offers, writing } from "./stages/exchange.js";
import { attempting, split } from "./stages/outcome.js";
import { filling, plan, slotInHand } from "./stages/planning.js";
import { ordering, reacting, reactions, spotlight } from "./stages/reactions.js";
import { agendas, draft } from "./stages/setup.js";
import { honorBroken, momentOfTruth, reveal } from "./stages/truth.js";

/** The stages that belong to a prompt, while it is the one being answered.
 * @type {Record<string, (scene: Scene, prompt: Prompt) => Child>} */
const ANSWERING = {
  ...Object.fromEntries(
    [
      ...PLAYS,
      ...["recruit", "legwork", "rest", "headhunt", "exchange", "fire", "give"],
      ...["discard", "rest_discard", "scapegoat", "free"],
    ].map((kind) => [kind, choosing]),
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
  const shown = stage(scene);
  const withCrew =
    scene.drawn.has("city") || ["recruit", "heist"].includes(`${scene.chooser?.active?.kind}`);
  const objection = scene.private?.objection || refusals(scene);
  const table = frame(scene, {
    name: `no-honor room-${roomOf(scene)}`,
    players: scene.seats.map((_, seat) => boss(scene, seat)),
    stage: shown,
    mine: myThings(scene, withCrew),
    note: objection ? h("p", { class: "loss", role: "alert" }, scene.say(objection)) : undefined,
  });
  return h(table.tag, { ...table.props, after: roomGauge(scene).after }, ...table.children);
}

/** @param {Scene} scene */
function stage(scene) {
  const { jobs, turn, heist, chain, declared, outcome, roll } = scene.public;
  const active = scene.chooser?.active;
  const slot = slotInHand(scene);
  if (scene.beat?.picture) return show(scene, scene.beat.picture);
  if (!jobs.length && !turn.round) return agendas(scene);
  if (!turn.round) return draft(scene);
  if (slot !== null && active === scene.chooser?.obvious) return filling(scene, slot);
  if (active && ANSWERING[active.kind] && !reactions(scene).includes(active))
    return ANSWERING[active.kind](scene, active);
  if (scene.prompts("rest_draw").length) return resting(scene);
  if (scene.public.offers.length) return offers(scene);
  if (chain.length) return reacting(scene);
  if (roll && isNews(scene, "roll") && !isNews(scene, "effect")) return spotlight(scene, roll);
  if (declared.length) return ordering(scene);
  if (heist?.phase === "complications") return reacting(scene);
  if (heist?.phase === "truth") return momentOfTruth(scene);
  if (outcome && heist?.phase === "aftermath") return split(scene, outcome);
  if (heist)
    return heist.allies.some(({ answer }) => answer !== "lapsed") ? bargaining(scene) : plan(scene);
  // A replay that has been stepped to a heist's end plays no show.
  if (outcome && !scene.session && isNews(scene, "success", "betrayal", "failure"))
    return split(scene, outcome);
  scene.drawn.add("city");
  return city(scene);
}

/** Whether the latest move had an event of one of these kinds. @param {Scene} scene @param {...string} kinds */
const isNews = ({ log }, ...kinds) =>
  log.some(({ seq, kind }) => seq === log.at(-1)?.seq && kinds.includes(kind));

/** @param {Scene} scene @param {Picture} picture */
function show(scene, picture) {
  if (picture.attempt) return attempting(scene, picture.attempt);
  if (picture.turned) return reveal(scene, picture.turned, picture.takes);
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
    `${plural(coins, "Coin")}, ${plural(cards, "Scheme")} in hand and ${plural(deeds.betrayals, "Betrayal")} played.`,
    acting && `It is their turn, with ${plural(turn.actions, "action")} left.`,
    ...[...crew.map(({ card }) => card), ...treasures].map((key) => `· ${scene.cards[key].name}`),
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
    betrayals > 0 && h("span", { class: "daggers" }, DAGGER),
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
