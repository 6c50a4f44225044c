/**
 * A lesson's steps, and how a learner's choice compares with the one that a step asks for.
 * @import { Chooser } from "../core/chooser.js"
 * @import { Answer, Field, Prompt } from "../core/types.js"
 *
 * @typedef {{ kind: string, subject: string | null, answer: Answer }} Choice
 * @typedef {{ say: string, point: string[], do: Choice | null, moves: object[] }} Written
 * @typedef {Written & { from: number, to: number }} Step With the `seq` before it and after it.
 */

/** @param {Written[]} written @returns {Step[]} */
export function placed(written) {
  let seq = 0;
  return written.map((step) => {
    const from = seq;
    seq += step.do ? 1 : step.moves.length;
    return { ...step, from, to: seq };
  });
}

/** @param {Choice} choice @param {Prompt[]} prompts */
export const promptFor = ({ kind, subject }, prompts) =>
  prompts.find((prompt) => prompt.kind === kind && (subject ?? prompt.subject) === prompt.subject);

/** The first field that is not yet as the script has it.
 * @param {Choice} choice @param {Prompt} prompt @param {Chooser} chooser */
export const amiss = ({ answer }, prompt, chooser) =>
  prompt.fields.find(({ name }) => {
    const sorted = (/** @type {unknown} */ value) => JSON.stringify([value].flat().sort());
    return name in answer && sorted(answer[name]) !== sorted(chooser.draft(prompt)[name]);
  }) ?? chooser.lacking(prompt);

/** Selectors for what to tap next towards a choice, the best first.
 * @param {Choice} choice @param {Prompt} prompt @param {Chooser} chooser @param {string[]} detours
 *   The lesson's own, for what a board keeps in a sheet or asks in its own way. */
export function nextTaps(choice, prompt, chooser, detours) {
  const { active, obvious } = chooser;
  const field = amiss(choice, prompt, chooser);
  if (active === prompt && !prompt.instant && !field)
    return [".dock .confirm[aria-disabled=false]", ...detours];
  const towards = field ? tapsOn(field, choice.answer, chooser.draft(prompt)) : [];
  if (active === prompt && !prompt.instant) return [...detours, ...towards];
  const start = [
    `[data-prompt="${CSS.escape(prompt.id)}"]`,
    ...(prompt.ref ? [piece(prompt.ref)] : []),
  ];
  const back = active && active !== obvious ? [".dock .back"] : [];
  return [...start, ...detours, ...back, ...(active || prompt.ref ? [] : towards)];
}

/** @param {string} ref */
const piece = (ref) => `.choosable[data-ref="${CSS.escape(ref)}"]`;

/** @param {Field} field @param {Answer} wanted @param {Answer} draft */
function tapsOn(field, wanted, draft) {
  const { name } = field;
  const within = `[data-field="${CSS.escape(name)}"]`;
  if (field.type === "text") return [`${within} input`];
  if (field.type === "number")
    return [`${within} [data-step=${draft[name] > wanted[name] ? "down" : "up"}]`];
  const differing = (/** @type {string[]} */ these, /** @type {string[]} */ those) =>
    field.options.filter(({ value }) => these.includes(value) && !those.includes(value));
  const options = [
    ...differing(wanted[name], draft[name]),
    ...differing(draft[name], wanted[name]),
  ];
  return options.flatMap(({ ref, value }) => [
    ...(ref ? [piece(ref)] : []),
    `${within} [data-value="${CSS.escape(value)}"]`,
  ]);
}
