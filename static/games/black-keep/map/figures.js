/**
 * Guards, thieves, markers and counters.
 * @import { Child } from "../../../core/dom.js"
 * @import { Guard, Moment, Scene } from "../types.js"
 */

import { h } from "../../../core/dom.js";
import { t } from "../../../core/words.js";
import { wantsMotion } from "../../../kit/flights.js";
import { PICTURES } from "../art/pictures.js";
import { hexOf, SIGHTINGS } from "../show/glance.js";
import { centre, distance, on, outlines, through } from "./geometry.js";
import { placed, signAt } from "./ground.js";

const STEP_MS = 330;

const TRAIL = 8;

/** @type {Record<string, [name: string, duty: string]>} */
export const KINDS = {
  stationary: [t("Stationary guard"), t("Stands, and turns one side clockwise each phase.")],
  patrolling: [t("Patrolling guard"), t("Walks a line, there and back.")],
  wandering: [t("Wandering guard"), t("Walks round a loop.")],
};

/** @type {Record<string, (tile: string) => string>} */
const TITLES = {
  stationary: (tile) => t("Stationary guard of the {tile}", { tile }),
  patrolling: (tile) => t("Patrolling guard of the {tile}", { tile }),
  wandering: (tile) => t("Wandering guard of the {tile}", { tile }),
};

/** @type {Record<string, [name: string, meaning: string]>} */
export const STATUSES = {
  distracted: [t("Distracted"), t("Sees nothing, and stays still.")],
  bored: [t("Bored"), t("Sees two hexes ahead.")],
  interested: [t("Interested"), t("Sees the whole row ahead.")],
  alert: [t("Alert"), t("Sees everything in front.")],
  pursuing: [t("Pursuing"), t("Sees everything in front, and runs two hexes a phase.")],
  returning: [t("Returning"), t("Sees everything in front, on the way back to duty.")],
};

/** @type {Record<string, [sign: string, meaning: string]>} */
const MARKERS = {
  // Translators: on a marker, “they” is the one thief whose marker it is.
  seen: ["marker", t("They were seen here, and may have moved on. A pursuer makes for it.")],
  resting: ["rest", t("They rested here, and may have moved on.")],
  decoy: ["noise", t("A decoy: any guard who sees it gives chase.")],
  exposed: ["treasure", t("Their Treasure shows that they are here now.")],
  former: ["", t("This is where they were last known to be. Guards take no notice of it.")],
};

/** A figure keeps where it was last drawn, and how it was turned.
 * @typedef {SVGElement & { stance?: { hex: number, angle: number } }} Figure */

/** Props for a figure, which walks to its hex by the way that it really took.
 * @param {number} hex @param {{ way?: number[], aside?: number, facing?: number, wait?: number }} how */
function standing(hex, { way = [], aside = 0, facing = 0, wait = 0 }) {
  const pose = (/** @type {number} */ at) =>
    `translate(${centre(at)[0] + aside}px, ${centre(at)[1]}px)`;
  const after = (/** @type {Figure} */ figure) => {
    const { hex: from, angle: was } = figure.stance ?? { hex, angle: 60 * facing };
    const angle = was + ((((60 * facing - was) % 360) + 540) % 360) - 180;
    figure.stance = { hex, angle };
    figure.style.setProperty("--facing", `${angle}deg`);
    figure.style.setProperty("transform", pose(hex));
    if (from === hex || !wantsMotion()) return;
    const known = way.at(-1) === hex && way.includes(from);
    if (!known && distance(from, hex) > 2) return;
    const steps = known ? way.slice(way.lastIndexOf(from)) : [from, hex];
    figure.animate(
      steps.map((at) => ({ transform: pose(at), easing: "ease-in-out" })),
      { duration: STEP_MS * Math.min(steps.length - 1, 4), delay: wait, fill: "backwards" },
    );
  };
  return { tag: "g", after };
}

/** Guards are shields, and thieves are discs, so that neither is taken for the other.
 * @param {string} status */
