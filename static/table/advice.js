/**
 * "What would you do?": a bot's choice, set up on the table for the player to confirm or change.
 * @import { Answer, Field } from "../core/types.js"
 * @import { Session } from "./session.js"
 */

import { iconButton } from "../core/controls.js";
import { ICONS } from "../core/icons.js";
import { listed } from "../core/text.js";
import { t } from "../core/words.js";

/** @param {Session} session */
export function adviceButton(session) {
  const { table, seat, chooser } = session;
  if (!table.advice || table.status !== "playing" || seat === null) return null;
  // Translators: a button, with which the player asks a bot for advice.
  return iconButton(ICONS.bulb, t("What would you do?"), () => ask(session), {
    class: "ask-advice",
    disabled: !session.canChoose || !chooser.prompts.length,
  });
}

/** @param {Session} session */
async function ask(session) {
  const { chooser } = session;
  const advice = await session.request("GET", "/advice");
  const prompt = chooser.prompts.find(({ id }) => id === advice.prompt);
  if (!prompt) return;
  session.advice = advice;
  if (prompt.instant) return;
  chooser.start(prompt);
  const draft = chooser.draft(prompt);
  for (const { name, type } of prompt.fields)
    if (type !== "text" || !draft[name]) draft[name] = advice.answer[name];
}

/** The advice in words, for as long as its prompt stands. @param {Session} session */
export function adviceFor({ advice, chooser }) {
  const prompt = chooser.prompts.find(({ id }) => id === advice?.prompt);
  if (!advice || !prompt) return undefined;
  const parts = prompt.fields.map((field) => inWords(field, advice.answer)).filter(Boolean);
  const choice = [prompt.label, ...parts].join(" · ");
  return t("A bot would choose: {choice}", { choice });
}

/** @param {Field} field @param {Answer} answer */
function inWords(field, answer) {
  const value = answer[field.name];
  if (field.type === "text") return "";
  if (field.type === "number") return `${field.label ?? ""} ${value}`.trim();
  const chosen = field.options.filter((option) => value.includes(option.value));
  return listed(chosen.map(({ label }) => label));
}
