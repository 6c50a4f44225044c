/** What has just happened, and what may be about to. @import { Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { EYE, HELMET } from "./icons.js";
import { movesThief, warnings } from "./targets.js";

/** Kinds of event, the most pressing first. */
const HEADLINES = [
  "caught",
  "spotted",
  "treasure",
  "vault_guard",
  "sent",
  "baited",
  "alerted",
  "near_miss",
  "pickpocketed",
  "stayed",
];

/** In phases: how long before an arrest a sighting still explains it. */
const CHASE = 4;

/** @type {Record<string, string>} */
const ADVICE = {
  spotted: "Get round a corner!",
  treasure: "Now make for an EXIT hex.",
};

/** The gist of the latest reveal. What all have seen of one's own thief comes first.
 * @param {Scene} scene */
export function headline({ log, view, seat }) {
  const reveal = log.findLastIndex(({ kind }) => kind === "reveal");
  const since = reveal < 0 || view.result ? [] : log.slice(reveal);
  const ranked = HEADLINES.flatMap((kind) =>
    since.filter((event) => event.kind === kind).reverse(),
  );
  return ranked.find((event) => event.seat === seat && !event.private) ?? ranked[0];
}

/** @param {Scene} scene */
function atTheDoor({ seat, chooser, private: own, public: { thieves, outside, phase } }) {
  if (seat === null || !own || !phase || !chooser?.awaited.length) return false;
  const { carrying, exit } = thieves[seat];
  return carrying && exit !== null && outside[exit].includes(own.trail[own.trail.length - 1]);
}

/** A warning about the move in hand, or else the headline. @param {Scene} scene */
export function news(scene) {
  const { chooser } = scene;
  const active = chooser?.active;
  const aim = active && chooser.draft(active).aim?.[0];
  const moves = active && movesThief(scene, active);
  const ends = aim ?? (active?.fields.length ? undefined : scene.private?.trail.at(-1));
  const [warning] = moves && ends !== undefined ? warnings(scene, Number(ends)) : [];
  if (warning) {
    const where = aim ? "Mind that hex." : "You would stay where you are.";
    return h("p", { key: "warning", class: "news alarm" }, icon(EYE), ` ${where} ${warning}`);
  }
  if (!active && atTheDoor(scene))
    return h(
      "p",
      { key: "door", class: "news arrives" },
      h("b", {}, "One more step."),
      " Play a card that takes you off the map.",
    );
  const top = !active && headline(scene);
  if (!top) return null;
  const own = top.seat === scene.seat;
  if (own && top.kind === "caught") return null; // `fate` tells it.
  return h(
    "p",
    { key: top.text, class: ["news arrives", own && top.kind === "spotted" && "alarm"] },
    scene.say(top.text),
    own && ADVICE[top.kind] && [" ", h("b", {}, ADVICE[top.kind])],
  );
}

/** How one's own thief came to be caught. It stays up, because quick rivals soon bury it in the log.
 * @param {Scene} scene */
export function fate(scene) {
  const { log, seat } = scene;
  const at = log.findIndex((event) => event.kind === "caught" && event.seat === seat);
  if (at < 0 || scene.view.result) return null;
  const reveals = log.slice(0, at).flatMap(({ kind }, index) => (kind === "reveal" ? index : []));
  const cause = log
    .slice(reveals.at(-CHASE) ?? 0, at)
    .find((event) => event.kind === "spotted" && event.seat === seat && event.hex !== log[at].hex);
  return h(
    "section",
    { class: "fate arrives" },
    h(
      "h2",
      {},
      icon(HELMET),
      scene.say(scene.session ? "You are caught" : `{seat:${seat}} is caught`),
    ),
    h("p", {}, cause && [scene.say(cause.text), " "], scene.say(log[at].text)),
    h(
      "p",
      { class: "muted" },
      "A thief who shares a hex with a guard is out. Every path is shown at the end.",
    ),
  );
}
