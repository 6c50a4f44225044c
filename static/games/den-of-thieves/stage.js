/** The scene in play: who is in it, its trouble, the latest draws and the moves. @import { Draw, Scene, Staged } from "./types.js" */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { listed, plural } from "../../core/text.js";
import { pip, slip, thiefName } from "./cards.js";
import { STATS } from "./icons.js";

const MOVES = [
  "conceal",
  "danger",
  "manipulate",
  "spell",
  "case",
  "size_up",
  "eyeball",
  "sight",
  "harm",
  "curse",
];
const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });
const WOUNDS = ["harm", "curse"];

/** @type {Record<string, string>} */
const INVOLVES = {
  gold: "money",
  hearts: "love or friendship",
  leaves: "violence",
  tongues: "secrets",
};

/** @type {Record<string, [verdict: string, why: string]>} */
const WORTH = {
  low: ["nothing", "2 to 6 is worth nothing."],
  high: ["answer", "7 to 10 is an answer."],
  face: ["maybe", "A face card is an answer if its suit comes into the story."],
  ace: ["maybe", "An ace is an answer if it is put into play."],
};

/** @param {Scene} scene @param {Staged} staged */
export function stage(scene, staged) {
  // While a trouble waits for this player's move, the helpers' draws make room for the moves.
  const facing =
    staged.obstacle && scene.view.prompts.some(({ kind, awaited }) => kind === "move" && awaited);
  const draws = facing ? staged.draws.slice(0, 1) : staged.draws;
  return h(
    "section",
    { key: "stage", class: "stage", "aria-label": "The scene" },
    scene.seat !== null && staged.dealer === scene.seat && dealersBrief(staged),
    draws.map((one, index) => draw(scene, one, index)),
    trouble(scene, staged),
    moves(scene, staged),
    freeActions(scene),
    !staged.heist &&
      h(
        "div",
        { class: "slips" },
        scene.public.cells[staged.at].map((code) => slip(scene, code)),
      ),
    roles(scene, staged),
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

/** @param {Scene} scene @param {Staged} staged */
function roles(scene, { cast, out, dealer, antagonist }) {
  const who = (/** @type {number | null} */ seat) =>
    seat === null ? "the house" : `{seat:${seat}}`;
  const names = cast.map(
    (id) => scene.public.thieves[id].name + (out.includes(id) ? " (out)" : ""),
  );
  const keepers =
    dealer === antagonist
      ? `Dealer and antagonist: ${who(dealer)}.`
      : `Dealer: ${who(dealer)}. Antagonist: ${who(antagonist)}.`;
  return h(
    "p",
    { class: "roles small muted" },
    `In the scene: ${listed(names)}. `,
    scene.say(keepers),
    dealer === null && " It follows tables, and does not read your story.",
  );
}

/** @param {Scene} scene @param {Staged} staged */
function trouble(scene, { obstacle, heist, overcome, setbacks, draws }) {
  if (!obstacle) return null;
  const ways = EITHER.format(obstacle.moves.map((move) => scene.cards[move].name));
  const involves = obstacle.involves.map((suit) => INVOLVES[suit]).join(", and ");
  return h(
    "p",
    { class: "trouble" },
    h("strong", {}, heist ? `The heist, part ${overcome + 1} of 3. ` : "Trouble. "),
    draws.length > 0 && `${obstacle.text} `,
    `Try ${ways}.`,
    involves && ` It involves ${involves}.`,
    setbacks > 0 && ` ${plural(setbacks, "setback")} so far.`,
  );
}

/** @param {Scene} scene @param {Draw} one @param {number} index */
function draw(scene, one, index) {
  const wound = WOUNDS.includes(one.move);
  const card = (/** @type {string} */ code, /** @type {number} */ order) => {
    const [verdict, why] =
      WORTH[one.counted.includes(code) ? "high" : scene.cards[code].facts.band];
    const text = wound
      ? scene.cards[one.move].text
      : one.counted.includes(code)
        ? "A maybe that was claimed."
        : why;
    return scene.piece(
      null,
      {
        key: code,
        class: ["drawn turns-over", verdict === "answer" ? "sure" : verdict],
        vars: { order },
        explain: `${scene.cards[code].name}\n${text}`,
      },
      pip(scene, code),
      h("span", {}, verdict),
    );
  };
  const ask = (/** @type {Draw["asks"][0]} */ { text, settled }) =>
    h(
      "li",
      { class: settled === null ? "muted" : settled ? "gain" : "loss" },
      settled !== null &&
        h(
          "span",
          { role: "img", "aria-label": settled ? "Answered:" : "Unanswered:" },
          icon(settled ? ICONS.check : ICONS.close),
        ),
      text,
    );
  const count = one.cards.length
    ? plural(one.answers, wound ? "ill answer" : "answer")
    : `draws ${one.size}`;
  return h(
    "div",
    { key: `${index}.${one.thief}.${one.move}`, class: "draw" },
    h(
      "h3",
      {},
      thiefName(scene.public.thieves[one.thief]),
      ` · ${scene.cards[one.move].name}`,
      one.ally && ` from ${one.ally}`,
      ` · ${count}`,
    ),
    h("div", { class: "hand" }, one.cards.map(card)),
    h("ul", {}, one.asks.map(ask)),
  );
}

/** @param {Scene} scene @param {Staged} staged */
function moves(scene, { cast, out, obstacle }) {
  const thief = cast
    .map((id) => scene.public.thieves[id])
    .find((one) => one.seat === scene.seat && !out.includes(one.id));
  if (!thief || !scene.view.prompts.some((prompt) => prompt.kind === "move")) return null;
  const tile = (/** @type {string} */ move) => {
    const { name, facts } = scene.cards[move];
    const fits = obstacle?.moves.includes(move);
    const size = thief.ratings[facts.draws] ?? (move === "harm" ? thief.harm : thief.curse) + 1;
    return scene.piece(
      `move:${move}`,
      {
        class: ["move", fits && "fits", WOUNDS.includes(move) && "wound"],
        explain: scene.about(move),
      },
      h("b", {}, name),
      h("span", {}, icon(STATS[facts.draws]), ` ${size}`, fits && " · fits"),
    );
  };
  return h("div", { class: "moves" }, MOVES.map(tile));
}

/** The free actions that the rules want shown on the table, and not in the dock. @param {Scene} scene */
export function freeActions(scene) {
  const prompts = scene.view.prompts.filter((prompt) => prompt.ref?.startsWith("do:"));
  return (
    prompts.length > 0 &&
    h(
      "div",
      { key: "free", class: "slips" },
      prompts.map(({ ref, label, hint }) =>
        scene.piece(ref, { key: ref, class: "deed", explain: `${label}\n${hint}` }, label),
      ),
    )
  );
}
