/** The key to the map, drawn with the map's own parts.
 * @import { Child } from "../../../core/dom.js" @import { Scene } from "../types.js" */

import { h } from "../../../core/dom.js";
import { rich, t } from "../../../core/words.js";
import { sheet } from "../../../kit/pieces.js";
import { ROOMS } from "../art/rooms.js";
import { guardFigure, portraitFigure, STATUSES } from "./figures.js";
import { outlines } from "./geometry.js";
import { placed, signAt } from "./ground.js";

/** @typedef {[picture: Child, name: string | null, text: Child]} Entry */

const { colour, furniture, special } = ROOMS["great-hall"];
const FLOOR = h("path", { d: outlines([0]), fill: colour });

/** @param {string} look @param {number} radius */
const hex = (look, radius) => h("path", { class: look, d: outlines([0], radius) });

/** @param {string} look @param {...Child} parts */
const group = (look, ...parts) => h("g", { class: look }, parts);

/** @param {string} name */
const bold = (name) => h("strong", {}, name);

/** @type {Entry[]} */
const CHOICES = [
  // Translators: “Safe.”, “Heard.”, “Seen.”, “Caught.”, “Spent.” and “No use.” name the signs on a hex or a card.
  [signAt("safe", 16), t("Safe."), t("No guard will notice you, unless a rival stirs one up.")],
  [signAt("heard", 16), t("Heard."), t("A guard will be Alert, and look all round in front.")],
  [signAt("seen", 16), t("Seen."), t("A guard will give chase. Get round a corner.")],
  [signAt("caught", 16), t("Caught."), t("You will share a hex with a guard, and be out.")],
  [signAt("rest", 12), t("Spent."), t("Your cards for that way are spent. Rest gets them back.")],
  [signAt("futile", 16), t("No use."), t("The card would do nothing now.")],
];

/** @type {Entry[]} */
const PLACES = [
  [
    guardFigure("interested"),
    null,
    // Translators: {guard} is “A guard”, in bold. The point is an arrowhead on the figure.
    rich("{guard}, facing the way of the point.", {
      guard: bold(t("A guard")),
    }),
  ],
  [[FLOOR, hex("lit", 9.6)], t("In the light."), t("A guard sees this hex now.")],
  // Translators: a hex with a dashed outline.
  [[FLOOR, hex("soon", 7.6)], t("Dashed."), t("A guard will see it after their next move.")],
  [
    placed(furniture[0], 19),
    null,
    // Translators: {walls} is “Walls and furniture”, in bold.
    rich("{walls} stop feet and eyes.", {
      walls: bold(t("Walls and furniture")),
    }),
  ],
  [
    group("special", hex("", 8.8), placed(special, 16)),
    t("A Special Hex."),
    t("Get in with a Rope Arrow."),
  ],
  [
    group("vault", hex("", 8.6), signAt("treasure", 12)),
    t("The vault."),
    t("Stop here for your Treasure."),
  ],
  [
    group("way-out", hex("", 8.6), signAt("exit", 11)),
    t("Your way out."),
    t("Step off the map from here."),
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
        h("p", {}, name && [bold(name), " "], text),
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
    [group(`thief seat-${seat}`, portrait), t("A thief."), t("No rival can see yours.")],
    [
      group(`marker seat-${seat}`, portrait),
      t("A marker."),
      // Translators: “They” is the one thief whose marker it is.
      t("They were seen or rested here, or it is a decoy."),
    ],
  ];
  /** @type {Entry[]} */
  const statuses = Object.entries(STATUSES).map(([status, [name, text]]) => [
    signAt(status, 16),
    `${name}.`,
    text,
  ]);
  sheet(scene, t("Key to the map"), () => [
    // Translators: heads the signs that are shown on a hex or a card that can be chosen.
    list(t("On a choice"), CHOICES),
    list(t("In the keep"), [...people, ...PLACES]),
    list(t("A guard's badge"), statuses),
  ]);
}
