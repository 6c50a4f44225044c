/**
 * What the server foresees for each choice. Nothing here works out a danger: it only looks one up.
 * @import { Prompt } from "../../core/types.js"
 * @import { Scene } from "./types.js"
 * @import { Foresight } from "./wire.js"
 * @typedef {Foresight["warnings"][number]} Warning
 *
 * @typedef {object} Outlook What would come of the choice that is being made.
 * @property {string} card Empty for where to slip in.
 * @property {number | null} aim
 * @property {boolean} settled Nothing is left to choose.
 * @property {Warning} [warning]
 * @property {string} [futile] Why it would do nothing.
 * @property {number[]} stirred The guards who would react to it.
 * @property {string} [reaction] What the first of them would do.
 */

import { t } from "../../core/words.js";

/** @type {Record<string, string>} */
export const RISKS = {
  // Translators: in these three, “it” is a card.
  heard: t("However you play it, a guard may hear you."),
  seen: t("However you play it, a guard may see you."),
  caught: t("However you play it, you may be caught."),
};
const GRAVITY = ["safe", "heard", "seen", "caught"];

/** @param {Scene} scene @param {string} card @param {number | null} aim @returns {Warning | undefined} */
export function warningFor(scene, card, aim) {
  const rows = (scene.private?.foresight?.warnings ?? []).filter((row) => row.card === card);
  const row =
    rows.find(({ aims }) => aim !== null && aims.includes(aim)) ??
    rows.find(({ aims }) => !aims.length);
  return row?.risk === "safe" ? undefined : row;
}

/** @param {Prompt} prompt */
export const optionsOf = ({ fields: [field] }) => (field?.type === "pick" ? field.options : []);

/** @param {Prompt} prompt */
export const aimsOf = (prompt) => optionsOf(prompt).map(({ value }) => Number(value));

/** The danger that a card cannot avoid, however it is aimed. @param {Scene} scene @param {Prompt} prompt */
export function leastRisk(scene, prompt) {
  const aims = prompt.fields.length ? aimsOf(prompt) : [null];
  const risks = aims.map((aim) => warningFor(scene, prompt.subject, aim)?.risk ?? "safe");
  return GRAVITY.find((risk) => risks.some((one) => one === risk)) ?? "safe";
}

/** @param {Scene} scene @param {string} card */
export const isFutile = (scene, card) => Boolean(scene.private?.foresight?.futile.includes(card));

/** @param {Scene} scene @param {string} card */
export const responsesTo = (scene, card) =>
  (scene.private?.foresight?.responses ?? []).filter((row) => row.card === card);

/** @param {Scene} scene @returns {Outlook | undefined} */
export function outlookOf(scene) {
  const { chooser } = scene;
  const prompt = chooser?.active;
  if (!prompt || !["play_card", "slip_in"].includes(prompt.kind)) return undefined;
  const card = prompt.subject;
  const [value] = chooser.draft(prompt).aim ?? [];
  const aim = value === undefined ? null : Number(value);
  const settled = !chooser.lacking(prompt);
  const responses = responsesTo(scene, card).filter(
    ({ aims }) => aim !== null && aims.includes(aim),
  );
  return {
    card,
    aim,
    settled,
    warning:
      settled || leastRisk(scene, prompt) !== "safe" ? warningFor(scene, card, aim) : undefined,
    futile: isFutile(scene, card)
      ? prompt.hint
      : responses.find(({ guard }) => guard === null)?.text,
    stirred: responses.flatMap(({ guard }) => guard ?? []),
    reaction: responses[0]?.text,
  };
}
