/** Character sheets, and the ready-made thieves. @import { Scene, Thief } from "./types.js" */

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { listed, plural } from "../../core/text.js";
import { capital, marker, pip, ratingRow, slip, thiefName } from "./cards.js";
import { STATS } from "./icons.js";

/** The characteristics, and what each is good for. @type {Record<string, string>} */
const USES = {
  danger: "fight, flee",
  magic: "cast, resist",
  persuasion: "charm, lie",
  stealth: "sneak, steal",
};
const RATED = Object.keys(USES);

/** Every seat, the viewer's first. @param {Scene} scene */
export function sheets(scene) {
  const seats = scene.seats
    .map((_, seat) => seat)
    .sort((a, b) => +(b === scene.seat) - +(a === scene.seat));
  return h(
    "section",
    { key: "sheets", class: "sheets", "aria-label": "Character sheets" },
    seats.map((seat) => player(scene, seat)),
  );
}

/** @param {Scene} scene @param {number} seat */
function player(scene, seat) {
  const thieves = scene.public.thieves.filter((thief) => thief.seat === seat);
  const names = listed(thieves.filter((thief) => !thief.retired).map((thief) => thief.name));
  return h(
    "div",
    { key: seat, class: "player" },
    scene.plate(seat, { explain: names ? `Plays ${names}.` : "Has no thief at present." }),
    thieves.map((thief) =>
      thief.retired
        ? h("p", { key: thief.id, class: "muted" }, h("s", {}, thief.name), " is retired.")
        : sheet(scene, thief),
    ),
  );
}

/** @param {Scene} scene @param {Thief} thief */
function sheet(scene, thief) {
  const { thieves } = scene.public;
  const trust = Object.entries(thief.trust).filter(([id]) => !thieves[+id].retired);
  const points = thief.bond_points ? [`${plural(thief.bond_points, "point")} to spend`] : [];
  /** @type {[string, string[]][]} */
  const rows = [
    ["+1 card", thief.bonuses.map((key) => scene.cards[key].name)],
    ["Tokens", thief.tokens],
    ["Spells", thief.spells.map((spell) => spell.school)],
    ["Trusts", trust.map(([id, rating]) => `${thieves[+id].name} ${rating}`)],
    ["Bonds", [...thief.bonds.map((bond) => `${bond.name} ${bond.rating}`), ...points]],
  ];
  const rating = (/** @type {[string, number]} */ [stat, value]) =>
    h(
      "li",
      { class: !RATED.includes(stat) && value > 0 && "loss" },
      h("b", {}, icon(STATS[stat]), scene.tally(`${thief.id}.${stat}`, value)),
      capital(stat),
    );
  return h(
    "div",
    { key: thief.id, class: "character" },
    h("h3", {}, marker(thief), thiefName(thief)),
    thief.look && h("p", { class: "muted" }, h("i", {}, thief.look)),
    h(
      "ul",
      { class: "stats" },
      Object.entries({ ...thief.ratings, harm: thief.harm, curse: thief.curse }).map(rating),
    ),
    h(
      "dl",
      {},
      rows.map(
        ([label, values]) =>
          values.length > 0 && [h("dt", {}, label), h("dd", {}, values.join(" · "))],
      ),
    ),
    thief.held.length > 0 &&
      h(
        "div",
        { class: "slips" },
        thief.held.map(({ card, role, flipped }) => slip(scene, card, flipped ? "flipped" : role)),
      ),
  );
}

/** @param {Scene} scene */
export function readyMade(scene) {
  const field = scene.view.prompts.find((prompt) => prompt.kind === "ready_made")?.fields[0];
  if (field?.type !== "pick") return null;
  const choice = (/** @type {string} */ code) => {
    const { flavour, facts } = scene.cards[code];
    const { name, ratings, bonuses, tokens } = facts.thief;
    /** @type {[string, number][]} */
    const rated = RATED.map((stat, n) => [stat, ratings[n]]);
    const lines = [
      name,
      flavour,
      rated.map(([stat, rating]) => `${capital(stat)} ${rating}`).join(", "),
      `+1 card: ${bonuses.join("; ")}.`,
      `Tokens: ${listed(tokens)}.`,
    ];
    return scene.piece(
      `ready:${code}`,
      { key: code, class: "ready", explain: lines.join("\n") },
      h("b", {}, pip(scene, code), " ", name),
      h("i", {}, flavour),
      ratingRow(rated),
    );
  };
  return h(
    "section",
    { key: "ready", class: "casting" },
    h("h2", {}, "Who are you tonight?"),
    h(
      "p",
      { class: "opening" },
      scene.say(scene.log.find((event) => event.story && event.kind !== "round")?.text ?? ""),
    ),
    h(
      "ul",
      { class: "uses" },
      RATED.map((stat) => h("li", {}, icon(STATS[stat]), h("b", {}, capital(stat)), USES[stat])),
    ),
    h("p", { class: "small muted" }, "A rating is how many cards you draw, so 4 is best."),
    h(
      "div",
      { class: "readies" },
      field.options.map(({ value }) => choice(value)),
    ),
  );
}
