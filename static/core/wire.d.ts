// Generated from the server's types by `python -m rig.client_types`. Do not edit.

export interface Wire {
  view: View;
  event: Event;
}
/**
 * Everything that one seat knows of the present.
 */
export interface View {
  public: any;
  private: any;
  prompts: Prompt[];
  waiting: number[];
  result: Result | null;
}
/**
 * One thing that a seat may do now. Whatever its fields allow is legal, and nothing else.
 */
export interface Prompt {
  kind: string;
  label: string;
  fields: (PickField | NumberField | TextField)[];
  subject: string;
  heading: string;
  hint: string;
  ref: string | null;
  awaited: boolean;
  secret: boolean;
  instant: boolean;
  id: string;
  caution?: string;
  forced?: boolean;
  message?: Record<string, any>;
}
export interface PickField {
  type: "pick";
  name: string;
  options: Option[];
  min: number;
  max: number;
  label: string;
  start?: string[];
  message?: Record<string, any>;
}
export interface Option {
  value: string;
  label: string;
  ref?: string | null;
  hint?: string;
  message?: Record<string, any>;
}
export interface NumberField {
  type: "number";
  name: string;
  min: number;
  max: number;
  label: string;
  start?: number;
  message?: Record<string, any>;
}
export interface TextField {
  type: "text";
  name: string;
  min: number;
  max: number;
  label: string;
  start?: string;
  message?: Record<string, any>;
}
export interface Result {
  winners: number[];
  reason: string;
  text: string;
  scores: Score[];
  betrayals: number[];
  capped: boolean;
  headline?: string;
  detail?: string;
  betrayal_moves?: number[][];
  awards?: Award[];
  message?: Record<string, any>;
}
/**
 * One seat's part of the final reckoning, line by line.
 */
export interface Score {
  seat: number;
  lines: Line[];
  total: string;
  out: string;
  points: number;
  place?: number;
  message?: Record<string, any>;
}
export interface Line {
  label: string;
  value: string;
  detail?: string;
  message?: Record<string, any>;
}
/**
 * A title for something that one player did most. It has no bearing on who wins.
 */
export interface Award {
  seat: number;
  title: string;
  detail: string;
  message?: Record<string, any>;
}
/**
 * What any event may have. One that was stored by an earlier release may lack its facts.
 */
export interface Event {
  kind: string;
  text: string;
  form?: string;
  message?: Record<string, any>;
  changes?: (MoneyMoved | CardsMoved | Revealed | CountChanged)[];
  private?: boolean;
  moment?: boolean | string;
  story?: boolean;
  struck_out?: boolean;
  dwell?: number;
  chosen_at?: {
    [k: string]: number;
  };
}
export interface MoneyMoved {
  type: "money";
  source: string;
  to: string;
  amount: number;
}
export interface CardsMoved {
  type: "cards";
  source: string;
  to: string;
  count: number;
  cards: string[];
}
export interface Revealed {
  type: "reveal";
  at: string;
  what: string;
}
export interface CountChanged {
  type: "count";
  at: string;
  name: string;
  by: number;
}
