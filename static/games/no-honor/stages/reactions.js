/**
 * Complications and counters: what has been played, what is still to come, and what this seat
 * could do about it.
 * @import { Child, Props } from "../../../core/dom.js"
 * @import { GameEvent, Prompt } from "../../../core/types.js"
 * @import { Scene, Spotlight, Use } from "../types.js"
 * @import { PlayView } from "../wire.js"
 */

import { h } from "../../../core/dom.js";
import { ICONS, icon } from "../../../core/icons.js";
import { signed } from "../../../core/text.js";
import { t, tc } from "../../../core/words.js";
import { card } from "../../../kit/card.js";
import { stamp } from "../../../kit/pieces.js";
import { snug } from "../../../kit/snug.js";
import { tableChip } from "../lookups.js";
import {
  character,
  design,
  faceOf,
  largeCard,
  locate,
  pin,
  thumb,
  unseen,
} from "../pieces/cards.js";
import { gallery, SHAPES } from "../pieces/gallery.js";
import { banner, die, endsTheGame } from "../pieces/jobs.js";
import { heistOf, posts, slotOf } from "../pieces/posts.js";
import { isUpright, roomOf } from "../pieces/room.js";
import { CROSS, SKILLS } from "../pieces/symbols.js";
import { claim, lastChosen, pickOf, thing } from "../pieces/things.js";
import { terms } from "./bargaining.js";
import { cardOf, choosing, PLAYS, playing } from "./choosing.js";

/** What this seat can play in the open window. @param {Scene} scene */
export const reactions = (scene) =>
  scene.prompts(...PLAYS).filter(() => scene.prompts("pass").length);

/** @param {Scene} scene */
export function reacting(scene) {
  const active = reactions(scene).find((prompt) => prompt === scene.chooser?.active);
  claim(scene, ...PLAYS, "wait", ...(active ? ["pass"] : []));
  if (active && pickOf(active) && !isAimedAtTheHeist(scene, active)) return choosing(scene, active);
  const latest = scene.public.chain.at(-1);
  const aside = active ? playing(scene, active, skillsToName(scene, active)) : tray(scene);
  if (latest) return h("div", { class: "split" }, counterable(scene, latest), aside);
  const { job, party } = heistOf(scene);
  const story = soFar(scene);
  return [
    banner(scene, job, roomOf(scene) !== "roomy" && story),
    h(
      "div",
      { class: "split" },
      posts(scene, { propsOf: active && aimingAt(scene, active) }),
      aside ?? declaration(scene) ?? (party.length > 1 && terms(scene)),
    ),
    roomOf(scene) === "roomy" && story,
  ];
}

/** @param {Scene} scene */
function declaration(scene) {
  const declared = scene.private?.declared;
  // Translators: the play is a card's name, and perhaps its target.
  const words = t("You have declared {play}. Nobody knows until all have answered.", {
    play: declared,
  });
  return declared
    ? h("p", { class: "declaration" }, icon(ICONS.lock), " ", scene.say(words))
    : null;
}

/** Each card and ability that can be used now, with what it would do. @param {Scene} scene */
function tray(scene) {
  const slip = (/** @type {Prompt} */ prompt) =>
    card(
      scene,
      {
        ...faceOf(scene, cardOf(prompt), /** @type {Use} */ (prompt.kind)),
        text: scene.say(prompt.hint),
      },
      { key: prompt.id, ref: prompt.ref, class: "slip", ...starting(scene, prompt) },
    );
  const slips = reactions(scene).map(slip);
  if (!slips.length) return null;
  const wait = (/** @type {Prompt} */ prompt) =>
    scene.offer(
      prompt,
      { class: "chip", "aria-label": prompt.label },
      icon(ICONS.hourglass),
      // Translators: a small button: see what the others play first. 8 letters.
      snug(tc("chip", "Wait")),
    );
  return h(
    "div",
    { class: "tray" },
    scene.secret(gallery(scene, "tray", slips, SHAPES.slip)),
    h(
      "div",
      { class: "chips" },
      scene.prompts("wait").map(wait),
      isUpright(scene) && tableChip(scene),
    ),
  );
}

/** A card's two halves share a ref, so each slip starts its own prompt. @param {Scene} scene @param {Prompt} prompt */
function starting(scene, prompt) {
  const { onclick, "data-kind": kind } = scene.offer(prompt).props;
  return { onclick, "data-use": kind };
}

/** The piece that an option points at, without the skill that it names. @param {{ ref?: string | null }} option */
const pieceOf = ({ ref }) => ref?.split("/")[0];

/** @param {Scene} scene @param {Prompt} prompt */
const isAimedAtTheHeist = (scene, prompt) =>
  !scene.public.chain.length &&
  pickOf(prompt)?.options.every((option) => slotOf(scene, `${pieceOf(option)}`) >= 0);

/** A piece with several skills to name stands for the one that is chosen, or else for its first.
 * @param {Scene} scene @param {Prompt} prompt @returns {(ref: string) => Props} */
const aimingAt = (scene, prompt) => (ref) => {
  const options = pickOf(prompt)?.options.filter((option) => pieceOf(option) === ref) ?? [];
  const chosen = lastChosen(scene, prompt);
  return { ref: (chosen && options.includes(chosen) ? chosen : options[0])?.ref ?? null };
};

/** @param {Scene} scene @param {Prompt} prompt */
function skillsToName(scene, prompt) {
  scene.drawn.add("answers");
  const chosen = lastChosen(scene, prompt);
  if (!chosen?.ref?.includes("/")) return null;
  const named = (/** @type {(typeof SKILLS)[0]} */ { key, name, symbol }) => {
    const ref = `${pieceOf(chosen)}/${key}`;
    return scene.chooser?.target(ref) && scene.piece(ref, { class: "chip" }, symbol, snug(name));
  };
  return h("div", { class: "chips" }, SKILLS.map(named));
}

