/**
 * All that moves in the keep.
 * @import { Scene } from "./types.js"
 * @import { GuardView } from "./wire.js"
 */

import { h } from "../../core/dom.js";
import { centre, laid, outlines, through } from "./geometry.js";
import { glyph, on } from "./ground.js";
import { CROSS, DEEDS, HELMET, HOOD, SHIELD, STATUSES } from "./icons.js";

/** @type {Record<string, string>} */
const ABOUT = {
  stationary: "Turns one side clockwise each phase.",
  patrolling: "Walks the red line, there and back.",
  wandering: "Walks the red loop.",
  seen: "They were last seen here, and may have moved on.",
  resting: "They rested here, and may have moved on.",
  decoy: "A decoy: any guard who sees it gives chase.",
  exposed: "Their Treasure shows that they are here now.",
};

/** A guard's status: its name, and what it means. @type {Record<string, [string, string]>} */
export const GAZES = {
  distracted: ["Distracted", "Sees nothing, and stays still."],
  bored: ["Bored", "Sees two hexes ahead."],
  interested: ["Interested", "Sees the whole row ahead."],
  alert: ["Alert", "Sees everything in front."],
  pursuing: ["Pursuing", "Sees everything in front, and runs two hexes a phase."],
  returning: ["Returning", "Sees everything in front, on the way back to duty."],
};

/** Angles that only ever change by the shorter way round. @type {number[]} */
const headings = [];

/** @param {string} word */
const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** @param {number} hex @param {number} [aside] */
function standing(hex, aside = 0) {
  const [x, y] = centre(hex);
  return { x: `${x + aside}px`, y: `${y}px` };
}

/** Routes, and what is watched now and next. @param {Scene} scene */
export function sights(scene) {
  const { watch, gazes, layout, shields } = scene.public;
  const route = (/** @type {Pick<GuardView, "kind" | "tile">} */ { kind, tile }) => {
    const hexes = laid(layout[tile], scene.cards[layout[tile].side].facts[kind]);
    const d = `${through(hexes)}${kind === "patrolling" ? "" : "z"}`;
    return h("path", { class: ["route", kind], d });
  };
  const chase = (/** @type {GuardView} */ { hex, target }) =>
    target !== null && h("path", { class: "chase", d: through([hex, target]) });
  if (scene.view.result) return null; // The paths have the map to themselves.
  const next = gazes.flatMap((gaze) => gaze.next_sees);
  return h(
    "g",
    { class: "overlay" },
    watch.guards.map(
      ({ hex, status }, key) =>
        status !== "distracted" &&
        h("circle", { key, class: "figure lantern", r: 24, vars: standing(hex) }),
    ),
    h("path", { class: "lit", d: outlines(new Set(gazes.flatMap((gaze) => gaze.sees)), 9.5) }),
    h("path", { class: "soon", d: outlines(new Set(next), 7) }),
    watch.guards.map(route),
    shields.length > 0 && route({ kind: "wandering", tile: 0 }),
    watch.guards.map(chase),
  );
}

/** Torches put out, rocks and markers. @param {Scene} scene */
export function counters(scene) {
  const { dark, rocks, markers } = scene.public.watch;
  /** @type {(look: string, path: string, explain: string) => (hex: number) => import("../../core/dom.js").Child} */
  const counter = (look, path, explain) => (hex) =>
    scene.piece(
      null,
      { tag: "g", class: look, ...on(hex), explain },
      h("path", { d: outlines([0], 9.5) }),
      glyph(path, 10),
    );
  return [
    dark.map(
      counter(
        "dark",
        DEEDS.douse,
        "Extinguished Torch\nNobody is spotted here until a guard relights it.",
      ),
    ),
    scene.public.shields.map(
      counter(
        "shield",
        SHIELD,
        "Red shield\nWhen a thief first steps on this tile, its guard appears on one of these six.",
      ),
    ),
    rocks.map(counter("rock", DEEDS.make_noise, "Rock\nIt made a noise here this turn.")),
    markers.map(
      (marker, seat) =>
        marker &&
        !scene.view.result &&
        scene.piece(
          null,
          {
            tag: "g",
            key: seat,
            class: ["figure marker", `seat-${seat}`],
            vars: standing(marker.hex, seat - 1),
            explain: `{seat:${seat}}'s marker\n${ABOUT[marker.why]}`,
          },
          h("circle", { r: 7.4 }),
          h("text", { y: 2.8 }, [...scene.seats[seat].name][0].toUpperCase()),
        ),
    ),
  ];
}

