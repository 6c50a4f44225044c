/** All that moves in the keep. @import { Guard, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { centre, laid, outlines, through } from "./geometry.js";
import { glyph, on } from "./ground.js";
import { DEEDS, HOOD, KINDS, STATUSES } from "./icons.js";

/** @type {Record<string, string>} */
const ABOUT = {
  stationary: "Turns one side clockwise each phase.",
  patrolling: "Walks the green line, there and back.",
  wandering: "Walks the red loop.",
  distracted: "Sees nothing, and stays still.",
  bored: "Sees two hexes ahead.",
  interested: "Sees the whole row ahead.",
  alert: "Sees everything in front.",
  pursuing: "Sees everything in front, and runs two hexes a phase.",
  returning: "Sees everything in front, on the way back to duty.",
  seen: "They were last seen here, and may have moved on.",
  resting: "They rested here, and may have moved on.",
  decoy: "A decoy: any guard who sees it gives chase.",
  exposed: "Their Treasure shows that they are here now.",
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
  const route = (/** @type {Pick<Guard, "kind" | "tile">} */ { kind, tile }) => {
    const hexes = laid(layout[tile], scene.cards[layout[tile].side].facts[kind]);
    const d = `${through(hexes)}${kind === "patrolling" ? "" : "z"}`;
    return h("path", { class: ["route", kind], d });
  };
  const chase = (/** @type {Guard} */ { hex, target }) =>
    target !== null && h("path", { class: "chase", d: through([hex, target]) });
  const next = scene.view.result ? [] : gazes.flatMap((gaze) => gaze.next_sees);
  return h(
    "g",
    { class: "overlay" },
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
        KINDS.wandering,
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
      `${capital(status)}. ${ABOUT[status]}`,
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
      h("circle", { class: "halo", r: 10.5 }),
      h("path", { class: "nose", d: "M-4.6-4L0-10.4 4.6-4z" }),
      h("circle", { class: "body", r: 6 }),
      glyph(KINDS[kind], 7.5, "device"),
      h(
        "g",
        { class: "mood", transform: "translate(5.5 5)" },
        h("circle", { r: 3.3 }),
        glyph(STATUSES[status], 4.6),
      ),
    );
  });
}

/** Whoever these eyes may see, each at the end of their trail. @param {Scene} scene */
export function thieves(scene) {
  const over = Boolean(scene.view.result);
  return scene.public.thieves.map(({ path, caught, hiding, treasure }, seat) => {
    const trail = over ? path : (scene.secretsOf(seat)?.trail ?? []);
    if (!trail.length) return null;
    const aside = over || scene.faceUp ? 2.2 * (seat - 1) : 0;
    const doing = [
      caught && "Caught here.",
      hiding && "Hiding.",
      treasure && !over && `Carrying the ${scene.cards[treasure].name}.`,
    ];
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
          vars: standing(trail[trail.length - 1], aside),
          explain: [`{seat:${seat}}'s thief`, ...doing, secret].filter(Boolean).join("\n"),
        },
        h("circle", { r: 6.2 }),
        glyph(caught ? "M5 5l14 14M19 5L5 19" : HOOD, 8.6),
      ),
    );
  });
}