export const guardFigure = (status) =>
  h(
    "g",
    { class: "body" },
    status !== "distracted" && h("path", { class: "nose", d: "M-4.2-7.4 0-12.4 4.2-7.4z" }),
    signAt("guard", 16.5),
    signAt(status, 7.5, [6.2, 5.4]),
  );

/** @param {Scene} scene @param {number} seat @param {...Child} extras */
export const portraitFigure = (scene, seat, ...extras) =>
  h(
    "g",
    { class: "body" },
    h("circle", { class: "rim", r: 7.6 }),
    h(
      "g",
      { "clip-path": "url(#portrait)" },
      h("circle", { class: "backdrop", r: 7 }),
      h("svg", { x: -6.6, y: -6.6, width: 13.2, height: 13.2 }, scene.token(seat).children),
    ),
    extras,
  );

/** @param {Scene} scene @param {Pick<Guard, "kind" | "tile" | "status">} guard */
export const aboutGuard = ({ cards, public: { layout } }, { kind, tile, status }) =>
  [TITLES[kind](cards[layout[tile].side].name), KINDS[kind][1], STATUSES[status].join(". ")].join(
    "\n",
  );

/** @param {Scene} scene @param {Moment} moment @param {number[]} ringed */
export function guards(scene, { guards, trails, past }, ringed) {
  return guards.map((guard) => {
    const { number, hex, facing, status, walked } = guard;
    const crowd = guards.filter((other) => other.hex === hex);
    const withAThief = trails.some((trail) => trail?.at(-1) === hex);
    const aside = 8 * (crowd.indexOf(guard) - (crowd.length - 1) / 2) + (withAThief ? 6 : 0);
    return scene.piece(
      null,
      {
        ...standing(hex, { way: walked, aside, facing, wait: scene.beat ? 0 : STEP_MS }),
        key: number,
        class: ["guard", status],
        "data-guard": number,
        explain: past ? STATUSES[status].join("\n") : aboutGuard(scene, guard),
      },
      ringed.includes(number) && h("circle", { class: "ring", r: 12 }),
      guardFigure(status),
    );
  });
}

/** @param {Moment} moment @param {boolean} whole From the way in. */
export function trails({ trails, retraced }, whole) {
  const several = trails.filter(Boolean).length > 1;
  return trails.map((trail, seat) => {
    if (!trail) return null;
    const d = through(whole ? trail : trail.slice(-TRAIL), several ? 2.4 * (seat - 1) : 0);
    const pathLength = whole && 1;
    return h(
      "g",
      {
        key: seat,
        class: ["trail", `seat-${seat}`, whole && "whole", seat === retraced && "drawn"],
      },
      h("path", { class: "casing", d, pathLength }),
      h("path", { d, pathLength }),
      whole && h("circle", { r: 3, ...on(trail[0]) }),
    );
  });
}

/** @param {number} seat */
const thiefOf = (seat) => t("{player}'s thief", { player: `{seat:${seat}}` });

const BARS = h("path", { class: "bars", d: "M-4.5-6.5v13M0-8V8M4.5-6.5v13" });

/** Whoever these eyes may see. @param {Scene} scene @param {Moment} moment */
export function thieves(scene, { trails, guards, caught = [], past }) {
  const ends = trails.map((trail) => trail?.at(-1));
  return trails.map((trail, seat) => {
    const hex = ends[seat];
    if (hex === undefined) return null;
    const { hiding, treasure, carrying } = scene.public.thieves[seat];
    const [out, hidden] = [caught.includes(seat), hiding && !past && !scene.beat];
    const shared = ends.indexOf(hex) !== ends.lastIndexOf(hex) ? 6 * (seat - 1) : 0;
    const aside = shared - (guards.some((guard) => guard.hex === hex) ? 5 : 0);
    const loot = carrying && !out && !past && treasure && scene.cards[treasure].name;
    const explain = [
      thiefOf(seat),
      out && t("Caught here."),
      // Translators: said of a thief.
      hidden && t("Hiding."),
      loot && t("Carrying the {treasure}.", { treasure: loot }),
    ];
    return scene.piece(
      null,
      {
        ...standing(hex, { way: trail, aside }),
        key: seat,
        class: ["thief", `seat-${seat}`, out && "caught", seat === scene.seat && "own"],
        explain: explain.filter(Boolean).join("\n"),
      },
      portraitFigure(
        scene,
        seat,
        out && BARS,
        loot && signAt("treasure", 7.5, [5.5, 5.5]),
        hidden && signAt("hide", 7.5, [-5.5, 5.5]),
      ),
    );
  });
}

