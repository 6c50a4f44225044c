// Generated from the server's types by `python -m rig.client_types`. Do not edit.

export type Happening =
  | HeistBegan
  | CardsPassed
  | Exchanged
  | StageRevealed
  | CardActed
  | Drew
  | Discarded
  | Shortage
  | GameOver
  | TimeRanOut
  | StandInChose
  | Undone;

export interface Wire {
  public: Public;
  private: Private;
  event: Happening;
}
export interface Public {
  heist: number;
  passes: number;
  passing_step: number;
  board: [number, number][];
  taken: number;
  price: number;
  deck: number;
  thieves: Thief[];
  last_stage: StageView | null;
  heists: number;
  turn: Turn | null;
  discards: string[];
}
export interface Thief {
  money: number;
  heat: number;
  after_bill: number;
  cards: number;
  record: PlayView[];
  last_record: PlayView[];
}
export interface PlayView {
  card: string;
  target: number | null;
  guess: ("brains" | "cover" | "job" | "muscle") | null;
  cancelled: boolean;
}
export interface StageView {
  heist: number;
  number: number;
  plays: PlayView[];
  outcomes: Outcome[];
}
/**
 * One line of a Stage's account. A shortage of Heat belongs to no seat.
 */
export interface Outcome {
  phase: "A" | "B" | "C";
  seat: number | null;
  text: string;
  message?: Record<string, any>;
}
/**
 * The pass or the Stage that is being chosen, such as pass 2 of 3.
 */
export interface Turn {
  kind: "pass" | "stage";
  number: number;
  of: number;
}
export interface Private {
  hand: string[];
  exchange: ExchangeView | null;
  chosen: number | null;
  play: PlayView | null;
}
export interface ExchangeView {
  passed: string;
  received: string;
  drawn: string;
}
export interface HeistBegan {
  kind: "round";
  heist: number;
  heists: number;
  way: "left" | "right";
}
export interface CardsPassed {
  kind: "pass";
  number: number;
  passes: number;
  takers: number[];
}
/**
 * One seat's part in a pass.
 */
export interface Exchanged {
  kind: "exchange";
  seat: number;
  card: string;
  to: number;
  received: string;
  giver: number;
  drawn: string;
}
/**
 * Each list has an entry for each seat.
 */
export interface StageRevealed {
  kind: "reveal";
  stage: number;
  cards: string[];
  targets: (number | null)[];
  guesses: (("brains" | "cover" | "job" | "muscle") | null)[];
}
/**
 * All that one seat's card did in one phase. With no deeds, its condition failed.
 */
export interface CardActed {
  kind: "phase";
  phase: "A" | "B" | "C";
  seat: number;
  card: string;
  deeds: Deed[];
  price: number;
}
/**
 * What one effect of a card came to.
 */
export interface Deed {
  effect: number;
  verb: string;
  amount: number;
  on: number;
  what: ("cards" | "heat" | "money") | null;
  source: string | null;
  to: string | null;
}
export interface Drew {
  kind: "draw";
  seat: number;
  cards: string[];
}
/**
 * Follows the account of the card that caused it, and shows what was lost.
 */
export interface Discarded {
  kind: "discard";
  seat: number;
  cards: string[];
  by: number;
}
/**
 * The board has too little Heat, so all who hold any return one and pay a fine.
 */
export interface Shortage {
  kind: "shortage";
  due: number;
  left: number;
  holders: number[];
  fine: number;
  price: number;
  phase: "A" | "B" | "C";
  seat: null;
}
/**
 * Its sentence is the result's.
 */
export interface GameOver {
  kind: "game_over";
  winners: number[];
  reason: string;
}
export interface TimeRanOut {
  kind: "stand_in";
  seat: number;
  form: "clock";
}
/**
 * Tells a seat's player what was done in their name.
 */
export interface StandInChose {
  kind: "stand_in";
  seat: number;
  timed_out: boolean;
  prompt: string;
  answer: Record<string, any>;
  form: "chose";
}
/**
 * The game is as it was before the move `move`, whose events no longer count.
 */
export interface Undone {
  kind: "undo";
  seat: number;
  move: number;
}
