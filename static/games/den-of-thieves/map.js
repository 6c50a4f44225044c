/** The House of Cards. @import { Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { listed } from "../../core/text.js";
import { explain, marker, pip, shortName, slip, thiefName } from "./cards.js";
import { GEM, KINDS, LAMP, STATS } from "./icons.js";

const CENTRE = 12;
const SIDE = 5;

/** @param {Scene} scene */
export function map(scene) {
  const { cells, targets, aces, deck, discards } = scene.public;
  const ace = aces.at(-1);
  const covered = cells.flatMap((cards, at) => (at === CENTRE ? [] : cards.slice(1)));
  return h(
    "section",
    { key: "map", class: "house", "aria-label": "The House of Cards" },
    h(
      "div",
      { class: "map" },
      cells.map((_, at) => space(scene, at)),
    ),
    h("h2", { class: "caption" }, "The Big Score"),
    h(
      "div",
      { class: "slips targets" },
      [...new Set([...targets, ...cells[CENTRE]])].map((code, n) =>
        slip(scene, code, ["where", "whose", "the prize"][n]),
      ),
    ),
    crew(scene),
    covered.length > 0 && [
      h("h2", { class: "caption" }, "Under other cards"),
      h(
        "div",
        { class: "slips" },
        covered.map((code) => slip(scene, code)),
      ),
    ],
    ace && [
      h("h2", { class: "caption" }, "The ace in play"),
      h("div", { class: "slips" }, slip(scene, ace)),
    ],
    h("p", { class: "small muted deck" }, `Deck ${deck} · discards ${discards}`),
  );
}

/** Whose marker is whose, and how they are faring. @param {Scene} scene */
function crew(scene) {
  const wound = (/** @type {string} */ kind, /** @type {number} */ rating) =>
    rating > 0 &&
    h(
      "span",
      { class: "loss", role: "img", "aria-label": `${kind} ${rating}` },
      icon(STATS[kind]),
      rating,
    );
  return h(
    "ul",
    { class: "crew" },
    scene.public.thieves
      .filter((thief) => !thief.retired)
      .map((thief) =>
        h(
          "li",
          { key: thief.id },
          marker(thief),
          thiefName(thief),
          wound("harm", thief.harm),
          wound("curse", thief.curse),
        ),
      ),
  );
}

/** The map at the size of an icon, with a dot wherever there is a thief. @param {Scene} scene */
export function miniature(scene) {
  const { cells, face_down, thieves } = scene.public;
  const dot = (/** @type {string[]} */ cards, /** @type {number} */ at) => {
    const thief = thieves.find((one) => one.at === at);
    const laid = cards.length > 0 || face_down.includes(at);
    return h("span", { class: [laid && "laid", thief && `met seat-${thief.seat}`] });
  };
  return h("span", { class: "miniature", "aria-hidden": true }, cells.map(dot));
}

/** @param {Scene} scene @param {number} at */
function space(scene, at) {
  const { cells, thieves, scene: staged } = scene.public;
  const here = thieves.filter((thief) => thief.at === at);
  const { look, text, face } = contents(scene, at);
  const place = `Row ${Math.floor(at / SIDE) + 1}, column ${(at % SIDE) + 1}.`;
  const who = here.length ? `Here: ${listed(here.map((thief) => thief.name))}.` : "";
  const open = scene.chooser?.target(`space:${at}`);
  // Tab passes over spaces with nothing to read or to choose, which are most of the map.
  const blank = !cells[at].length && !here.length && !open;
  return scene.piece(
    `space:${at}`,
    {
      class: ["space", look, staged?.at === at && "lit"],
      explain: `${text}\n${place} ${who}`,
      tabindex: blank ? -1 : null,
    },
    face,
    open && h("span", { class: "go" }, "Go"),
    h("span", { class: "markers" }, here.map(marker)),
  );
}

/** @param {Scene} scene @param {number} at */
function contents(scene, at) {
  const { cells, face_down, round, opens } = scene.public;
  const cards = cells[at];
  if (at === CENTRE) {
    const shut = round < opens;
    return {
      look: "centre",
      text: `The Big Score\nA scene here is the heist.${shut ? ` By a house rule it opens in round ${opens}.` : ""}`,
      face: [icon(shut ? ICONS.lock : GEM), h("b", {}, "Big Score"), shut && `round ${opens}`],
    };
  }
  const hidden = face_down.includes(at);
  if (!cards.length && hidden)
    return {
      look: "down",
      text: "A face-down card\nNobody knows what it is until a thief gets there.",
      face: icon(LAMP),
    };
  if (!cards.length)
    return {
      look: "waste",
      text: "Wasteland\nA thief who goes there draws a new card for it.",
      face: null,
    };
  const [top, ...rest] = cards;
  const beneath = [
    ...rest.map((code) => scene.cards[code].name),
    ...(hidden ? ["a face-down card"] : []),
  ];
  return {
    look: ["up", beneath.length > 0 && "stacked"].filter(Boolean).join(" "),
    text: explain(scene, top) + (beneath.length ? `\nAlso here: ${listed(beneath)}.` : ""),
    face: h(
      "span",
      { key: top, class: "face turns-over" },
      h("span", { class: "corner" }, pip(scene, top), beneath.length > 0 && `+${beneath.length}`),
      h("span", { class: "title" }, shortName(scene, top)),
      icon(KINDS[scene.cards[top].facts.kinds[0]], "kind"),
    ),
  };
}
