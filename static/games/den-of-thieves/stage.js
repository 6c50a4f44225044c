/** The scene in play: who is in it, its trouble, the latest draws and the moves. @import { Scene, Staged } from "./types.js" */

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { listed } from "../../core/text.js";
import { slip, THEMES } from "./cards.js";
import { draw, WOUNDS } from "./draws.js";
import { STATS, SUITS } from "./icons.js";

/** The moves that change things, and what each is for. @type {Record<string, string>} */
const DEEDS = { conceal: "sneak", danger: "dare", manipulate: "charm", spell: "cast" };
const STUDIES = ["case", "size_up", "eyeball", "sight"];
const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** @param {Scene} scene @param {Staged} staged */
export function stage(scene, staged) {
  const { cast, out, obstacle } = staged;
  const offered = scene.view.prompts.find(({ kind }) => kind === "move");
  const thief = cast
    .map((id) => scene.public.thieves[id])
    .find((one) => offered && one.seat === scene.seat && !out.includes(one.id));
  // The story has every draw, so while there are moves to show the first must do.
  const draws = thief ? staged.draws.slice(0, 1) : staged.draws;
  const tile = (/** @type {string} */ move) => thief && moveTile(scene, thief, move, obstacle);
  return h(
    "section",
    { key: "stage", class: "stage", "aria-label": "The scene" },
    scene.seat !== null && staged.dealer === scene.seat && dealersBrief(staged),
    draws.map((one, index) => draw(scene, one, index)),
    trouble(scene, staged),
    thief && h("div", { class: "moves" }, [...Object.keys(DEEDS), ...STUDIES].map(tile)),
    freeActions(scene, thief ? WOUNDS.map(tile) : []),
    !thief && !draws.length && setting(scene, staged),
  );
}

/** @param {Staged} staged */
const dealersBrief = ({ brief, framed }) =>
  h(
    "details",
    { class: "brief", open: !framed },
    h("summary", {}, "Your brief as dealer"),
    brief.map((line) => h("p", {}, line)),
  );

/** The cards and the people that a scene is made of. @param {Scene} scene @param {Staged} staged */
function setting(scene, { at, heist, cast, out, dealer, antagonist }) {
  const who = (/** @type {number | null} */ seat) =>
    seat === null ? "the house" : `{seat:${seat}}`;
  const names = cast.map(
    (id) => scene.public.thieves[id].name + (out.includes(id) ? " (out)" : ""),
  );
  const keepers =
    dealer === antagonist
      ? `Dealt by ${who(dealer)}${dealer === null ? ", which only follows tables" : ""}.`
      : `Dealer: ${who(dealer)}. Antagonist: ${who(antagonist)}.`;
  return h(
    "div",
    { class: "slips setting" },
    !heist && scene.public.cells[at].map((code) => slip(scene, code)),
    h("p", { class: "muted" }, `With ${listed(names)}. `, scene.say(keepers)),
  );
}

/** @param {Scene} scene @param {Staged} staged */
function trouble(scene, { obstacle, heist, overcome, setbacks }) {
  if (!obstacle) return null;
  const ways = EITHER.format(obstacle.moves.map((move) => scene.cards[move].name));
  const justTold = scene.log.at(-1)?.kind === "trouble";
  const theme = (/** @type {string} */ suit) => [
    " ",
    h("span", { class: "theme" }, icon(SUITS[suit]), ` ${THEMES[suit]}`),
  ];
  return h(
    "div",
    { class: "trouble" },
    h(
      "h3",
      {},
      heist ? `Heist, part ${overcome + 1} of 3` : "Trouble",
      setbacks > 0 &&
        h("span", { class: "loss" }, `Setback ${setbacks} of ${scene.public.most_setbacks}`),
    ),
    !justTold && h("p", { class: "premise" }, obstacle.text),
    h(
      "p",
      {},
      h("b", {}, ways),
      " can overcome it.",
      obstacle.involves.length > 0 && [" It involves", obstacle.involves.map(theme)],
    ),
  );
}

/** @param {Scene} scene @param {import("./types.js").Thief} thief @param {string} move @param {Staged["obstacle"]} obstacle */
function moveTile(scene, thief, move, obstacle) {
  const { name, facts } = scene.cards[move];
  const explain = scene.about(move);
  if (WOUNDS.includes(move))
    return scene.piece(`move:${move}`, { key: move, class: "deed", explain }, name);
  const fits = obstacle?.moves.includes(move);
  const size = thief.ratings[facts.draws];
  return scene.piece(
    `move:${move}`,
    { class: ["move", fits && "fits"], explain },
    h("b", {}, name),
    h("span", {}, icon(STATS[facts.draws]), ` draw ${size}`),
    move in DEEDS && h("i", {}, DEEDS[move], fits && " · fits"),
  );
}

/** The free actions that the rules want shown on the table, and not in the dock.
 * @param {Scene} scene @param {import("../../core/dom.js").Child[]} more */
export function freeActions(scene, more = []) {
  const deeds = scene.view.prompts
    .filter((prompt) => prompt.ref?.startsWith("do:"))
    .map(({ ref, label, hint }) =>
      scene.piece(ref, { key: ref, class: "deed", explain: `${label}\n${hint}` }, label),
    );
  return deeds.length + more.length > 0 && h("div", { key: "free", class: "deeds" }, deeds, more);
}
