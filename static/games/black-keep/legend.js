/** The key to the map, drawn with the map's own parts. @import { Child } from "../../core/dom.js" */

import { dialog } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { GAZES, guardFigure, mood } from "./figures.js";
import { outlines } from "./geometry.js";
import { glyph } from "./ground.js";
import { CROWN, DOOR, HOOD, SHIELD } from "./icons.js";

/** @param {string} look @param {number} [radius] */
const hex = (look, radius = 9.5) => h("path", { class: look, d: outlines([0], radius) });

/** @param {string} look @param {...Child} parts */
const group = (look, ...parts) => h("g", { class: look }, parts);

/** @param {[Child, string, string]} entry */
const row = ([picture, name, text]) =>
  h(
    "li",
    {},
    h("svg", { class: "drawing", viewBox: "-11 -11 22 22", "aria-hidden": true }, picture),
    h("p", {}, h("strong", {}, name), " ", text),
  );

export function showLegend() {
  const floor = hex("floor");
  /** @type {[Child, string, string][]} */
  const places = [
    [
      group("burglar", h("circle", { r: 7 }), glyph(HOOD, 9)),
      "Your thief.",
      "No rival can see it.",
    ],
    [group("guard", guardFigure()), "A guard,", "who walks the red line, or turns on the spot."],
    [[floor, hex("lit")], "Seen now.", "Stop here and you are spotted."],
    [[floor, hex("soon", 7)], "Seen next,", "once the guards have moved."],
    [hex("masonry"), "Wall.", "It stops feet and eyes."],
    [group("special", hex(""), glyph(DOOR, 11)), "Special Hex.", "Get in with a Rope Arrow."],
    [group("vault", hex(""), glyph(CROWN, 13)), "The vault.", "Stop here for your Treasure."],
    [[floor, group("outside", hex("", 8.6))], "Outside Hex.", "A way in. Your ways out say EXIT."],
    [
      [floor, group("shield", glyph(SHIELD, 10))],
      "Red shield.",
      "The vault's guard may appear here.",
    ],
    [
      group("marker", h("circle", { r: 7.4 }), h("text", { y: 2.8 }, "A")),
      "Marker.",
      "A thief was seen or rested here, or it is a decoy.",
    ],
  ];
  const moods = Object.entries(GAZES).map(([status, [name, text]]) =>
    row([h("g", { class: status, transform: "scale(2)" }, mood(status)), `${name}.`, text]),
  );
  dialog("Key to the map", () => [
    h("ul", { class: "map-key" }, places.map(row)),
    h("h3", {}, "A guard's badge"),
    h("ul", { class: "map-key" }, moods),
  ]);
}
