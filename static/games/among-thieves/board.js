/** The Among Thieves table. @import { Scene, Screen } from "./types.js" */

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { plural } from "../../core/text.js";
import { card, deck, disc } from "./cards.js";
import { HEISTMASTER, HONOR, ISK, PROMISE, STASH } from "./icons.js";
import { reveal } from "./reveal.js";

/** @param {Scene} scene */
export function board(scene) {
  const { heist, decks, team_size } = scene.public;
  const over = Boolean(scene.view.result);
  const everybodys = over || scene.faceUp;
  return h(
    "div",
    { class: "among-thieves" },
    reveal(scene),
    h(
      "section",
      { class: "crew" },
      h(
        "h2",
        { class: "caption" },
        over
          ? "The players"
          : scene.say(
              `Heist ${heist.number} · {seat:${heist.heistmaster}} ${heist.team.length ? "is Heistmaster" : `picks a team of ${team_size}`}`,
            ),
      ),
      h(
        "div",
        { class: "plates" },
        scene.seats.map((_, seat) => player(scene, seat)),
      ),
    ),
    h(
      "section",
      { class: "decks", "aria-label": "Corporations" },
      decks.map((one, index) => deck(scene, one, index)),
    ),
    honorTrack(scene),
    everybodys ? screens(scene) : scene.private && scene.secret(screen(scene, scene.private)),
  );
}

/** @param {Scene} scene @param {number} seat */
function player(scene, seat) {
  const { heist, honor } = scene.public;
  const live = scene.view.waiting.length > 0;
  const leads = live && heist.heistmaster === seat;
  const onTeam = live && heist.team.includes(seat);
  const sealed = onTeam && heist.corporation !== null && !scene.view.waiting.includes(seat);
  const sworn = live && heist.sworn.includes(seat);
  const bribes = live ? heist.bribes.filter(({ payer }) => payer === seat) : [];
  const explain = [
    `${honor[seat]} honor.`,
    leads && "Heistmaster: picks the team and the target.",
    onTeam && (sealed ? "On the team, with their disc face down." : "On the team."),
    sworn && "Has promised to be honorable.",
    live && heist.promised_places.includes(seat) && "Was promised a place on the team.",
    ...bribes.map(({ payee, amount }) => `Paid {seat:${payee}} ${amount} ISK this turn.`),
  ];
  const paid = bribes.reduce((sum, { amount }) => sum + amount, 0);
  return scene.plate(
    seat,
    { class: onTeam && "on-team", explain: explain.filter(Boolean).join("\n") },
    h(
      "span",
      { class: "facts" },
      h("span", { class: "honor" }, icon(HONOR), scene.tally(`honor:${seat}`, honor[seat])),
      leads && icon(HEISTMASTER, "heistmaster"),
      sworn && icon(PROMISE, "sworn"),
      paid > 0 && !onTeam && h("span", { class: "paid" }, `${paid}→`, scene.token(bribes[0].payee)),
      onTeam &&
        (sealed
          ? disc(scene.faceUp && scene.secretsOf(seat)?.disc, "arrives")
          : h("span", { class: "disc awaiting" })),
    ),
  );
}

/** @param {Scene} scene */
function honorTrack(scene) {
  const { honor } = scene.public;
  const marker = (/** @type {number} */ value, /** @type {number} */ seat) => {
    const pile = honor.flatMap((other, number) => (other === value ? number : []));
    const height = pile.length > 1 ? pile.indexOf(seat) / (pile.length - 1) : 0.5;
    return h("span", { key: seat, class: "marker", vars: { value, height } }, scene.token(seat));
  };
  return scene.piece(
    null,
    {
      class: "track",
      explain:
        "The honor track\nBetraying costs honor, and being betrayed earns it. Most endings throw out those who are low.",
    },
    Array.from({ length: 13 }, (_, step) => h("span", { class: "step" }, step + 1)),
    h("small", { class: "track-label" }, "Honor"),
    h("small", { class: "track-label danger" }, "Lowest is at risk"),
    honor.map(marker),
  );
}

/** @param {Scene} scene @param {Screen} own */
function screen(scene, own) {
  const choosing = scene.view.prompts.find((prompt) => prompt.kind === "choose_disc")?.fields[0];
  const side = (/** @type {import("../../core/types.js").Option} */ { value, label, ref, hint }) =>
    scene.piece(
      ref ?? null,
      { key: value, class: "side", explain: `${label}\n${hint}` },
      disc(value),
      h("span", {}, label),
    );
  return h(
    "div",
    { class: "screen" },
    purse(scene, own, Number(scene.seat)),
    choosing?.type === "pick" && h("div", { class: "sides" }, choosing.options.map(side)),
    own.disc && h("p", { class: "side" }, disc(own.disc), `Face down: ${own.disc}`),
    stash(scene, own),
  );
}

/** @param {Scene} scene @param {Screen} screen @param {number} seat */
const purse = (scene, { isk }, seat) =>
  scene.piece(
    null,
    { class: "purse", explain: `${isk} ISK\nThe money behind this screen.` },
    icon(ISK),
    scene.tally(`isk:${seat}`, isk),
    h("small", {}, "ISK"),
  );

/** @param {Scene} scene @param {Screen} screen */
function stash(scene, { stash: keys }) {
  const none = h("small", {}, icon(STASH), ` ${plural(0, "stashed card")}`);
  return h(
    "div",
    { class: "cards stash" },
    keys.length ? keys.map((key) => card(scene, key)) : none,
  );
}

/** Every screen, lifted. @param {Scene} scene */
function screens(scene) {
  const lifted = (/** @type {unknown} */ _, /** @type {number} */ seat) => {
    const own = /** @type {Screen} */ (scene.public.screens?.[seat] ?? scene.secretsOf(seat));
    return h(
      "div",
      { class: "screen" },
      h("span", { class: "whose" }, scene.say(`{seat:${seat}}`)),
      purse(scene, own, seat),
      stash(scene, own),
    );
  };
  return h(
    "section",
    { class: "lifted" },
    h("h2", { class: "caption" }, "Behind the screens"),
    scene.seats.map(lifted),
  );
}
