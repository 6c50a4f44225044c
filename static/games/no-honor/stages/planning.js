/**
 * The leader fills one Defense at a time. Each tap goes to the server, which picks the line and
 * does the sums.
 * @import { Props } from "../../../core/dom.js"
 * @import { Prompt } from "../../../core/types.js"
 * @import { Scene } from "../types.js"
 */

import { h, redraw } from "../../../core/dom.js";
import { t } from "../../../core/words.js";
import { snug } from "../../../kit/snug.js";
import { character, defenseMarks, locate, pin, skills, thumb } from "../pieces/cards.js";
import { gallery } from "../pieces/gallery.js";
import { banner, cardAt, failureTable } from "../pieces/jobs.js";
import { heistOf, knack, mark, measure, postStrip, posts, shift, slotOf } from "../pieces/posts.js";
import { roomOf } from "../pieces/room.js";
import { SKILLS } from "../pieces/symbols.js";
import { claim, pickOf } from "../pieces/things.js";

/** The leader's place in the plan.
 * @param {Scene} scene @returns {{ slot: number | null, order: Record<number, string[]>, taps: string[] }} */
const deskOf = (scene) => scene.remember("desk", () => ({ slot: null, order: {}, taps: [] }));

/** From the view, so that the table stands still while a tap is on its way.
 * @param {Scene} scene @param {string} kind @param {number} [slot] */
const promptOf = (scene, kind, slot) =>
  scene.session &&
  scene.view.prompts.find(
    (one) => one.kind === kind && (slot === undefined || one.subject === `${slot}`),
  );

/** The prompt for which a bot has proposed a whole team, which is not yet sent. @param {Scene} scene */
export function proposal({ chooser, session }) {
  const active = chooser?.active;
  const advised = active?.kind === "assign" && session?.advice?.prompt === active.id;
  return advised || active?.kind === "reassign" ? active : undefined;
}

/** The Defense that this seat is filling, if it is. @param {Scene} scene */
export function slotInHand(scene) {
  const desk = deskOf(scene);
  if (!scene.public.heist) Object.assign(desk, { slot: null, order: {}, taps: [] });
  if (!promptOf(scene, "team")) return null;
  if (scene.session?.advice) desk.slot = null;
  const asked = proposal(scene) ?? promptOf(scene, "assign");
  return desk.slot ?? (asked ? Number(asked.subject) : null);
}

/** The action bar, while a Defense is being filled. @param {Scene} scene */
export function step(scene) {
  const slot = slotInHand(scene);
  const { active, obvious } = scene.chooser ?? {};
  const proposed = proposal(scene);
  if (slot === null || (active !== obvious && !proposed)) return undefined;
  const { defense, members } = heistOf(scene).posts[slot];
  const status = t("Who faces the {defense}?", { defense: scene.cards[defense].name });
  if (proposed)
    // Translators: a button: send these Characters to the Defense.
    return { status, deed: t("Send these"), confirm: () => scene.session?.answer(proposed) };
  const asked = promptOf(scene, "assign");
  // Translators: on a disabled button, like “Choose 1 or 2”. Both count Characters.
  const lacking = members.length ? t("Add one of yours") : t("Choose 1 or 2");
  const ready = members.length > 0 && asked?.subject !== `${slot}`;
  return {
    status,
    deed: ready ? (asked ? t("Next") : t("Done")) : lacking,
    confirm: ready ? () => Object.assign(deskOf(scene), { slot: null }) : undefined,
  };
}

/** Props that make a Defense, or a Character at it, lead the leader back there.
 * @param {Scene} scene @returns {(ref: string) => Props} */
export const reopening = (scene) => (ref) => {
  const slot = slotOf(scene, ref);
  claim(scene, "assign", "reassign", "team", "line");
  if (!promptOf(scene, "team", slot)) return {};
  const onclick = () => {
    deskOf(scene).slot = slot;
    if (scene.session) scene.session.advice = null;
    scene.chooser?.start(null);
    redraw();
  };
  const current = slot === slotInHand(scene);
  const props = {
    class: ["choosable free", current && "current"],
    "aria-pressed": current,
    onclick,
  };
  // A coach points at a prompt's ref for as long as it is there, and this one is already open.
  return current && scene.session?.coach ? { ...props, ref: null } : props;
};

/** @param {Scene} scene @param {Prompt} prompt @param {string} field @param {string[]} values */
function send({ chooser, session }, prompt, field, values) {
  if (!chooser) return;
  chooser.draft(prompt)[field] = values;
  session?.answer(prompt);
}

/** Sends the earliest tap, once the one before it has been answered. @param {Scene} scene */
function sendNextTap(scene) {
  const { slot, taps } = deskOf(scene);
  const prompt = slot !== null && promptOf(scene, "team", slot);
  const id = prompt && scene.session?.canChoose && taps.shift();
  if (!id) return;
  const { members } = heistOf(scene).posts[slot];
  const team = members.includes(id) ? members.filter((other) => other !== id) : [...members, id];
  send(scene, prompt, "team", team.slice(-(pickOf(prompt)?.max ?? 1)));
}