/** @param {Scene} scene */
export function guards(scene) {
  const { watch, gazes, layout } = scene.public;
  return watch.guards.map(({ kind, tile, hex, facing, status }, number) => {
    const before = headings[number] ?? 60 * facing;
    headings[number] = before + ((((60 * facing - before) % 360) + 540) % 360) - 180;
    const crowd = watch.guards.filter((other) => other.hex === hex);
    const aside = 9 * (crowd.indexOf(watch.guards[number]) - (crowd.length - 1) / 2);
    const explain = [
      `${capital(kind)} guard of the ${scene.cards[layout[tile].side].name}`,
      ABOUT[kind],
      GAZES[status].join(". "),
      gazes[number].sure ? [] : "A die will decide which way they face next.",
    ];
    return scene.piece(
      `guard:${number}`,
      {
        tag: "g",
        key: number,
        class: ["figure guard", kind, status],
        vars: { ...standing(hex, aside), facing: `${headings[number]}deg` },
        explain: explain.flat().join("\n"),
      },
      guardFigure(),
      h("g", { transform: "translate(6.2 5.6)" }, mood(status)),
    );
  });
}

/** Guards share one livery, which no seat has, so that none is taken for a rival. */
export const guardFigure = () => [
  h("circle", { class: "halo", r: 10.5 }),
  h("path", { class: "nose", d: "M-5.2-4.6L0-11 5.2-4.6z" }),
  h("circle", { class: "body", r: 6.8 }),
  glyph(HELMET, 10, "device"),
];

/** @param {string} status */
export const mood = (status) =>
  h("g", { class: "mood" }, h("circle", { r: 3.3 }), glyph(STATUSES[status], 4.6));

/** Where the thieves whom these eyes cannot follow were caught. @param {Scene} scene */
export const arrests = (scene) =>
  scene.log.map(
    ({ kind, seat, hex, text }) =>
      kind === "caught" &&
      !scene.view.result &&
      !scene.secretsOf(seat) &&
      scene.piece(
        null,
        {
          tag: "g",
          key: seat,
          class: ["arrest", `seat-${seat}`],
          ...on(hex),
          explain: `Caught\n${text}`,
        },
        h("circle", { r: 4.5 }),
        glyph(CROSS, 7),
      ),
  );

/** Whoever these eyes may see, each at the end of their trail. @param {Scene} scene */
export function thieves(scene) {
  const over = Boolean(scene.view.result);
  return scene.public.thieves.map(({ path, caught, hiding, treasure }, seat) => {
    const trail = over ? path : (scene.secretsOf(seat)?.trail ?? []);
    if (!trail.length) return null;
    const aside = over || scene.faceUp ? 2.6 * (seat - 1) : 0;
    const doing = [
      caught && "Caught here.",
      hiding && "Hiding.",
      treasure && !over && `Carrying the ${scene.cards[treasure].name}.`,
    ];
    const here = trail[trail.length - 1];
    // Beside the guard who caught them, so that both show.
    const shoved = scene.public.watch.guards.some(({ hex }) => hex === here) ? -8 : 0;
    const secret = !over && !caught && "Rivals cannot see this.";
    return h(
      "g",
      { key: seat, class: `seat-${seat}` },
      h("path", {
        class: ["trail", over && "whole"],
        d: through(trail, aside),
        pathLength: over && 1,
      }),
      over && h("circle", { class: "start", r: 2.6, cx: aside, cy: aside, ...on(trail[0]) }),
      scene.piece(
        null,
        {
          tag: "g",
          class: ["figure burglar", caught && "caught", hiding && "hiding"],
          vars: standing(here, aside + shoved),
          explain: [`{seat:${seat}}'s thief`, ...doing, secret].filter(Boolean).join("\n"),
        },
        h("circle", { r: 6.2 }),
        glyph(caught ? CROSS : HOOD, 8.6),
      ),
    );
  });
}
