/**
 * The answer that a player is putting together. It holds no rules: the prompts say what is legal.
 * @import { Answer, Field, PickField, Prompt } from "./types.js"
 */

export class Chooser {
  /** @type {Prompt[]} */
  prompts = [];
  /** @type {string | null} */
  #activeId = null;
  /** @type {Map<string, Answer>} */
  #drafts = new Map();
  /** The server answers this seat's forced prompts. */
  autoPass = false;
  /** The prompt that the server will answer by a standing order. @type {string | null} */
  ordered = null;
  /** In a lesson, it holds the player to the script. It is asked at each tap.
   * @type {(prompt: Prompt, field?: PickField, value?: string) => boolean} */
  forbids = () => false;
  #typedEarlier;

  /** @param {Chooser["typed"]} [typedEarlier] What `typed` was before a reload. */
  constructor(typedEarlier = { active: null, drafts: {} }) {
    this.#typedEarlier = typedEarlier.drafts;
    this.#activeId = typedEarlier.active;
  }

  /** The answers that have words in them. @returns {{ active: string | null, drafts: Record<string, Answer> }} */
  get typed() {
    const hasWords = (/** @type {[string, Answer]} */ [, draft]) =>
      Object.values(draft).some((value) => value && typeof value === "string");
    const drafts = {
      ...this.#typedEarlier,
      ...Object.fromEntries([...this.#drafts].filter(hasWords)),
    };
    return { active: this.#activeId && drafts[this.#activeId] ? this.#activeId : null, drafts };
  }

  /** Take the seat's present prompts, keeping whatever is still legal. @param {Prompt[]} prompts */
  offer(prompts) {
    const drafts = this.#drafts;
    this.prompts = prompts;
    this.#drafts = new Map(
      prompts.map((prompt) => {
        const old = drafts.get(prompt.id) ?? this.#typedEarlier[prompt.id] ?? {};
        const values = prompt.fields.map((field) => [
          field.name,
          stillLegal(field, old[field.name] ?? field.start),
        ]);
        return [prompt.id, Object.fromEntries(values)];
      }),
    );
    if (prompts.length) this.#typedEarlier = {};
  }

  get awaited() {
    return this.prompts.filter((prompt) => prompt.awaited);
  }

  /** There is nothing to decide, and the server is about to say so. */
  get idle() {
    return this.awaited.some(({ id, forced }) => (this.autoPass && forced) || id === this.ordered);
  }

  /** The prompt that needs no choosing, because it is the only one awaited. */
  get obvious() {
    const [only, ...others] = this.awaited;
    return only && !others.length && !only.instant ? only : undefined;
  }

  get active() {
    return this.prompts.find((prompt) => prompt.id === this.#activeId) ?? this.obvious;
  }

  /** @param {Prompt | null} prompt */
  start(prompt) {
    if (prompt && this.forbids(prompt)) return;
    this.#activeId = prompt?.id ?? null;
  }

  /** @param {Prompt} prompt */
  draft(prompt) {
    return /** @type {Answer} */ (this.#drafts.get(prompt.id));
  }

  /** @param {Prompt} prompt */
  forget(prompt) {
    this.#drafts.delete(prompt.id);
    this.offer(this.prompts);
  }

  /** The first field that is not yet filled in. @param {Prompt} prompt */
  lacking(prompt) {
    return prompt.fields.find((field) => {
      const value = this.draft(prompt)[field.name];
      const size = field.type === "number" ? value : [...value].length;
      return !Number.isInteger(size) || size < field.min || size > field.max;
    });
  }

  /** Choosing one too many lets go of the earliest. @param {Prompt} prompt @param {PickField} field @param {string} value */
  toggle(prompt, field, value) {
    /** @type {string[]} */
    const chosen = this.draft(prompt)[field.name];
    if (!chosen.includes(value) && this.forbids(prompt, field, value)) return;
    this.draft(prompt)[field.name] = chosen.includes(value)
      ? chosen.filter((other) => other !== value)
      : [...chosen, value].slice(Math.max(0, chosen.length + 1 - field.max));
  }

  /** What a tap on a thing would do, if anything.
   * @param {string} ref @returns {{ chosen: boolean, full?: boolean, free?: boolean, tap: () => void } | undefined} */
  target(ref) {
    const { active } = this;
    for (const prompt of active ? [active] : this.awaited.filter((other) => !other.ref)) {
      const matches = prompt.fields.flatMap((field) => {
        const option = field.type === "pick" && field.options.find((one) => one.ref === ref);
        if (!option || !field.max) return [];
        /** @type {string[]} */
        const values = this.draft(prompt)[field.name];
        const tap = () => {
          this.start(prompt);
          this.toggle(prompt, field, option.value);
        };
        return [{ chosen: values.includes(option.value), full: values.length >= field.max, tap }];
      });
      const match =
        matches.find((one) => one.chosen) ?? matches.find((one) => !one.full) ?? matches[0];
      if (match) return match;
    }
    if (active?.ref === ref) return { chosen: true, tap: () => this.start(null) };
    const prompt = this.prompts.find((other) => other.ref === ref);
    return prompt && { chosen: false, free: !prompt.awaited, tap: () => this.start(prompt) };
  }
}

/** @param {Field} field @param {any} value */
function stillLegal(field, value) {
  if (field.type === "text") return value ?? "";
  if (field.type === "number") return value ?? field.min;
  const offered = field.options.map((option) => option.value);
  if (offered.length === field.min) return offered;
  return (value ?? [])
    .filter((/** @type {string} */ one) => offered.includes(one))
    .slice(0, field.max);
}