/** @param {Scene} scene @param {number} slot */
export function filling(scene, slot) {
  const desk = deskOf(scene);
  const { job, posts: all } = heistOf(scene);
  const proposed = proposal(scene);
  /** @type {string[]} */
  const members = proposed ? scene.chooser?.draft(proposed).team : all[slot].members;
  const candidate = (/** @type {string} */ id) => {
    const found = locate(scene, id);
    const [here, post] = [members.includes(id), all.find((one) => one.members.includes(id))];
    const onclick = () => {
      Object.assign(desk, { slot }).taps.push(id);
      sendNextTap(scene.current);
    };
    const look = [
      "choosable",
      here ? "chosen" : "wanted",
      !here && (post || !isPromising(scene, slot, id)) && "idle",
    ];
    const elsewhere = post && !here && pin("posted", thumb(scene, post.defense));
    return (
      found &&
      character(
        scene,
        found.member,
        { owner: found.owner, class: look, "aria-pressed": here, onclick },
        elsewhere,
        shift(knack(scene, slot, id, Math.min(2, members.length + +!here))),
      )
    );
  };
  scene.drawn.add("answers");
  if (desk.taps.length) queueMicrotask(() => sendNextTap(scene.current));
  return h(
    "div",
    { class: "filling" },
    roomOf(scene) !== "small" && banner(scene, job),
    roomOf(scene) === "roomy"
      ? posts(scene, { propsOf: reopening(scene) })
      : postStrip(scene, reopening(scene)),
    lines(scene, slot),
    gallery(scene, `team:${slot}`, candidates(scene, slot).map(candidate)),
  );
}

/** It has a skill that is asked for, and its boss has not refused. @param {Scene} scene @param {number} slot @param {string} id */
const isPromising = (scene, slot, id) =>
  scene.public.standings[slot].fits[id]?.helps &&
  !heistOf(scene).refused.includes(Number(locate(scene, id)?.owner));

/** The most useful come first, and then they keep their places. @param {Scene} scene @param {number} slot */
function candidates(scene, slot) {
  const { order } = deskOf(scene);
  const proposed = proposal(scene);
  const { posts: all } = heistOf(scene);
  const { fits } = scene.public.standings[slot];
  const ids = pickOf(promptOf(scene, "team", slot))?.options.map(({ value }) => value) ?? [];
  const rank = (/** @type {string} */ id) => {
    if (all[slot].members.includes(id)) return 0;
    const [busy, own] = [
      all.some(({ members }) => members.includes(id)),
      locate(scene, id)?.owner === scene.seat,
    ];
    const group = isPromising(scene, slot, id) ? (busy ? 3 : own ? 1 : 2) : own ? 4 : 5;
    return group * 100 + (fits[id]?.short ?? 0);
  };
  // An advised team must not be on a later page.
  const advised = proposed ? scene.chooser?.draft(proposed).team : [];
  order[slot] = [
    ...new Set([...advised, ...(order[slot] ?? []), ...ids.toSorted((a, b) => rank(a) - rank(b))]),
  ];
  return order[slot].filter((id) => ids.includes(id));
}

/** Each way past, against the team that is there. @param {Scene} scene @param {number} slot */
function lines(scene, slot) {
  const { defense, members, line: taken } = heistOf(scene).posts[slot];
  const { have, lines: all } = scene.public.standings[slot];
  const prompt = promptOf(scene, "line", slot);
  const line = (/** @type {(typeof all)[0]} */ { need, short }, /** @type {number} */ n) => {
    const chosen = members.length > 0 && n === taken;
    const onclick = () => prompt && !chosen && send(scene, prompt, "line", [`${n}`]);
    return [
      n > 0 && h("i", {}, t("or")),
      h(
        "button",
        {
          type: "button",
          class: ["line", chosen && (short ? "short" : "met")],
          "data-ref": `line:${slot}:${n}`,
          "aria-pressed": chosen,
          onclick,
        },
        members.length ? measure(have, need) : skills(need),
        chosen && mark(!short),
        h(
          "small",
          { "aria-hidden": true },
          SKILLS.filter((_, skill) => need[skill])
            .map(({ name }) => name)
            .join(" + "),
        ),
      ),
    ];
  };
  return h(
    "div",
    { class: "lines" },
    h(
      "h2",
      { "data-explain": scene.about(defense) },
      snug([scene.cards[defense].name, " ", defenseMarks(scene, defense)]),
    ),
    h("div", {}, all.map(line)),
  );
}

/** The plan as it stands, with what failing would cost. @param {Scene} scene */
export function plan(scene) {
  const { job } = heistOf(scene);
  return [
    banner(scene, job),
    h(
      "div",
      { class: "split" },
      posts(scene, { propsOf: reopening(scene) }),
      failureTable(scene, cardAt(scene, job)),
    ),
  ];
}
