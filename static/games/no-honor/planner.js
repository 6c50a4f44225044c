/**
 * The heist in hand: who faces which Defense, how they measure up, and who gets what.
 * @import { Scene } from "./types.js"
 * @import { HeistView, JobView, PostView, Standing } from "./wire.js"
 */

import { h, redraw } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { character, coins, defenseName, skill } from "./cards.js";
import { BARS, SEAL, TREASURE } from "./icons.js";
import { mat } from "./jobs.js";
import { bringIntoView, Lookout } from "./sight.js";

const PHASES = {
  plan: "Plan",
  offer: "Bargain",
  complications: "Complications",
  truth: "Truth",
  aftermath: "Outcome",
};

/** @param {Scene} scene */
const lookoutOf = (scene) => scene.remember("lookout", () => new Lookout());

/** The heist in one line, for whoever has scrolled away from it. @param {Scene} scene @param {HeistView} heist */
export function glance(scene, heist) {
  const { jobs, standings, chain } = scene.public;
  if (!lookoutOf(scene).lost || chain.length || heist.phase === "aftermath") return null;
  const target = heist.job === null ? "Jail" : scene.cards[jobs[heist.job].card].name;
  const met = standings.filter((standing) => standing.met).length;
  const sentence = `{seat:${heist.leader}} goes for the ${target}. Defenses met: ${met} of ${standings.length}.`;
  return h(
    "div",
    { class: "glance" },
    h(
      "button",
      { type: "button", onclick: lookoutOf(scene).show },
      h("span", {}, scene.say(sentence)),
      h("b", {}, "Show"),
    ),
  );
}

/** @param {Scene} scene @param {HeistView} heist */
export function planner(scene, heist) {
  const job = heist.job === null ? null : scene.public.jobs[heist.job];
  const step = (/** @type {string[]} */ [phase, name]) =>
    h("li", { "aria-current": phase === heist.phase && "step" }, name);
  return h(
    "section",
    { class: "planner", after: lookoutOf(scene).watch },
    h("h2", {}, scene.say(`{seat:${heist.leader}} leads a heist`)),
    h("ol", { class: "phases" }, Object.entries(PHASES).map(step)),
    job && heist.job !== null
      ? mat(scene, job, heist.job)
      : h("p", { class: "mat" }, icon(BARS), h("b", {}, "Jailbreak")),
    heist.party.length > 1 && terms(scene, heist, job),
    h(
      "div",
      { class: "posts" },
      heist.posts.map((one, slot) => post(scene, one, slot)),
    ),
  );
}

/** Who gets what, and how each has answered. @param {Scene} scene @param {HeistView} heist @param {JobView | null} job */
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
      heist.phase === "truth" &&
        h(
          "span",
          { class: ["card-back", !scene.view.waiting.includes(seat) && "laid"] },
          icon(SEAL),
        ),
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
  return total(rows);
}

/** @param {number[][]} rows */
const total = (rows) =>
  [0, 1, 2, 3].map((index) => rows.reduce((sum, row) => sum + (row[index] ?? 0), 0));

/** @param {number[]} have @param {number[]} need */
const meets = (have, need) => need.every((count, n) => have[n] >= count);

/** Saves a tap: a team that meets a line takes it, unless the leader has chosen one already.
 * @param {Scene} scene @param {number} slot @param {number[][]} lines */
function takeTheLineMet(scene, slot, lines) {
  const draft = draftFor(scene, slot);
  const target = (/** @type {number} */ index) => scene.chooser?.target(`line:${slot}:${index}`);
  if (!draft || lines.some((_, index) => target(index)?.chosen)) return;
  const have = preview(scene, scene.public.standings[slot], draft.chosen);
  target(lines.findIndex((need) => meets(have, need)))?.tap();
}

/** @param {Scene} scene @param {PostView} post @param {number} slot */
function post(scene, { defense: key, line: taken, members }, slot) {
  const standing = scene.public.standings.at(slot);
  const draft = draftFor(scene, slot);
  const have = standing && (draft ? preview(scene, standing, draft.chosen) : standing.have);
  /** @type {number[][]} */
  const lines = scene.cards[key].facts.lines;
  const settled = !draft && (members.length > 0 || scene.public.heist?.phase !== "plan");
  const own = total(inCrews(scene, draft?.chosen ?? members).map(({ member }) => member.skills));
  const line = (/** @type {number[]} */ printed, /** @type {number} */ index) => {
    if (settled && index !== taken) return null;
    const need = (settled && standing?.need) || printed;
    const measured = have && (settled || draft);
    const met = settled ? standing?.met : have && meets(have, need);
    const extra = measured && printed.some((count, n) => count > 0 && have[n] !== own[n]);
    const explain = [
      "One way past\nWhat the Characters here have, out of what this line needs.",
      extra && "Abilities, Treasures or Schemes have changed their total.",
    ]
      .filter(Boolean)
      .join("\n");
    const ref = `line:${slot}:${index}`;
    return scene.piece(
      ref,
      { key: index, class: ["line", measured && (met ? "met" : "unmet")], explain },
      h(
        "span",
        { class: "skills" },
        printed.map(
          (count, n) => count > 0 && skill(n, measured ? `${have[n]}/${need[n]}` : need[n]),
        ),
      ),
      measured &&
        (met || settled || (Boolean(draft?.chosen.length) && scene.chooser?.target(ref)?.chosen)) &&
        h("small", {}, icon(met ? ICONS.check : ICONS.close), met ? "met" : "short"),
      extra && h("small", { class: "muted" }, "with effects"),
    );
  };
  const idle = (/** @type {string} */ id) => {
    if (!draft || !standing) return false;
    const brings = preview(scene, standing, [id]);
    return !lines.some((need) => need.some((count, n) => count > 0 && brings[n] > 0));
  };
  const team = inCrews(scene, draft?.offered ?? members)
    .map((one) => ({ ...one, idle: idle(one.member.id) }))
    .sort((a, b) => Number(a.idle) - Number(b.idle));
  return h(
    "div",
    {
      key: `${slot}.${Boolean(draft)}`,
      class: ["post", draft && "editing"],
      after: draft && bringIntoView,
    },
    h(
      "div",
      { class: "challenge" },
      scene.piece(
        `post:${slot}`,
        { class: "defense", explain: scene.about(key) },
        defenseName(scene, key),
      ),
      lines.map((one, index) => [!settled && index > 0 && h("i", {}, "or"), line(one, index)]),
    ),
    h(
      "div",
      {
        class: "team",
        onclick: () => {
          takeTheLineMet(scene, slot, lines);
          redraw();
        },
      },
      team.map(({ member, ...shown }) => character(scene, member, shown)),
    ),
  );
}
