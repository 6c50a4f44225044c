/**
 * A choice that has been started: the card or the action, large, and whatever it can be aimed at.
 * @import { Child } from "../../../core/dom.js"
 * @import { Prompt } from "../../../core/types.js"
 * @import { Scene, Use } from "../types.js"
 */

import { h } from "../../../core/dom.js";
import { withTerms } from "../../../core/terms.js";
import { t } from "../../../core/words.js";
import { answerTo } from "../../../kit/answers.js";
import { closeUp } from "../../../kit/card.js";
import { snug } from "../../../kit/snug.js";
import { character, design, largeCard, locate, memberFace } from "../pieces/cards.js";
import { gallery, SHAPES } from "../pieces/gallery.js";
import { banner, cardAt, defenses, die, failureTable } from "../pieces/jobs.js";
import { BROKEN_SEAL, DIE } from "../pieces/symbols.js";
import { claim, lastChosen, pickOf, thing, thingsOf } from "../pieces/things.js";
import { CHORES } from "./city.js";

export const PLAYS = ["play", "no_honor", "ability"];

/** The card of a prompt to play or use one. @param {Prompt} prompt */
export const cardOf = ({ subject }) => subject.split(".")[0];

/** @param {Scene} scene @param {Prompt} prompt */
export function choosing(scene, prompt) {
  const field = pickOf(prompt);
  const options = thingsOf(scene, field);
  const numbers = prompt.fields.filter(({ type }) => type === "number");
  claim(scene, "rest_draw", "rest_only");
  scene.drawn.add("answers");
  // The newest discards are the ones that a player has in mind.
  if (field?.options[0].ref?.startsWith("discard:")) options.reverse();
  return h(
    "div",
    { key: prompt.kind, class: ["choosing", !options.length && "alone"] },
    subject(scene, prompt),
    options.length > 0 && [
      field?.label && prompt.kind === "recruit" && h("h2", {}, scene.say(field.label)),
      gallery(
        scene,
        "options",
        options,
        field?.options[0].ref?.startsWith("member:") ? SHAPES.tile : SHAPES.card,
      ),
    ],
    numbers.map((number) => answerTo(scene, prompt, number)),
  );
}

/** @param {Scene} scene @param {Prompt} prompt */
function subject(scene, prompt) {
  if (PLAYS.includes(prompt.kind)) return playing(scene, prompt);
  const last = lastChosen(scene, prompt)?.ref ?? "";
  const [pile, name] = (prompt.kind === "recruit" ? `${prompt.ref}` : last).split(":");
  const found = pile === "member" && locate(scene, name);
  if (found) return h("div", { class: "look" }, closeUp(memberFace(scene, found.member)));
  if (pile === "hand")
    return h("div", { class: "look" }, largeCard(scene, `${scene.private?.hand[+name]}`));
  return h(
    "div",
    { class: "look deed" },
    CHORES[prompt.kind]?.[0],
    h("h2", {}, scene.say(prompt.label)),
    h("p", {}, withTerms(scene.say(prompt.hint))),
  );
}

/** The card that is being played, what it would do, and its other half.
 * @param {Scene} scene @param {Prompt} prompt @param {...Child} more */
export function playing(scene, prompt, ...more) {
  const chosen = lastChosen(scene, prompt);
  const aim = chosen && h("b", { class: "aim" }, scene.say(chosen.hint || chosen.label));
  const halves = scene
    .prompts(...PLAYS)
    .filter((other) => other !== prompt && other.ref === prompt.ref);
  const text = [scene.say(prompt.hint), aim];
  return h(
    "div",
    { class: "look" },
    largeCard(scene, cardOf(prompt), /** @type {Use} */ (prompt.kind), text),
    halves.map((half) =>
      scene.offer(
        half,
        { class: "half" },
        // Translators: a small button that picks a card's No Honor effect, or else its “Usual effect”.
        half.kind === "no_honor" ? [BROKEN_SEAL, snug(t("Use No Honor"))] : snug(t("Usual effect")),
      ),
    ),
    more,
  );
}

/** A job, before a heist on it is planned. @param {Scene} scene @param {Prompt} prompt */
export function casing(scene, prompt) {
  const place = prompt.subject === "jail" ? null : Number(prompt.subject);
  const { jail, jailor } = scene.public;
  const prisoners = [design(scene, jailor), ...jail.map((member) => character(scene, member))];
  return h(
    "div",
    { class: "casing" },
    banner(scene, place),
    place === null ? gallery(scene, "jail", prisoners) : defenses(scene, place),
    failureTable(scene, cardAt(scene, place)),
  );
}

/** @param {Scene} scene */
export function resting(scene) {
  const choices = scene.prompts("rest_draw", "rest_discard", "rest_only");
  const hand = scene.private?.hand.map((_, place) => thing(scene, `hand:${place}`)) ?? [];
  return [
    h("h2", {}, t("Your crew is rested. This is your hand.")),
    gallery(scene, "hand", hand),
    h(
      "div",
      { class: "buttons" },
      choices.map((prompt) => scene.offer(prompt)),
    ),
  ];
}

/** @param {Scene} scene @param {Prompt} prompt */
export function pickingADie(scene, prompt) {
  const { card, faces } = /** @type {import("../wire.js").RollView} */ (scene.public.roll);
  // The amounts come lowest first, and so do the faces in `DIE`.
  const order = Object.keys(DIE);
  const rising = faces.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
  const amounts = (pickOf(prompt)?.options ?? []).map(({ ref, label }, n) =>
    scene.piece(ref ?? null, { class: "button" }, die(rising[n], n), scene.say(label)),
  );
  scene.drawn.add("answers");
  return [
    h("div", { class: "look" }, largeCard(scene, card, undefined, scene.say(prompt.hint))),
    h("div", { class: "buttons" }, amounts),
  ];
}
