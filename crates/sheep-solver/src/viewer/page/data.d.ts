// The plain data that the page draws. `Walkthrough` in Rust serializes as this.
// A tile is an index into `Layout.tiles`, and a kind is an index into `Layout.kinds`.

export type Lang = "en" | "zh";
export type Name = Record<Lang, string>;
export type Prop = "move-out" | "revive" | "shuffle" | "undo" | "hint";

/** How a tile shows on the board: 0 not there, 1 covered, 2 open. */
export type Look = 0 | 1 | 2;

/** What stays the same all through a game. */
export interface Layout {
  /** The side of a tile, in the units of `x` and `y`. */
  tileSize: number;
  traySize: number;
  /** From the bottom layer up. */
  tiles: { id: string; layer: number; x: number; y: number }[];
  /** `picture` is the number of a symbol in pictures.svg. */
  kinds: { name: Name; picture: number }[];
  /** The tiles that change colour while they are on the board. */
  colourChanging?: number[];
  /** In a level with energy tiles, how many of them fill the meter. */
  meterTarget?: number;
}

/** A game at one moment. */
export interface Scene {
  /** For each tile. */
  looks: Look[];
  /** For each tile. One that is not in `Layout.kinds`, such as -1, is drawn face down. */
  kinds: number[];
  tray: number[];
  /** Each with its top last. */
  stacks: number[][];
  /** The energy tiles that show and still have a charge. */
  charges?: [tile: number, charge: number][];
  /** How many charged tiles have been taken, while the saucer has yet to come. */
  meter?: number;
}

/** A click on `tile` or a use of `prop`, and the parts of the scene that it changes. */
export interface Step {
  tile?: number;
  prop?: Prop;
  triple?: true;
  /** How many tiles the saucer takes, if this click calls it. The meter is then gone. */
  saucer?: number;
  looks?: [tile: number, look: Look][];
  kinds?: [tile: number, kind: number][];
  tray?: number[];
  stacks?: number[][];
  charges?: [tile: number, charge: number][];
  meter?: number;
}

export interface Walkthrough {
  format: 1;
  title: string;
  levelKey: string | null;
  verdict: "solved" | "unsolvable" | "unknown";
  /** With `unknown`: no plan is sure to win, but a lucky shuffle might. */
  needsLuck?: true;
  layout: Layout;
  /** The props that the player has at the start. */
  props: { prop: Prop; name: Name; uses: number }[];
  start: Scene;
  steps: Step[];
}
