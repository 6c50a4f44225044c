/**
 * The heist in hand: who faces which Defense, how they measure up, and who gets what.
 * @import { Heist, Job, Post, Scene, Standing } from "./types.js"
 */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { caption, character, coins, defenseName, skill } from "./cards.js";
import { BARS, TREASURE } from "./icons.js";
import { mat } from "./jobs.js";

const PHASES = {
  plan: "Planning",
  offer: "Bargaining",
  complications: "Complications",
  truth: "The Moment of Truth",
  aftermath: "Consequences",
};

/** @param {Scene} scene @param {Heist} heist */
export function planner(scene, heist) {
  const job = heist.job === null ? null : scene.public.jobs[heist.job];
  const rule = job && scene.cards[job.card].facts.rule;
  return h(
    "section",
    { class: "planner" },
    caption(PHASES[heist.phase], h("span", {}, scene.say(`· {seat:${heist.leader}} leads`))),
    job && heist.job !== null
      ? mat(scene, job, heist.job)
      : h("p", { class: "mat" }, icon(BARS), h("b", {}, "Jailbreak")),
    rule && h("p", { class: "small muted" }, rule),
    heist.party.length > 1 && terms(scene, heist, job),
    h(
      "div",
      { class: "posts" },
      heist.posts.map((one, slot) => post(scene, one, slot)),
    ),
  );
}

/** Who gets what, and how each has answered. @param {Scene} scene @param {Heist} heist @param {Job | null} job */
function terms(scene, heist, job) {
  const rest = Object.values(heist.shares).reduce((left, share) => left - share, job?.coins ?? 0);
  const prize = job && scene.cards[job.card].facts.treasure;
  const answer = (/** @type {number} */ seat) => {
    const demand = heist.demands[seat];
    if (heist.phase === "truth")
      return scene.view.waiting.includes(seat) ? "choosing" : "face down";
    if (demand) return `asks ${demand.coins}${demand.treasure ? " and the Treasure" : ""}`;
    if (heist.joined.includes(seat)) return "is in";
    return heist.phase === "offer" && scene.view.waiting.includes(seat) && "deciding";
  };
  const part = (/** @type {number} */ seat) =>
    h(
      "li",
      {},
      scene.say(`{seat:${seat}}`),
      coins(heist.shares[seat] ?? rest),
      prize && heist.treasure_to === seat && icon(TREASURE),
      h("em", {}, answer(seat)),
    );
  return h("ul", { class: "terms" }, heist.party.map(part));
}

/** The answer that is being put together for a slot, if this is the one.
 * @param {Scene} scene @param {number} slot */
function draftFor({ chooser }, slot) {
  const prompt = chooser?.active;
  if (!prompt?.kind.endsWith("assign") || prompt.subject !== `${slot}`) return null;
  const team = prompt.fields.find((field) => field.name === "team");
  const offered = team?.type === "pick" ? team.options.map(({ value }) => value) : [];
  return { offered, chosen: /** @type {string[]} */ (chooser?.draft(prompt).team) };
}

/** @param {Scene} scene @param {string[]} ids */
const inCrews = (scene, ids) =>
  ids.flatMap((id) =>
    scene.public.bosses.flatMap(({ crew }, owner) =>
      crew.filter((member) => member.id === id).map((member) => ({ member, owner })),
    ),
  );

/** What a team that is not yet confirmed would bring. @param {Scene} scene @param {Standing} standing @param {string[]} ids */
function preview(scene, { extras }, ids) {
  const team = inCrews(scene, ids);
  const helpers = [...ids, ...new Set(team.map(({ owner }) => owner))];
  const rows = [
    ...team.map(({ member }) => member.skills),
    ...helpers.map((key) => extras[key]?.[ids.length - 1] ?? []),
  ];
  return [0, 1, 2, 3].map((index) => rows.reduce((sum, row) => sum + (row[index] ?? 0), 0));
}

/** @type {Element | undefined} */
let lastEdited;

/** Follows the leader's own taps from one Defense to the next. @param {Element} element */
function bringIntoView(element) {
  if (element !== lastEdited)
    requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
  lastEdited = element;
}

/** @param {Scene} scene @param {Post} post @param {number} slot */
function post(scene, { defense: key, line: taken, members }, slot) {
  const standing = scene.public.standings.at(slot);
  const draft = draftFor(scene, slot);
  const have = standing && (draft ? preview(scene, standing, draft.chosen) : standing.have);
  const settled = !draft && (members.length > 0 || scene.public.heist?.phase !== "plan");
  const line = (/** @type {number[]} */ printed, /** @type {number} */ index) => {
    if (settled && index !== taken) return null;
    const need = (settled && standing?.need) || printed;
    const measured = have && (settled || draft);
    const met = settled ? standing?.met : have && need.every((count, n) => have[n] >= count);
    const explain = "A challenge\nWhat the Characters here have, against what this line needs.";
    return scene.piece(
      `line:${slot}:${index}`,
      { key: index, class: ["line", measured && (met ? "met" : "unmet")], explain },
      printed.map(
        (count, n) => count > 0 && skill(n, measured ? `${have[n]}/${need[n]}` : need[n]),
      ),
      measured &&
        (met || settled) &&
        h("small", {}, icon(met ? ICONS.check : ICONS.close), met ? "met" : "short"),
    );
  };
  const team = inCrews(scene, draft?.offered ?? members);
  return h(
    "div",
    { key: slot, class: ["post", draft && "editing"], after: draft && bringIntoView },
    h(
      "div",
      { class: "challenge" },
      scene.piece(
        `post:${slot}`,
        { class: "defense", explain: scene.about(key) },
        defenseName(scene, key),
      ),
      scene.cards[key].facts.lines.map(line),
    ),
    h(
      "div",
      { class: "team" },
      team.map(({ member, owner }) => character(scene, member, { owner })),
    ),
  );
}
