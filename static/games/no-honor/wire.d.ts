// Generated from the server's types by `python -m rig.client_types`. Do not edit.

export interface Wire {
  public: Public;
  private: Private;
  event: Happening;
}
export interface Public {
  turn: Turn;
  last_round: number | null;
  honor: boolean;
  bosses: Boss[];
  jobs: Job[];
  robbed: string[];
  pool: Member[];
  novices: Member[];
  jailor: string;
  jail: Member[];
  graveyard: Member[];
  deck: number;
  discards: string;
  chain: Play[];
  roll: Roll | null;
  heist: Heist | null;
  standings: Standing[];
  outcome: Outcome | null;
  offers: Offer[];
}
export interface Turn {
  seat: number;
  round: number;
  actions: number;
  heisted: boolean;
  logistics: boolean;
  drafts: number;
  offers: number;
  invitations: number;
  refusers: number[];
  silenced: number[];
}
export interface Boss {
  coins: number;
  cards: number;
  crew: Member[];
  treasures: string[];
  deeds: Deeds;
  agendas: string[];
}
/**
 * A Character card, wherever it lies.
 */
export interface Member {
  id: string;
  card: string;
  skills: number[];
  modifiers: string[];
  exhausted: boolean;
  uses: number;
}
/**
 * What a player has done in full view, for Agendas and grudges.
 */
export interface Deeds {
  betrayals: number;
  wronged_by: number[];
  led: number;
  joined: number;
  jailbreaks: number;
  losses: number;
}
/**
 * An Objective on the table.
 */
export interface Job {
  card: string;
  coins: number;
  defenses: string[];
}
/**
 * A Scheme or an ability, with its target.
 */
export interface Play {
  seat: number;
  use: "ability" | "no_honor" | "play";
  card: string;
  member: string;
  target: string;
  aim: string;
}
export interface Roll {
  seat: number;
  card: string;
  faces: ("blank" | "one" | "two" | "x")[];
}
export interface Heist {
  leader: number;
  job: number | null;
  posts: Post[];
  phase: "aftermath" | "complications" | "offer" | "plan" | "truth";
  party: number[];
  shares: {
    [k: string]: number;
  };
  treasure_to: number;
  joined: number[];
  demands: {
    [k: string]: Demand;
  };
  refused: number[];
}
/**
 * One Defense of a heist, and those who face it.
 */
export interface Post {
  defense: string;
  line: number;
  members: string[];
  senders: number[];
  shifts: {
    [k: string]: number[];
  };
}
export interface Demand {
  coins: number;
  treasure: boolean;
}
/**
 * How a Post measures up to its line.
 */
export interface Standing {
  have: number[];
  need: number[];
  met: boolean;
  extras: {
    [k: string]: number[][];
  };
}
/**
 * The last heist, as it stays on the table to be read.
 */
export interface Outcome {
  number: number;
  title: string;
  verdict: "betrayal" | "failure" | "success";
  takes: Take[];
  notes: string[];
}
/**
 * One player's part in an Outcome.
 */
export interface Take {
  seat: number;
  coins: number;
  card: string | null;
}
export interface Offer {
  offered: Side;
  asked: Side;
  agreed: boolean;
}
/**
 * What one party hands over in a Trade.
 */
export interface Side {
  seat: number;
  coins: number;
  members: string[];
  treasures: string[];
  schemes: number;
}
export interface Private {
  hand: string[];
  agendas: string[];
  bonuses: number[];
  sealed: string[];
  declared: string;
  glimpse: Glimpse | null;
}
export interface Glimpse {
  seat: number;
  hand: string[];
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
