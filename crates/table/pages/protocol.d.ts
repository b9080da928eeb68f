// The messages of docs/protocol.md, as far as the pages read them.

import type { Layout, Name as Text, Prop, Scene } from "/viewer/data.js";

export type { Prop, Text };
export type GameName = "oldmaid" | "doudizhu" | "sheep-solo" | "sheep-race" | "sheep-duel" | "sanguosha";
export type Difficulty = "easy" | "normal" | "hard";
export type Level = Difficulty | "expert";
export type Options = Record<string, string | number | boolean | null>;

export interface Seat {
  name: string;
  bot: Level | null;
  connected: boolean;
  stand_in: boolean;
  ready: boolean;
  left: boolean;
  score: number;
  wins: number;
}

export interface Room {
  id: string;
  game: GameName;
  options: Options;
  phase: "lobby" | "playing" | "over";
  round: number;
  host: number;
  seats: (Seat | null)[];
  players: (Seat | null)[] | null;
  leavers: (string | null)[];
  queue: string[];
  stopped_by: string | null;
  stalled: boolean;
}

/** A `state` as the room sends it. */
export type LiveState = Omit<State, "seat"> & { seat: number | null };

/** A `state` as a game draws it: the seats are those who play, and a watcher looks on from seat 0. */
export interface State<View = any, Legal = any, Event = any> {
  room: Room;
  seat: number;
  queued: number | null;
  watching: boolean;
  step: number;
  turn: number[];
  deadline_ms: number | null;
  view: View;
  legal: Legal | null;
  events: Event[];
  fresh: boolean;
  result: { winners: number[]; points: number[] } | null;
  records: number[];
}

export type OldMaidEvent =
  | { event: "began" | "moved" | "mixed" }
  | { event: "dealt"; seat: number; pairs: string[][]; count: number }
  | { event: "stalled"; seat: number }
  | { event: "offered"; seat: number; to: number; mixed: boolean }
  | { event: "drew"; seat: number; from: number; position: number; card: string | null }
  | { event: "paired"; seat: number; cards: string[]; position: number }
  | { event: "placed"; seat: number; position: number }
  | { event: "out"; seat: number; place: number }
  | { event: "ended"; losers: number[]; ghost: string; removed: string | null };

export type OldMaidState = State<
  {
    phase: "arrange" | "draw" | "place" | "over";
    holder: number;
    drawer: number;
    hand: string[];
    drawn: string | null;
    ghosts: number[];
    drawn_is_ghost: boolean;
    counts: number[];
    discards: string[];
    out: number[];
    hands: string[][] | null;
  },
  { phase: "arrange" | "draw" | "place"; positions: number; rearrangements: number },
  OldMaidEvent
>;

export interface BotDraw {
  number: number;
  seat: number;
  bot: Level;
  from: number;
  position: number;
  cards: { card: string; is_ghost: boolean; ghost: number; pairs: number }[];
}

export interface Play {
  kind: string;
  ranks: string;
  cards: string[];
  as?: string;
  body?: string;
  faces?: string;
}

export type Claim = "call" | "no_call" | "rob" | "no_rob";

export interface DouDizhuScore {
  landlord_won: boolean;
  bombs: number;
  stake: number;
  factors: Record<"bid" | "show" | "rob" | "bombs" | "spring", number>;
  doubling: number[];
  capped_at: number | null;
}

export type DouDizhuEvent =
  | { event: "dealt" | "redeal" }
  | { event: "called"; seat: number; called: boolean }
  | { event: "robbed"; seat: number; robbed: boolean }
  | { event: "showed" | "doubled"; seat: number; factor: number }
  | { event: "face_up"; seat: number; cards: string[] }
  | { event: "wild"; rank: string }
  | { event: "spared"; seat: number; cards: number }
  | { event: "bid"; seat: number; bid: number }
  | { event: "landlord"; seat: number; bid: number; bottom: string[] }
  | { event: "played"; seat: number; play: Play; left: number }
  | { event: "passed"; seat: number };

export type DouDizhuState = State<
  {
    phase: "showing" | "bidding" | "doubling" | "playing" | "over";
    hand: string[];
    groups: string[][];
    cards_left: number[];
    bids: (number | null)[];
    claims: (Claim | null)[];
    landlord: number | null;
    bottom: string[] | null;
    table: (Play | "pass" | null)[];
    to_beat: { seat: number; play: Play } | null;
    unseen: Record<string, number>;
    bombs: number;
    stake: number;
    doubling: number[];
    open_hands: (string[] | null)[];
    spare: number[];
    wild: string | null;
    score: DouDizhuScore | null;
    hands: string[][] | null;
  },
  Record<"pass" | "call" | "rob" | "show", boolean> & {
    bids: number[];
    doubles: number[];
    plays: Play[];
    hints: Play[];
  },
  DouDizhuEvent
>;

export type SheepStatus = "playing" | "full" | "won" | "lost";

export type SheepEvent =
  | { event: "click"; seat: number; tile: number; kind: number; triple: boolean }
  | { event: "saucer"; seat: number; tiles: number }
  | { event: "prop"; seat: number; prop: Prop }
  | { event: "finished"; seat: number; status: "won" | "lost" };

export type SheepState = State<
  {
    layout: Layout;
    scene: Scene;
    status?: SheepStatus;
    props?: Record<Prop, number>;
    progress?: { cleared: number; tray: number; status: SheepStatus }[];
    trays?: number[][];
    triples?: number[];
  },
  { tiles: number[]; props: Prop[] },
  SheepEvent
>;

/** A play in a tool's answer. Its cards are ranks. */
export interface ToolPlay {
  kind: string;
  cards: string;
  /** With a wild rank: the cards with each wild replaced. */
  as?: string;
  body: string;
  kickers: string;
}

export type ToolMove = ToolPlay | "pass";
export type Verdict = "win" | "lose" | "unknown";

export interface Splits {
  hand: string;
  count: number;
  fewest_plays: number;
  offset: number;
  splits: ToolPlay[][];
}

export interface Endgame {
  hands: string[];
  turn: number;
  to_beat: { seat: number; play: ToolPlay } | null;
  history: { seat: number; move: ToolMove }[];
  winner: number | null;
  verdict: Verdict;
  moves: { move: ToolMove; verdict: Verdict }[];
  best: ToolMove | null;
}

/** A play in a call's answer is its ranks, or "pass". */
export interface RatedPlay {
  play: string;
  as?: string;
  win_rate: number;
  reason: string;
  reason_zh: string;
}

export interface Companion {
  seat: number;
  hand: string;
  turn: number | null;
  winner: number | null;
  to_beat: string | null;
  cards_left: number[];
  unseen: string;
  plays: RatedPlay[];
}

export type Grade = "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export interface ReviewedBid {
  seat: number;
  hand: string;
  points_lost: number;
  grade: Grade;
  reason: string;
  reason_zh: string;
}

export interface ReviewedMove {
  seat: number;
  hand: string;
  cards_left: number[];
  to_beat: string | null;
  by: number | null;
  played: string;
  played_as?: string;
  best: string;
  best_as?: string;
  win_rate: number;
  loss: number;
  grade: Grade;
  reason: string;
  reason_zh: string;
  missed_win: string | null;
}

export interface Review {
  players: string[];
  landlord: number | null;
  wild: string | null;
  moves: ReviewedMove[];
  bids: ReviewedBid[];
  skipped: number;
}

export interface SolvedLevel {
  verdict: "solved" | "unsolvable" | "unknown";
  needs_luck: boolean;
  tiles: number;
  steps: string[];
  props: Prop[];
  map_seed: string | null;
  random_seed: boolean;
  viewer: string;
}
