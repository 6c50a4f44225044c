/** Before the first turn: Hidden Agendas, and the draft. @import { Scene } from "../types.js" */

import { h } from "../../../core/dom.js";
import { ICONS, icon } from "../../../core/icons.js";
import { withTerms } from "../../../core/terms.js";
import { t, tc } from "../../../core/words.js";
import { closeUp } from "../../../kit/card.js";
import { snug } from "../../../kit/snug.js";
import { GOAL } from "../lookups.js";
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
      h("h2", {}, t("Each boss keeps two Hidden Agendas")),
      h("p", {}, GOAL),
    );
  const { agendas: keys, sealed } = scene.private;
  const dealt = (/** @type {string} */ key, /** @type {number} */ place) => {
    const ref = `agenda:${place}`;
    const kept = sealed.includes(ref);
    const look = ["in-full", sealed.length > 0 && !kept && "idle"];
    // Translators: a tag on a Hidden Agenda that you chose to keep.
    return design(
      scene,
      key,
      { ref, class: look },
      kept && pin("owner", icon(ICONS.lock), tc("agenda", "Kept")),
    );
  };
  return [
    h("p", { class: "goal" }, withTerms(GOAL)),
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
function needs(scene) {
  const need = (/** @type {string} */ key) => h("p", {}, thumb(scene, key), ways(scene, key));
  const column = (/** @type {Scene["public"]["jobs"][0]} */ { card, defenses }) => {
    // Translators: a short heading over the skills that it takes to rob this place.
    const heading = t("The {objective} needs", { objective: scene.cards[card].name });
    return h("section", {}, h("h3", {}, snug(heading)), defenses.map(need));
  };
  const legend = SKILLS.map(({ name, symbol }) => h("b", {}, symbol, " ", name));
  return h("div", { class: "needs" }, scene.public.jobs.map(column), h("footer", {}, legend));
}
