// rules.js is written on export, from the engine's Python, by ../rules.py. Only those functions look into its arrays.

export type Cells = Float64Array;
/** As in the engine's games/core/flow.py. */
export type FlowCells = { now: Cells; options: Cells; chances: Cells[]; owed: Cells; results: Cells; events: Cells[] };
export type State = { flow: FlowCells };
/** As in games/core/steps.py. */
export type Told = "alone" | "together" | "never";
export type Motion = "walk" | "leap" | "dive" | "swap" | "prowl";
/** As in games/core/readings.py. */
export type Reading =
  | "pawn" | "mover" | "rival" | "rounds" | "card" | "gain" | "coins" | "tokens" | "hand" | "in_bag" | "stack" | "hoard"
  | "question" | "option" | "traded" | "trail" | "passed" | "hint" | "counted";

export const protocol: {
  steps: Record<number, string | undefined>;
  events: { name: string; counts_as: string[]; value: string; subject: string; told: Told; motion: Motion | null }[];
  endings: string[];
  variants: string[];
  won: number;
  bots: Record<string, number>;
  now: Record<string, number>;
  outcomes: number;
  hints: string[];
};

export const rules: Record<Reading, (course: unknown, state: State, first: number, second: number) => number> & {
  begin(course: unknown, state: State, players: number): void;
  advance(course: unknown, state: State, option: number): void;
  choose(course: unknown, advice: unknown, state: State, bot: number, key: bigint): number;
  variant(course: unknown, state: State): number;
  isChance(flow: FlowCells): boolean;
  take(flow: FlowCells, index: number): number;
  landingOf(move: number): number;
  originIn(move: number): number;
  pawnIn(move: number): number;
  gameKey(seed: number, gameNumber: number): bigint;
  draw(flow: FlowCells, key: bigint): number;
  seatingTicket(key: bigint, position: number, bound: number): number;
};

export function unpack(packed: unknown): any;
