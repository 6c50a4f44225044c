// Generated from the server's types by `python -m rig.client_types`. Do not edit.

export interface Wire {
  public: Public;
  private: Private;
  event: Happening;
}
export interface Public {
  round: number;
  opens: number;
  last_round: number;
  most_setbacks: number;
  turn: number | null;
  cells: string[][];
  face_down: number[];
  targets: string[];
  aces: string[];
  deck: number;
  discards: number;
  lore: {
    [k: string]: string[];
  };
  thieves: Thief[];
  scene: Scene | null;
}
export interface Thief {
  id: number;
  seat: number;
  name: string;
  look: string;
  ratings: {
    [k: string]: number;
  };
  slots: string[][];
  bonuses: string[];
  tokens: string[];
  card: string | null;
  trust: {
    [k: string]: number;
  };
  bonds: Bond[];
  bond_points: number;
  declared: string[];
  held: Held[];
  spells: Spell[];
  harm: number;
  curse: number;
  at: number | null;
  scenes: number;
  retired: boolean;
}
export interface Bond {
  name: string;
  rating: number;
}
export interface Held {
  card: string;
  role: string;
  flipped: boolean;
  owed: boolean;
}
export interface Spell {
  school: string;
  suit: string;
  source: string;
}
export interface Scene {
  lead: number;
  at: number;
  dealer: number | null;
  antagonist: number | null;
  cast: number[];
  out: number[];
  brief: string[];
  framed: boolean;
  guided: boolean;
  heist: boolean;
  obstacle: Obstacle | null;
  overcome: number;
  setbacks: number;
  lost: boolean;
  successes: string[];
  swayed: boolean;
  draws: Draw[];
  claims: string[];
  insight: number[];
  helped: [number, string][];
  done: string[];
  passing: [string, number][];
  beats: number;
  over: boolean;
}
/**
 * A trouble from the house's tables, as it stands in a scene.
 */
export interface Obstacle {
  number: number;
  card: string;
  text: string;
  moves: string[];
  involves: string[];
}
export interface Draw {
  thief: number;
  move: string;
  size: number;
  asks: Ask[];
  cards: string[];
  counted: string[];
  answers: number;
  ally: string;
  used: string[];
  mark: number | null;
  resisting: number | null;
}
/**
 * One question of a move.
 */
export interface Ask {
  text: string;
  settled: boolean | null;
}
/**
 * No seat knows anything that the others do not.
 */
export interface Private {}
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
