// Generated from the server's types by `python -m rig.client_types`. Do not edit.

export interface Wire {
  public: Public;
  private: Private;
  event: Happening;
}
export interface Public {
  honor: number[];
  decks: DeckView[];
  team_size: number;
  heist: Heist;
  last_heist: Heist | null;
  screens: Screen[] | null;
}
export interface DeckView {
  key: string;
  name: string;
  size: number;
  tier: number | null;
  isk: number;
}
/**
 * One turn. All of it is public: the discs are written here only once they are turned over.
 */
export interface Heist {
  number: number;
  heistmaster: number;
  terms: Terms;
  bribes: Bribe[];
  sworn: number[];
  promised_places: number[];
  team: number[];
  corporation: string | null;
  honorable: number[];
  dishonorable: number[];
  cards: string[];
  events: string[];
  adjustment: number;
  payout: number;
  reward: number;
}
/**
 * The rules of one heist, which an event of the heist before may have bent.
 */
export interface Terms {
  events: string[];
  multiplier: number;
  honor_stake: number;
  loyalty_bonus: number;
  extra_members: number;
  bribes: boolean;
  heistmaster_home: boolean;
}
export interface Bribe {
  payer: number;
  payee: number;
  amount: number;
}
export interface Screen {
  isk: number;
  stash: string[];
}
export interface Private {
  isk: number;
  stash: string[];
  disc: string | null;
}
/**
 * What any event may have. One that was stored by an earlier release may lack its facts.
 */
export interface Happening {
  kind: string;
  text: string;
  form?: string;
  /**
   * For each text field, its template and arguments, where it has any.
   */
  message?: {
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
