// Generated from the server's types by `python -m rig.client_types`. Do not edit.

export interface Wire {
  public: Public;
  private: Private;
  event: Happening;
}
export interface Public {
  turn: number;
  phase: number;
  dawn: number;
  first: number;
  layout: Placement[];
  outside: number[][];
  shields: number[];
  watch: Watch;
  gazes: Gaze[];
  thieves: Rival[];
  market: string[];
  deck: number;
  discards: number;
  blind_cost: number;
  lasting: Lasting[];
}
export interface Placement {
  side: string;
  slot: number | null;
  turns: number;
}
export interface Watch {
  guards: Guard[];
  markers: (Marker | null)[];
  dark: number[];
  rocks: number[];
  diligent: number;
}
export interface Guard {
  kind: "patrolling" | "stationary" | "wandering";
  tile: number;
  hex: number;
  facing: number;
  status: "alert" | "bored" | "distracted" | "interested" | "pursuing" | "returning";
  outward: boolean;
  target: number | null;
  mover: number;
}
export interface Marker {
  hex: number;
  why: "decoy" | "exposed" | "resting" | "seen";
}
/**
 * What a guard sees now, and after the guards' next move if nothing disturbs them.
 */
export interface Gaze {
  sees: number[];
  next_hex: number;
  next_sees: number[];
  sure: boolean;
}
export interface Rival {
  entry: number | null;
  exit: number | null;
  spent: string[];
  guard_cards: number;
  played: string | null;
  treasure: string | null;
  carrying: boolean;
  slowed: boolean;
  caught: boolean;
  hiding: boolean;
  unburdened: boolean;
  silent: boolean;
  path: number[];
}
/**
 * A Guard card that stays on the table while it has effect.
 */
export interface Lasting {
  card: string;
  seat: number;
  aim: number | null;
}
export interface Private {
  treasure: string;
  trail: number[];
  hand: string[];
  guard_cards: string[];
  unlocked: number | null;
  sealed: Play | null;
}
export interface Play {
  card: string;
  aim: number | null;
}
/**
 * What any event may have. One that was stored by an earlier release may lack its facts.
 */
export interface Happening {
  kind: string;
  text: string;
  form?: string;
  message?: Record<string, any>;
  changes?: (MoneyMoved | CardsMoved | Revealed | CountChanged)[];
  private?: boolean;
  moment?: boolean | string;
  story?: boolean;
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
