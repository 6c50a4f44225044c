/** The key to the map, drawn with the map's own parts.
 * @import { Child } from "../../../core/dom.js" @import { Scene } from "../types.js" */

import { h } from "../../../core/dom.js";
import { sheet } from "../../../kit/pieces.js";
import { ROOMS } from "../art/rooms.js";
import { guardFigure, portraitFigure, STATUSES } from "./figures.js";
import { outlines } from "./geometry.js";
import { placed, signAt } from "./ground.js";

/** @typedef {[picture: Child, name: string, text: string]} Entry */

const { colour, furniture, special } = ROOMS["great-hall"];
const FLOOR = h("path", { d: outlines([0]), fill: colour });

/** @param {string} look @param {number} radius */
const hex = (look, radius) => h("path", { class: look, d: outlines([0], radius) });

/** @param {string} look @param {...Child} parts */
const group = (look, ...parts) => h("g", { class: look }, parts);

/** @type {Entry[]} */
const CHOICES = [
  [signAt("safe", 16), "Safe.", "No guard will notice you, unless a rival stirs one up."],
  [signAt("heard", 16), "Heard.", "A guard will be Alert, and look all round in front."],
  [signAt("seen", 16), "Seen.", "A guard will give chase. Get round a corner."],
  [signAt("caught", 16), "Caught.", "You will share a hex with a guard, and be out."],
  [signAt("rest", 12), "Spent.", "Your cards for that way are spent. Rest gets them back."],
  [signAt("futile", 16), "No use.", "The card would do nothing now."],
];

/** @type {Entry[]} */
const PLACES = [
  [guardFigure("interested"), "A guard,", "facing the way of the point."],
  [[FLOOR, hex("lit", 9.6)], "In the light.", "A guard sees this hex now."],
  [[FLOOR, hex("soon", 7.6)], "Dashed.", "A guard will see it after their next move."],
  [placed(furniture[0], 19), "Walls and furniture", "stop feet and eyes."],
  [
    group("special", hex("", 8.8), placed(special, 16)),
    "A Special Hex.",
    "Get in with a Rope Arrow.",
  ],
  [
    group("vault", hex("", 8.6), signAt("treasure", 12)),
    "The vault.",
    "Stop here for your Treasure.",
  ],
  [
    group("way-out", hex("", 8.6), signAt("exit", 11)),
    "Your way out.",
    "Step off the map from here.",
  ],
];

/** @param {string} title @param {Entry[]} entries */
const list = (title, entries) => [
  h("h3", {}, title),
  h(
    "ul",
    { class: "map-key" },
    entries.map(([picture, name, text]) =>
      h(
        "li",
        {},
        h("svg", { class: "drawing", viewBox: "-12 -13 24 24", "aria-hidden": true }, picture),
        h("p", {}, h("strong", {}, name), " ", text),
      ),
    ),
  ),
];

/** @param {Scene} scene */
export function showLegend(scene) {
  const seat = scene.seat ?? 0;
  const portrait = portraitFigure(scene, seat);
  /** @type {Entry[]} */
  const people = [
    [group(`thief seat-${seat}`, portrait), "A thief.", "No rival can see yours."],
    [
      group(`marker seat-${seat}`, portrait),
      "A marker.",
      "They were seen or rested here, or it is a decoy.",
    ],
  ];
  /** @type {Entry[]} */
  const statuses = Object.entries(STATUSES).map(([status, [name, text]]) => [
    signAt(status, 16),
    `${name}.`,
    text,
  ]);
  sheet(scene, "Key to the map", () => [
    list("On a choice", CHOICES),
    list("In the keep", [...people, ...PLACES]),
    list("A guard's badge", statuses),
  ]);
}
