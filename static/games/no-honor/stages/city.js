/**
 * Between heists: the jobs, who is for hire, the crews, and the other things to do with a turn.
 * A laptop shows them together, and a phone one at a time.
 * @import { Child } from "../../../core/dom.js"
 * @import { Scene } from "../types.js"
 */

import { h, redraw } from "../../../core/dom.js";
import { t, tc } from "../../../core/words.js";
import { card } from "../../../kit/card.js";

import { snug } from "../../../kit/snug.js";
import { COIN } from "../../../kit/symbols.js";
import { handsChip, tableChip } from "../lookups.js";
import { character, faceOf } from "../pieces/cards.js";
import { gallery } from "../pieces/gallery.js";
import { job } from "../pieces/jobs.js";
import { roomOf } from "../pieces/room.js";
import { BARS, BROKEN_SEAL, brass, PATHS, SEAL } from "../pieces/symbols.js";
import { claim } from "../pieces/things.js";

/** The things to do that have no card, with what each is for. @type {Record<string, [Child, string]>} */
export const CHORES = {
  legwork: [brass(PATHS.boot), t("Fill your hand")],
  rest: [brass(PATHS.bed), t("Ready your crew")],
  headhunt: [brass(PATHS.lens), t("New faces for hire")],
  exchange: [brass(PATHS.swap), t("Trade with rivals")],
  // Translators: under the button that fires a Character.
  fire: [brass(PATHS.door), t("Let somebody go")],
  // Translators: under the button that gives Coins to a rival.
  give: [COIN, t("Bribe or thank")],
};

/** @type {Record<string, [label: string, symbol: Child, draw: (scene: Scene) => Child, kinds: string[]]>} */
const PANES = {
  // Translators: the places to rob. Each tab has room for 8 letters.
  jobs: [tc("tab", "Jobs"), brass(PATHS.vault), jobs, ["heist"]],
  // Translators: the Characters who can be recruited.
  hire: [tc("tab", "Hire"), brass(PATHS.hood), hiring, ["recruit"]],
  crews: [tc("tab", "Crews"), brass(PATHS.key), crews, []],
  actions: [tc("tab", "Actions"), brass(PATHS.quill), chores, ["legwork"]],
};

/** @param {Scene} scene */
export function city(scene) {
  claim(scene, "heist", "recruit", ...Object.keys(CHORES));
  if (roomOf(scene) === "roomy")
    return [
      standing(scene),
      jobs(scene),
      hiring(scene),
      scene.session && scene.seat !== null && chores(scene),
    ];
  const open = scene.remember("pane", () => ({ name: "jobs", turn: -1 }));
  // A turn that ends among the actions would leave an empty pane for the rivals' turns.
  const { seat: turn } = scene.public.turn;
  if (open.name === "actions" && open.turn === scene.seat && turn !== open.turn) open.name = "jobs";
  open.turn = turn;
  const panes = Object.entries(PANES).filter(
    ([name]) => name !== "actions" || (scene.session && scene.seat !== null),
  );
  const tab = (/** @type {(typeof panes)[0]} */ [name, [label, symbol, , kinds]]) =>
    h(
      "button",
      {
        type: "button",
        class: ["chip tab", scene.prompts(...kinds).length > 0 && "calling"],
        "data-pane": name,
        "data-place": name === "hire" ? "pool novices jail graveyard characters" : null,
        "aria-pressed": name === open.name,
        onclick() {
          open.name = name;
          redraw();
        },
      },
      symbol,
      snug(label),
    );
  return h(
    "div",
    { class: "city" },
    h(
      "nav",
      { "aria-label": t("Parts of the table") },
      panes.map(tab),
      handsChip(scene),
      tableChip(scene),
    ),
    PANES[open.name][2](scene),
  );
}

/** @param {Scene} scene */
function standing(scene) {
  const { honor, turn, last_round } = scene.public;
  const round = last_round
    ? t("Round {round} of {last}", { round: turn.round, last: last_round })
    : t("Round {round}", { round: turn.round });
  const left = { player: `{seat:${turn.seat}}`, count: turn.actions };
  return h(
    "header",
    { class: "standing" },
    h("h2", {}, honor ? SEAL : BROKEN_SEAL, " ", honor ? t("Honor holds") : t("Honor is broken")),
    h("p", {}, round),
    !scene.view.result && h("p", {}, scene.say(t("Actions left for {player}: {count}", left))),
  );
}

/** @param {Scene} scene */
function jobs(scene) {
  return h(
    "div",
    { key: "jobs", class: "jobs" },
    scene.public.jobs.map((_, place) => job(scene, place)),
  );
}

/** The pool, and the top of each stack of cost 0. @param {Scene} scene */
export function forHire(scene, free = false) {
  const { pool, novices, turn } = scene.public;
  const offered = (/** @type {{ id: string }} */ { id }) => scene.chooser?.target(`member:${id}`);
  const stacks = [...new Set(novices.map((novice) => novice.card))].map((key) => {
    const stack = novices.filter((novice) => novice.card === key);
    return stack.find(offered) ?? stack[stack.length - 1];
  });
  const why = turn.round ? t("Recruiting takes an action on your turn, and the Coins.") : "";
  return [...pool, ...stacks].map((member) =>
    character(scene, member, {
      why,
      price: free ? undefined : scene.cards[member.card].facts.cost,
    }),
  );
}

/** @param {Scene} scene */
function hiring(scene) {
  const { jail, jailor } = scene.public;
  const face = faceOf(scene, jailor);
  const explain = [
    t("The Jail"),
    t("A jailbreak is your heist for the turn. It frees one prisoner into your crew."),
    ...jail.map(({ card: key }) => `· ${scene.cards[key].name}`),
  ].join("\n");
  const gate = card(
    scene,
    {
      ...face,
      name: t("Jailbreak"),
      icons: h("span", { class: "amount" }, jail.length, BARS),
      explain,
      look: "is-character is-jail",
    },
    {
      key: "jail",
      ref: "jail",
      why: t("It needs your turn, a prisoner, a ready Character and room in your crew."),
    },
  );
  return gallery(scene, "hire", [...forHire(scene), gate], undefined, {
    "data-place": "pool novices characters",
  });
}

/** Each crew under its boss. @param {Scene} scene */
function crews(scene) {
  const crew = (/** @type {Scene["public"]["bosses"][0]} */ boss, /** @type {number} */ seat) =>
    h(
      "div",
      { class: ["crew", `seat-${seat}`], "data-place": `crew:${seat}` },
      boss.crew.map((member) => character(scene, member, { owner: seat })),
    );
  return h("div", { key: "crews", class: "crews" }, scene.public.bosses.map(crew));
}

/** @param {Scene} scene */
function chores(scene) {
  const offered = scene.prompts(...Object.keys(CHORES));
  const chore = (/** @type {(typeof offered)[0]} */ prompt) => {
    const [symbol, purpose] = CHORES[prompt.kind];
    const explain = scene.plainly(`${prompt.label}\n${prompt.hint}`);
    return scene.offer(
      prompt,
      { class: "chore", "data-explain": roomOf(scene) === "roomy" ? explain : null },
      symbol,
      snug(prompt.label),
      h("small", {}, purpose),
    );
  };
  const waiting = !offered.some(({ awaited }) => awaited) && roomOf(scene) !== "roomy";
  return h(
    "div",
    { key: "chores", class: "chores" },
    offered.map(chore),
    waiting &&
      h("p", {}, t("On your turn, you can also draw Schemes, rest, headhunt and trade here.")),
  );
}
