/**
 * The strip that is always in view: what is happening, and what can be done about it.
 * @import { Scene } from "../core/scene.js"
 * @import { Prompt } from "../core/types.js"
 * @import { Session } from "./session.js"
 */

import { button, link } from "../core/controls.js";
import { h } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { headlineOf } from "../core/result.js";
import { named } from "../core/text.js";
import { countdown } from "./clock.js";
import { describeChoice, editor, whatIsLacking } from "./fields.js";
import { showRematch } from "./rematch.js";

/** @param {Session} session @param {Scene} scene */
export function dock(session, scene) {
  const { chooser } = scene;
  const active = chooser?.active;
  const line = h(
    "p",
    { class: ["status", chooser?.awaited.length && "mine"], role: "status" },
    scene.say(status(session, scene)),
  );
  const hint =
    chooser && (active ? describeChoice(chooser, active) : generalHint(scene, chooser.awaited));
  return [
    h("div", { class: "status-row" }, line, countdown(session)),
    hint && h("p", { class: "hint" }, active?.secret && [icon(ICONS.lock), " "], scene.say(hint)),
    chooser && active && editor(scene, chooser, active),
    h("div", { class: "actions" }, chooser ? choices(session, scene) : afterwards(session)),
  ];
}

/** @param {Session} session @param {Scene} scene */
function status(session, { view, chooser, seat }) {
  if (session.holding) return "Take a look at what happened.";
  if (view.result) return headlineOf(view.result);
  if (session.table.status === "abandoned") return "The table abandoned this game.";
  if (session.table.trouble === "game_missing") return "This game cannot go on here.";
  if (!chooser) return "Sending your move…";
  const { active, awaited } = chooser;
  if (active && !active.awaited) return active.label;
  if (awaited.length) {
    const question = active?.label ?? awaited.find((prompt) => prompt.heading)?.heading;
    return `Your move: ${question || "Choose what to do"}`;
  }
  if (session.table.trouble === "stuck") return "The game is stuck.";
  if (session.table.clock?.kind === "window") return "Waiting in case anybody reacts";
  return `Waiting for ${named(view.waiting.filter((other) => other !== seat)) || "the others"}`;
}

/** @param {Scene} scene @param {Prompt[]} awaited */
function generalHint(scene, awaited) {
  const onTable = awaited.some((prompt) => prompt.ref && scene.drawn.has(prompt.ref));
  return onTable ? "Tap something that glows. You confirm before anything happens." : "";
}

/** @param {Session} session @param {Scene} scene */
function choices(session, scene) {
  const { chooser } = session;
  const { active, obvious } = chooser;
  const started = active && active !== obvious;
  const offered = chooser.prompts.filter((prompt) => {
    if (prompt === active) return false;
    if (started) return prompt.instant || (prompt.ref !== null && prompt.ref === active.ref);
    return !prompt.ref || !scene.drawn.has(prompt.ref);
  });
  const offer = (/** @type {Prompt} */ prompt) =>
    button(
      h("span", {}, scene.say(prompt.label)),
      () => (prompt.instant ? session.answer(prompt) : chooser.start(prompt)),
      {
        key: `${prompt.kind}.${prompt.subject}`,
        class: prompt.awaited ? "awaited" : "quiet",
        "data-kind": prompt.kind,
      },
    );
  const lacking = active && chooser.lacking(active);
  const confirm = () => active && !lacking && session.answer(active);
  return [
    h(
      "div",
      { class: "offers" },
      started && button("Back", () => chooser.start(null), { class: "quiet" }),
      offered.map(offer),
    ),
    // Not `disabled`, which would take the keyboard's focus away.
    active &&
      button(lacking ? whatIsLacking(chooser, active, lacking) : "Confirm", confirm, {
        class: "primary confirm",
        "aria-disabled": Boolean(lacking),
        "data-lacks": lacking?.type,
        "data-field": lacking?.name,
      }),
  ];
}

/** @param {Session} session */
function afterwards(session) {
  const { table, seat } = session;
  if (session.holding)
    return button("Continue", () => session.carryOn(), { class: "primary carry-on" });
  if (table.status === "playing") return null;
  return [
    link("Watch the replay", `/replay/${table.id}`, { class: "grow" }),
    seat !== null &&
      !table.rematch &&
      button("Rematch", () => showRematch(session), { class: "primary grow" }),
  ];
}