/** @param {Scene} scene @param {PlayView} play */
function counterable(scene, { seat, card: key, use, aimed }) {
  const { chain, declared } = scene.public;
  const against = chain.at(-2);
  const waiting = (/** @type {PlayView} */ one) => playMark(scene, one.seat, one.card);
  const story = soFar(scene);
  return h(
    "div",
    { class: "counterable" },
    spotlight(scene, { seat, card: key, use, target: aimed }, against),
    (story || declared.length > 0) &&
      h(
        "div",
        { class: "order" },
        // Translators: a label for the cards that have been played.
        story && [h("small", {}, t("So far")), story],
        declared.length > 0 && [
          // Translators: a label for the cards that are still to take effect.
          h("small", {}, tc("plays", "Next")),
          h("span", { class: "plays" }, declared.map(waiting)),
        ],
      ),
  );
}

/** @param {Scene} scene @param {Spotlight} shown @param {PlayView} [against] The play that it counters. */
export function spotlight(scene, { seat, card: key, use, target, faces, verdict, fate }, against) {
  const victim = against
    ? design(scene, against.card, { use: against.use }, pin("owner", scene.token(against.seat)))
    : target && targetOf(scene, target, fate);
  return h(
    "div",
    { key: `${seat}.${key}`, class: "spotlight" },
    seat !== undefined &&
      h(
        "h2",
        {},
        scene.token(seat),
        h("span", {}, scene.say(headline(seat, use, against))),
        faces && h("span", { class: "dice" }, faces.map(die)),
      ),
    h(
      "div",
      { class: "played", "data-place": "played" },
      largeCard(scene, key, use),
      verdict && stamp(verdict),
    ),
    victim &&
      // Translators: between a played card and its target, like “aimed at”. 10 letters.
      h("div", { class: "victim" }, h("small", {}, against ? t("to stop") : t("aimed at")), victim),
  );
}

/** @param {number} seat @param {Use} [use] @param {PlayView} [against] */
function headline(seat, use, against) {
  const player = `{seat:${seat}}`;
  // Translators: a heading over the card that is played, like “{player} plays”.
  if (against) return t("{player} counters", { player });
  if (use === "no_honor") return t("{player} plays with No Honor", { player });
  if (use === "ability") return t("{player} uses an ability", { player });
  return use === "play" ? t("{player} plays", { player }) : player;
}

/** @param {Scene} scene @param {import("../wire.js").Aim} aim @param {Spotlight["fate"]} fate */
function targetOf(scene, { ref, card: key, skill }, fate) {
  const piece = `${pieceOf({ ref })}`;
  const slot = skill ? slotOf(scene, piece) : -1;
  const propsOf = (/** @type {string} */ one) => ({ ref: null, class: one === piece && "aimed" });
  if (slot >= 0) return posts(scene, { only: slot, propsOf });
  const found = piece.startsWith("member:") && locate(scene, piece.slice("member:".length));
  if (found) return character(scene, found.member, { owner: found.owner, fate, ref: null });
  return key ? design(scene, key) : thing(scene, ref);
}

/** @param {Scene} scene @param {number} seat @param {string} key @param {...Child} result */
const playMark = (scene, seat, key, ...result) =>
  h(
    "span",
    { class: "play-mark" },
    scene.token(seat),
    unseen(scene.seats[seat].name),
    thumb(scene, key),
    result,
  );

/** What the last few plays of this heist came to. They stay, since a window leaves no time for a show.
 * @param {Scene} scene */
function soFar(scene) {
  const began = scene.log.findLastIndex(({ kind }) => ["solo_heist", "joint_heist"].includes(kind));
  const result = (/** @type {GameEvent} */ event) => {
    const { kind, form, seat, card: key, target, by, cause } = event;
    if (!event.message) return [];
    if (form === "shift") {
      const { symbol } = SKILLS[SKILLS.findIndex((one) => one.key === target.skill)];
      return playMark(scene, seat, key, signed(by), symbol);
    }
    if (["countered", "fizzle", "too_late"].includes(kind))
      // Translators: read aloud after the name of a card that had no effect.
      return playMark(scene, seat, key, CROSS, unseen(t("stopped")));
    if (kind === "effect") return playMark(scene, seat, key);
    return cause?.rule === "card" && event.member ? playMark(scene, cause.seat, cause.card) : [];
  };
  const { heist, declared } = scene.public;
  if (heist?.phase !== "complications") return false;
  const results = scene.log.slice(began + 1).flatMap(result);
  const crowded = declared.length > 0 || endsTheGame(scene, heist.job);
  const most = roomOf(scene) === "roomy" ? 5 : crowded ? 1 : 2;
  return results.length > 0 && h("span", { class: "plays" }, results.slice(-most));
}

/** The player whose turn it is settles a tie. @param {Scene} scene */
export function ordering(scene) {
  const declared = (/** @type {PlayView} */ { seat, card: key, use, aim }) =>
    card(
      scene,
      {
        ...faceOf(scene, key, use),
        text: [faceOf(scene, key, use).text, aim && h("b", { class: "aim" }, scene.say(aim))],
      },
      { key: seat, ref: `declared:${seat}`, class: "slip" },
      pin("owner", scene.token(seat), unseen(scene.seats[seat].name)),
    );
  scene.drawn.add("answers");
  return [
    // Translators: the poorer player's card takes effect first.
    h("h2", {}, t("Declared together: the poorer goes first")),
    gallery(scene, "declared", scene.public.declared.map(declared), SHAPES.slip),
  ];
}
