/**
 * The action bar: one line that says what is happening, and the buttons.
 * @import { Game } from "../core/game.js"
 * @import { Scene } from "../core/scene.js"
 * @import { Prompt } from "../core/types.js"
 * @import { Session } from "./session.js"
 */

import { button, iconButton, link } from "../core/controls.js";
import { h } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { steady } from "../core/steady.js";
import { withTerms } from "../core/terms.js";
import { named } from "../core/text.js";
import { t, tc, tn } from "../core/words.js";
import { answers, describeChoice, whatIsLacking } from "../kit/answers.js";
import { headlineOf } from "../kit/finale.js";
import { paceLine } from "../slow/deadline.js";
import { ordersButton } from "../slow/orders.js";
import { countdown } from "./clock.js";
import { isNewTo } from "./hints.js";
import { showRematch } from "./rematch.js";
import { undoButton } from "./undo.js";

/** A label longer than this would crowd the bar, so the button says "Confirm". */
const LONGEST_DEED = 24;

/** @param {Session} session @param {Scene} scene @param {Game | null} game
 * @param {import("../core/dom.js").Child} onward A way on to another table. */
export function dock(session, scene, game, onward) {
  const framed = scene.drawn.has("frame");
  const fields = answers(scene);
  const buttons = scene.chooser ? choices(session, scene, game) : afterwards(session);
  const actions = h("div", { class: "actions" }, buttons, onward);
  // During a show the table's clock is still that of the move before.
  const timed = !scene.beat && !scene.chooser?.idle && !session.coach;
  const line = [statusLine(session, scene), timed && countdown(session), paceLine(session)];
  if (framed) return [fields, h("div", { class: "status-row" }, line, actions)];
  return [h("div", { class: "status-row" }, line), hint(session, scene), fields, actions];
}

/** @param {Session} session @param {Scene} scene */
export function statusLine(session, scene) {
  const { chooser } = scene;
  const asked = Boolean(chooser?.awaited.length && !chooser.idle);
  const invited = chooser && !asked && !chooser.active && session.game?.invitation?.(scene);
  const step = chooser && session.game?.step?.(scene);
  const answering = asked && chooser?.active?.awaited !== false;
  return h(
    "p",
    { class: ["status", asked && "mine", invited && "invited"], role: "status" },
    // Translators: an instruction follows it.
    answering && h("span", { class: "your-move" }, t("Your move:"), " "),
    withTerms(scene.say(invited || step?.status || status(session, scene))),
  );
}

/** @param {Session} session @param {Scene} scene */
function status({ director, table, socket }, { view, chooser, seat, beat }) {
  if (beat)
    return (
      beat.status ??
      (beat.count
        ? t("Who has won?")
        : // Translators: the status while hidden choices are shown.
          t("The reveal"))
    );
  if (director.holding) return t("Take a look at what happened.");
  if (view.result) return headlineOf(view.result);
  if (table.status === "abandoned") return t("The table abandoned this game.");
  if (table.trouble === "game_missing") return t("This game cannot go on here.");
  if (table.stop) return t("Play has stopped.");
  if (socket.pending) return t("Sending your move…");
  if (chooser?.active) return chooser.active.label;
  if (chooser?.idle && chooser.ordered) return t("We pass for you");
  if (chooser?.idle) return t("Nothing to play, so we pass for you");
  if (chooser?.awaited.length)
    return chooser.awaited.find((prompt) => prompt.heading)?.heading || t("Choose what to do");
  if (table.trouble === "stuck") return t("The game is stuck.");
  if (table.clock?.kind === "window") return t("Waiting in case anybody reacts");
  return waitingFor(view.waiting.filter((other) => other !== seat));
}

/** Their portraits say who the rest are. @param {number[]} seats */
function waitingFor(seats) {
  const count = seats.length;
  if (count > 2) return tn("Waiting for {count} player", "Waiting for {count} players", { count });
  return count
    ? t("Waiting for {players}", { players: named(seats) })
    : t("Waiting for the others");
}

/** A board without the frame has no other place for a choice's text.
 * @param {Session} session @param {Scene} scene */
