// Generated from the server's types by `python -m rig.client_types`. Do not edit.

export type Happening =
  | HeistBegan
  | CardsPassed
  | Exchanged
  | StageRevealed
  | CardActed
  | Drew
  | Shortage
  | GameOver
  | TimeRanOut
  | StandInChose;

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
  /**
   * A card's key in the table's catalog.
   */
  card: string;
  target: number | null;
  guess: ("brains" | "cover" | "job" | "muscle") | null;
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
  /**
   * For each text field, its template and arguments, where it has any.
   */
  message?: {
    [k: string]: any;
  };
}
export interface Private {
  /**
   * Items: A card's key in the table's catalog.
   */
  hand: string[];
  exchange: ExchangeView | null;
  chosen: number | null;
  play: PlayView | null;
}
export interface ExchangeView {
  /**
   * A card's key in the table's catalog.
   */
  passed: string;
  /**
   * A card's key in the table's catalog.
   */
  received: string;
  /**
   * A card's key in the table's catalog.
   */
  drawn: string;
}
export interface HeistBegan {
  kind: "round";
  text: string;
  /**
   * For each text field, its template and arguments, where it has any.
   */
  message: {
    [k: string]: any;
  };
  changes?: (MoneyMoved | CardsMoved | Revealed | CountChanged)[];
  private?: boolean;
  moment?: boolean | string;
  story?: boolean;
  dwell?: number;
  chosen_at?: {
    [k: string]: number;
  };
  heist: number;
  heists: number;
  way: "left" | "right";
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
export interface CardsPassed {
  kind: "pass";
  text: string;
  /**
   * For each text field, its template and arguments, where it has any.
   */
  message: {
    [k: string]: any;
  };
  changes?: (MoneyMoved | CardsMoved | Revealed | CountChanged)[];
  private?: boolean;
  moment?: boolean | string;
  story?: boolean;
  dwell?: number;
  chosen_at?: {
    [k: string]: number;
  };
  number: number;
  passes: number;
  /**
   * Items: A seat's number.
   */
  takers: number[];
}
/**
 * One seat's part in a pass.
 */
export interface Exchanged {
  kind: "exchange";
  text: string;
  /**
   * For each text field, its template and arguments, where it has any.
   */
  message: {
    [k: string]: any;
  };
  changes?: (MoneyMoved | CardsMoved | Revealed | CountChanged)[];
  private?: boolean;
  moment?: boolean | string;
  story?: boolean;
  dwell?: number;
  chosen_at?: {
    [k: string]: number;
  };
  /**
   * A seat's number.
   */
  seat: number;
  /**
   * A card's key in the table's catalog.
   */
  card: string;
  /**
   * A seat's number.
   */
  to: number;
  /**
   * A card's key in the table's catalog.
   */
  received: string;
  /**
   * A seat's number.
   */
  giver: number;
  /**
   * A card's key in the table's catalog.
   */
  drawn: string;
}
/**
 * Each list has an entry for each seat.
 */
export interface StageRevealed {
  kind: "reveal";
  text: string;
  /**
   * For each text field, its template and arguments, where it has any.
   */
  message: {
    [k: string]: any;
  };
  changes?: (MoneyMoved | CardsMoved | Revealed | CountChanged)[];
  private?: boolean;
  moment?: boolean | string;
  story?: boolean;
  dwell?: number;
  chosen_at?: {
    [k: string]: number;
  };
  stage: number;
  /**
   * Items: A card's key in the table's catalog.
   */
  cards: string[];
  targets: (number | null)[];
  guesses: (("brains" | "cover" | "job" | "muscle") | null)[];
}
/**
 * All that one seat's card did in one phase. With no deeds, its condition failed.
 */
export interface CardActed {
  kind: "phase";
  text: string;
  /**
   * For each text field, its template and arguments, where it has any.
   */
  message: {
    [k: string]: any;
  };
  changes?: (MoneyMoved | CardsMoved | Revealed | CountChanged)[];
  private?: boolean;
  moment?: boolean | string;
  story?: boolean;
  dwell?: number;
  chosen_at?: {
    [k: string]: number;
  };
  phase: "A" | "B" | "C";
  /**
   * A seat's number.
   */
  seat: number;
  /**
   * A card's key in the table's catalog.
   */
  card: string;
  deeds: Deed[];
}
/**
 * What one effect of a card came to.
 */
export interface Deed {
  effect: number;
  verb: string;
  amount: number;
  /**
   * A seat's number.
   */
  on: number;
}
export interface Drew {
  kind: "draw";
  text: string;
  /**
   * For each text field, its template and arguments, where it has any.
   */
  message: {
    [k: string]: any;
  };
  changes?: (MoneyMoved | CardsMoved | Revealed | CountChanged)[];
  private?: boolean;
  moment?: boolean | string;
  story?: boolean;
  dwell?: number;
  chosen_at?: {
    [k: string]: number;
  };
  /**
   * A seat's number.
   */
  seat: number;
  /**
   * Items: A card's key in the table's catalog.
   */
  cards: string[];
}
/**
 * The board has too little Heat, so all who hold any return one and pay a fine.
 */
export interface Shortage {
  kind: "shortage";
  text: string;
  /**
   * For each text field, its template and arguments, where it has any.
   */
  message: {
    [k: string]: any;
  };
  changes?: (MoneyMoved | CardsMoved | Revealed | CountChanged)[];
  private?: boolean;
  moment?: boolean | string;
  story?: boolean;
  dwell?: number;
  chosen_at?: {
    [k: string]: number;
  };
  due: number;
  left: number;
  /**
   * Items: A seat's number.
   */
  holders: number[];
  fine: number;
  phase: "A" | "B" | "C";
  seat: null;
}
/**
 * Its sentence is the result's.
 */
export interface GameOver {
  kind: "game_over";
  text: string;
  /**
   * For each text field, its template and arguments, where it has any.
   */
  message: {
    [k: string]: any;
  };
  changes?: (MoneyMoved | CardsMoved | Revealed | CountChanged)[];
  private?: boolean;
  moment?: boolean | string;
  story?: boolean;
  dwell?: number;
  chosen_at?: {
    [k: string]: number;
  };
  /**
   * Items: A seat's number.
   */
  winners: number[];
  reason: string;
}
export interface TimeRanOut {
  kind: "stand_in";
  text: string;
  /**
   * For each text field, its template and arguments, where it has any.
   */
  message: {
    [k: string]: any;
  };
  changes?: (MoneyMoved | CardsMoved | Revealed | CountChanged)[];
  private?: boolean;
  moment?: boolean | string;
  story?: boolean;
  dwell?: number;
  chosen_at?: {
    [k: string]: number;
  };
  /**
   * A seat's number.
   */
  seat: number;
  form: "clock";
}
/**
 * Tells a seat's player what was done in their name.
 */
export interface StandInChose {
  kind: "stand_in";
  text: string;
  /**
   * For each text field, its template and arguments, where it has any.
   */
  message: {
    [k: string]: any;
  };
  changes?: (MoneyMoved | CardsMoved | Revealed | CountChanged)[];
  private?: boolean;
  moment?: boolean | string;
  story?: boolean;
  dwell?: number;
  chosen_at?: {
    [k: string]: number;
  };
  /**
   * A seat's number.
   */
  seat: number;
  timed_out: boolean;
  prompt: string;
  answer: {
    [k: string]: any;
  };
  form: "chose";
}
