/**
 * Who betrays whom: faces in a ring, with an arrow from each traitor to each victim.
 * @import { Home } from "../home.js"
 * @import { Dealings } from "../types.js"
 *
 * @typedef {[x: number, y: number]} Point In hundredths of the drawing's width.
 */

import { h, redraw } from "../../core/dom.js";
import { richN, t } from "../../core/words.js";
import { prop } from "../art.js";
import { colourOf, likeness, nameOf } from "../people.js";

const MOST_FACES = 8;
const MOST_ARROWS = 10;
const FIRST_LINES = 4;
const RADIUS = 41;
/** How far from a face's centre an arrow starts and ends. */
const CLEARANCE = 10;
/** Arrows bend this part of the way to the middle, to keep clear of the faces that they pass. */
const PULL = 0.4;
/** They also bow to one side, so that two people's do not lie on each other. */
const BOW = 6;
/** In letters. A longer name is shortened to its first word, or left to the sentences below. */
const LONGEST_LABEL = 11;

/** @param {Home} home */
export function grudges(home) {
  const all = home.standings.dealings
    .filter(({ betrayals }) => betrayals)
    .toSorted((a, b) => b.betrayals - a.betrayals);
  if (!all.length) return null;
  const ring = ringOf(home, all);
  const suspect = ring.has(home.suspect) ? home.suspect : "";
  const shown = all.filter(({ by, to }) => !suspect || by === suspect || to === suspect);
  const arrows = shown.filter(({ by, to }) => ring.has(by) && ring.has(to));
  const lines = (/** @type {Dealings[]} */ some) =>
    h(
      "ul",
      { class: "grudge-lines" },
      some.map((grudge) => line(home, grudge)),
    );
  return h(
    "section",
    { class: "panel stack grudges" },
    h("h3", {}, prop("dagger"), t("Who betrays whom")),
    h(
      "div",
      { class: "web" },
      h(
        "svg",
        { viewBox: "0 0 100 100", "aria-hidden": true },
        arrows
          .slice(0, suspect ? undefined : MOST_ARROWS)
          .map((grudge) => arrow(home, ring, grudge, grudge.betrayals / all[0].betrayals))
          .reverse(),
      ),
      [...ring].map(([id, at]) => faceAt(home, id, at, suspect)),
    ),
    h("small", {}, t("An arrow points at the victim. Tap a face to follow one player.")),
    lines(shown.slice(0, FIRST_LINES)),
    shown.length > FIRST_LINES &&
      h("details", {}, h("summary", {}, t("The other grudges")), lines(shown.slice(FIRST_LINES))),
  );
}

/** Where the most involved stand, members before bots. @param {Home} home @param {Dealings[]} all */
function ringOf(home, all) {
  const involved = [...new Set(all.flatMap(({ by, to }) => [by, to]))];
  const ids = involved
    .toSorted((a, b) => +home.person(a).bot - +home.person(b).bot)
    .slice(0, MOST_FACES)
    .sort();
  const place = (/** @type {string} */ id, /** @type {number} */ n) => {
    const angle = 2 * Math.PI * (n / ids.length) + (ids.length === 2 ? Math.PI / 2 : 0);
    const at = [50 + RADIUS * Math.sin(angle), 50 - RADIUS * Math.cos(angle)];
    return /** @type {[string, Point]} */ ([id, at]);
  };
  return new Map(ids.map(place));
}

/** @param {Home} home @param {string} id @param {Point} at @param {string} suspect */
function faceAt(home, id, [x, y], suspect) {
  const person = home.person(id);
  const onclick = () => {
    home.suspect = id === suspect ? "" : id;
    redraw();
  };
  const { name } = person;
  const label = [name, name.split(" ")[0]].find(({ length }) => length <= LONGEST_LABEL);
  return h(
    "div",
    { key: id, class: y < 40 && "upper", vars: { x, y } },
    h(
      "button",
      { type: "button", onclick, "aria-pressed": id === suspect, "aria-label": name, title: name },
      likeness(person),
    ),
    label && h("bdi", { translate: "no", "aria-hidden": true }, label),
  );
}

/** @param {Point} from @param {Point} to @param {number} distance @returns {Point} */
function towards([x, y], [toX, toY], distance) {
  const part = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * part, y + (toY - y) * part];
}

/** @param {Home} home @param {Map<string, Point>} ring @param {Dealings} grudge @param {number} weight From 0 to 1. */
function arrow(home, ring, { by, to }, weight) {
  const [start, end] = /** @type {Point[]} */ ([ring.get(by), ring.get(to)]);
  const [alongX, alongY] = towards([0, 0], [end[0] - start[0], end[1] - start[1]], BOW);
  const [x, y] = [0, 1].map((n) => ((start[n] + end[n]) / 2) * (1 - PULL) + 50 * PULL);
  /** @type {Point} */
  const bend = [x + alongY, y - alongX];
  const width = 0.5 + 1.7 * weight;
  const head = 2.5 + 1.3 * width;
  const tip = towards(end, bend, CLEARANCE);
  const neck = towards(end, bend, CLEARANCE + head);
  const [barbX, barbY] = [(tip[1] - neck[1]) / 2, (neck[0] - tip[0]) / 2];
  const barbs = [1, -1].map((side) => [neck[0] + side * barbX, neck[1] + side * barbY]);
  return h(
    "g",
    { key: `${by} ${to}`, class: colourOf(home.person(by)) },
    h("path", {
      d: `M${towards(start, bend, CLEARANCE)}Q${bend} ${neck}`,
      fill: "none",
      "stroke-width": width,
    }),
    h("path", { d: `M${tip}L${barbs.join(" ")}Z`, "stroke-width": 0.3 }),
  );
}

/** @param {Home} home @param {Dealings} grudge */
const line = (home, { by, to, betrayals }) =>
  h(
    "li",
    { key: `${by} ${to}` },
    richN("{traitor} betrayed {victim} once.", "{traitor} betrayed {victim} {count} times.", {
      traitor: nameOf(home.person(by)),
      victim: nameOf(home.person(to)),
      count: betrayals,
    }),
  );
