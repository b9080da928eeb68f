import type { Calls, Games, Shared } from "./types.js";

export type { Calls, Games, In, Out } from "./types.js";

/** A text in English and Chinese. */
export type Text = Shared["error"]["text"];

/** A refused call or move. */
export class PaijuError extends Error {
  /** The kind of failure, which programs may rely on. */
  code: Shared["error"]["code"];
  /** The request's field that is at fault, if it is one field. */
  field: string | null;
  /** What is wrong, and what would be right. */
  text: Text;
}

/** Ways to follow a call. If one throws, the call stops and throws the same. */
export interface Watch {
  onProgress?: (progress: Shared["progress"]) => void;
  /** Hears a remark that is no part of the answer. */
  onNote?: (text: Text) => void;
  /** Asked often during a search. After `true`, the call answers with what it has. */
  shouldStop?: () => boolean;
}

/** Makes a call, and gives what its command prints with `--json`. A listing is an array. */
export function call<Name extends keyof Calls>(
  name: Name,
  request: Calls[Name]["request"],
  watch?: Watch,
): Calls[Name]["answer"];

/** As `call`, and also says whether the answer is whole, and puts it in words. */
export function report<Name extends keyof Calls>(
  name: Name,
  request: Calls[Name]["request"],
  watch?: Watch,
): { answer: Calls[Name]["answer"]; status: "complete" | "incomplete" | "invalid"; text: Text };

/** Limits on a search. With neither, a bot spends its usual number of nodes. */
export interface Effort {
  nodes?: number;
  /** In seconds. */
  time?: number;
}

export type Choice<Move> = Omit<Shared["choice"], "move"> & { move: Move };

/** A game in progress. A method that takes a seat gives only what that seat may know. */
export class Session<Game extends keyof Games = keyof Games> {
  /** Deals a game, from a random seed unless one is given. */
  constructor(game: Game, options?: Games[Game]["options"], seed?: number);
  /** Goes on with the game of a record. */
  static fromRecord<Game extends keyof Games = keyof Games>(text: string): Session<Game>;

  readonly game: Game;
  /** The options, with every default filled in. */
  readonly options: Required<Games[Game]["options"]>;
  /** The number of seats. They count from 0. */
  readonly seats: number;

  /** The seats that may move: one, several in a race, or none once the game is over. */
  turn(): number[];
  view(seat: number): Games[Game]["view"];
  /** A summary of what `seat` may do, or `null` if it may not move. */
  legal(seat: number): Games[Game]["legal"] | null;
  /** Each legal move, as `play` takes it. */
  moves(seat: number): Games[Game]["move"][];
  /** How many events there have been, secret ones included. */
  eventCount(): number;
  /** What `seat` has seen happen since `eventCount` was `since`. */
  events(seat: number, since?: number): Games[Game]["event"][];
  /** Makes a move. If it throws, nothing has changed. */
  play(seat: number, move: Games[Game]["move"]): void;
  /** The move that a bot would make: `easy`, `normal`, `hard`, or one of the game's own. */
  botMove(seat: number, bot?: string, effort?: Effort): Choice<Games[Game]["move"]>;
  /** A good move, or `null` if there is none, with the reason if the game gives one. */
  hint(seat: number, effort?: Effort): Choice<Games[Game]["move"] | null>;
  /** The result, once the game is over. */
  outcome(): Shared["outcome"] | null;
  /** The record, which holds every secret. In a race it is that of the board of `seat`. */
  record(seat?: number): Shared["record"];
  /** A separate game that stands as this one does. */
  clone(): Session<Game>;
  /** Frees the game's memory now. Otherwise the garbage collector does, between tasks. */
  free(): void;
}