/** A seat's marker, or else a trace of where the table last knew its thief to be.
 * @param {Scene} scene @param {Moment} moment @param {number} seat */
function traceOf(scene, { markers, trails, past }, seat) {
  if (markers[seat] || past) return markers[seat];
  const { rested_at: rested } = scene.public.thieves[seat];
  if (typeof rested === "number") return { hex: rested, why: "resting" };
  const last = scene.log.findLast((event) => event.seat === seat && SIGHTINGS.includes(event.kind));
  const hex = last && !trails[seat] ? hexOf(last) : undefined;
  return hex === undefined ? null : { hex, why: "former" };
}

/** @param {Scene} scene @param {Moment} moment */
export function markers(scene, moment) {
  const traces = scene.seats.map((_, seat) => traceOf(scene, moment, seat));
  return traces.map((trace, seat) => {
    if (!trace) return null;
    const [badge, meaning] = MARKERS[trace.why];
    const title = t("{player}'s marker", { player: `{seat:${seat}}` });
    const out = moment.caught?.includes(seat);
    const covered = moment.trails[seat]?.at(-1) === trace.hex;
    const others = [...traces.map((one) => one?.hex), ...moment.trails.map((one) => one?.at(-1))];
    const shared = !covered && others.filter((hex) => hex === trace.hex).length > 1;
    return scene.piece(
      null,
      {
        ...standing(trace.hex, { aside: shared ? 6 * (seat - 1) : 0 }),
        key: seat,
        class: ["marker", trace.why, `seat-${seat}`, covered && "covered"],
        explain: out ? `${thiefOf(seat)}\n${t("Caught here.")}` : `${title}\n${meaning}`,
      },
      portraitFigure(scene, seat, out && BARS, badge && signAt(badge, 9, [-6, -6])),
    );
  });
}

/** Torches put out, rocks, and this seat's ways out. @param {Scene} scene @param {Moment} moment */
export function counters(scene, { dark, rocks, guards, past }) {
  const { thieves, outside, shields } = scene.public;
  const exit = scene.seat === null ? null : thieves[scene.seat].exit;
  /** @param {string} look @param {string} explain @param {...Child} parts */
  const counter =
    (look, explain, ...parts) =>
    (/** @type {number} */ hex) =>
      scene.piece(null, { tag: "g", key: hex, class: look, ...on(hex), explain }, parts);
  const unguarded = !past && guards.every(({ tile }) => tile !== 0);
  return [
    (exit === null ? [] : outside[exit]).map(
      counter(
        "way-out",
        `${t("Your way out")}\n${t("Stand here with your Treasure, and then step off the map.")}`,
        h("path", { d: outlines([0], 8.6) }),
        signAt("exit", 11),
      ),
    ),
    (unguarded ? shields : []).map(
      counter(
        "post",
        `${t("Guard post")}\n${t("When a thief first steps into this room, its guard appears on one of these six.")}`,
        h("path", { d: "M-3-3.2H3V.5Q2.8 2.8 0 4-2.8 2.8-3 .5z" }),
      ),
    ),
    dark.map(
      counter(
        "dark",
        `${t("Extinguished Torch")}\n${t("Nobody is spotted here until a guard relights it.")}`,
        h("path", { d: outlines([0], 9.6) }),
        signAt("dark", 8),
      ),
    ),
    rocks.map(
      counter(
        "rock",
        `${t("Rock")}\n${t("It made a noise here this turn.")}`,
        placed(PICTURES.rock, 13, [0, 0], "0 0 48 48"),
      ),
    ),
  ];
}