function hint({ table }, scene) {
  const { chooser } = scene;
  if (!chooser) return null;
  const { active, awaited } = chooser;
  const toTap = awaited.find((prompt) => prompt.ref && scene.drawn.has(prompt.ref));
  const usual = active
    ? describeChoice(chooser, active)
    : toTap &&
      isNewTo(table.game, toTap) &&
      t("Tap something that glows. You confirm before anything happens.");
  const text = scene.tip ?? usual;
  scene.drawn.add("hint");
  const lock = active?.secret && [icon(ICONS.lock), " "];
  return text && h("p", { class: "hint" }, lock, withTerms(scene.say(text)));
}

/** @param {Session} session @param {Scene} scene @param {Game | null} game */
function choices(session, scene, game) {
  const { chooser } = session;
  const { active, obvious } = chooser;
  const started = active && active !== obvious;
  const offered = chooser.prompts.filter((prompt) => {
    if (prompt === active || scene.drawn.has(`prompt:${prompt.id}`)) return false;
    if (prompt.id === chooser.ordered) return false;
    if (!started) return !prompt.ref || !scene.drawn.has(prompt.ref);
    return (prompt.instant && active.awaited) || (prompt.ref !== null && prompt.ref === active.ref);
  });
  return [
    h(
      "div",
      { class: "offers" },
      started
        ? iconButton(ICONS.back, tc("button", "Back"), () => chooser.start(null), { class: "back" })
        : undoButton(session),
      offered.map((prompt) => scene.offer(prompt)),
      ordersButton(session),
    ),
    active && confirmButton(session, scene, game, active),
  ];
}

/** @param {Session} session @param {Scene} scene @param {Game | null} game @param {Prompt} prompt */
function confirmButton(session, scene, game, prompt) {
  const { chooser } = session;
  const own = game?.step?.(scene);
  const step = own?.deed === undefined ? undefined : own;
  const lacking = step?.confirm ? undefined : chooser.lacking(prompt);
  const obstacle = lacking
    ? whatIsLacking(chooser, prompt, lacking)
    : game?.objections?.[prompt.kind]?.(chooser.draft(prompt), scene);
  const answer = obstacle ? undefined : () => session.answer(prompt);
  const confirm = step ? step.confirm : answer;
  const words = step?.deed ?? (obstacle || deed(scene, game, prompt));
  return button(h("span", {}, scene.say(words)), () => confirm?.(), {
    class: "primary confirm",
    // Not `disabled`, which would take the keyboard's focus away.
    "aria-disabled": !confirm,
    "data-lacks": lacking?.type,
    "data-field": lacking?.name,
    after: steady(step?.status ?? prompt.id),
  });
}

/** What confirming will do. @param {Scene} scene @param {Game | null} game @param {Prompt} prompt */
function deed(scene, game, prompt) {
  const draft = scene.chooser?.draft(prompt) ?? {};
  const [only, ...others] = prompt.fields;
  const chosen =
    only?.type === "pick" && !others.length
      ? only.options.filter(({ value }) => draft[only.name].includes(value))
      : [];
  const label = !only ? prompt.label : chosen.length === 1 ? chosen[0].label : "";
  // Translators: the main button, about 12 letters.
  const plain = label && label.length <= LONGEST_DEED ? label : t("Confirm");
  return game?.deeds?.[prompt.kind]?.(draft, scene) ?? plain;
}

/** @param {Session} session */
function afterwards(session) {
  const { table, seat, director } = session;
  if (director.holding)
    return button(
      director.beat ? tc("button", "Skip") : tc("button", "Continue"),
      () => director.skip(),
      {
        key: "carry on",
        class: ["carry-on", !director.beat && "primary"],
        after: steady(`${session.seq}.${Boolean(director.beat?.count)}`),
      },
    );
  if (table.status === "playing") return null;
  const [label, page] = session.game?.story
    ? [t("Read the story"), "story"]
    : [t("Watch the replay"), "replay"];
  return [
    link(label, `/${page}/${table.id}`, { class: "grow", after: steady("over") }),
    seat !== null &&
      !table.rematch &&
      button(t("Rematch"), () => showRematch(session), {
        class: "primary grow",
        after: steady("over"),
      }),
  ];
}
