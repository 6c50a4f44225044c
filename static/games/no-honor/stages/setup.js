/** Before the first turn: Hidden Agendas, and the draft. @import { Scene } from "../types.js" */

import { h } from "../../../core/dom.js";
import { ICONS, icon } from "../../../core/icons.js";
import { closeUp } from "../../../kit/card.js";
import { design, locate, memberFace, pin, thumb, ways } from "../pieces/cards.js";
import { gallery, SHAPES } from "../pieces/gallery.js";
import { job } from "../pieces/jobs.js";
import { roomOf } from "../pieces/room.js";
import { SEAL, SKILLS } from "../pieces/symbols.js";
import { lastChosen } from "../pieces/things.js";
import { forHire } from "./city.js";

/** @param {Scene} scene */
export function agendas(scene) {
  if (!scene.private)
    return h(
      "div",
      { class: "proclamation" },
      SEAL,
      h("h2", {}, "Each boss keeps two Hidden Agendas"),
      h("p", {}, "Then the jobs are laid out, and the crews are drafted."),
    );
  const { agendas: keys, sealed } = scene.private;
  const dealt = (/** @type {string} */ key, /** @type {number} */ place) => {
    const ref = `agenda:${place}`;
    const kept = sealed.includes(ref);
    const look = ["in-full", sealed.length > 0 && !kept && "idle"];
    return design(scene, key, { ref, class: look }, kept && pin("owner", icon(ICONS.lock), "Kept"));
  };
  return [
    h("h2", {}, "Hidden Agendas: secret bonuses for the end"),
    scene.secret(gallery(scene, "agendas", keys.map(dealt), SHAPES.page)),
  ];
}

/** @param {Scene} scene */
export function draft(scene) {
  const [prompt] = scene.prompts("draft");
  const chosen = prompt && locate(scene, lastChosen(scene, prompt)?.value ?? "");
  const look = chosen && closeUp(memberFace(scene, chosen.member));
  const pool = gallery(scene, "draft", forHire(scene, prompt?.subject === "1"));
  if (roomOf(scene) !== "roomy") return [h("div", { class: "look" }, look ?? needs(scene)), pool];
  const jobs = scene.public.jobs.map((_, place) => job(scene, place));
  return [h("div", { class: "jobs" }, jobs), pool, look];
}

/** What the jobs ask for, in brief. @param {Scene} scene */
const needs = (scene) =>
  h(
    "div",
    { class: "needs" },
    h(
      "p",
      {},
      SKILLS.map(({ name, symbol }) => h("b", {}, symbol, " ", name)),
    ),
    h("h2", {}, "The jobs' Defenses ask for"),
    scene.public.jobs.map(({ defenses }) =>
      h(
        "p",
        {},
        defenses.map((key) => h("span", { class: "goods" }, thumb(scene, key), ways(scene, key))),
      ),
    ),
  );
