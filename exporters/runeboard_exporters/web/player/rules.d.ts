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

/** As in the engine's play/steering.py. */
export type Corridors = Record<"xs" | "ys" | "radii" | "first" | "beside" | "meant", Cells>;

/** Only a puzzle's page has it: games/core/tracing.py and play/steering.py, by way of ../tracing.py. */
export const tracing: {
  barriers: string[];
  compass: string[];
  most_steps: number;
  write(course: unknown, state: State, cells: Cells): number;
  read(course: unknown, state: State, cells: Cells): void;
  barrier(course: unknown, state: State, space: number): number;
  lacking(course: unknown, state: State, space: number): number;
  next_color(course: unknown, state: State): number;
  grasps(corridors: Corridors, here: number, x: number, y: number, fingertip: number): boolean;
  samples(corridors: Corridors, here: number, length: number): number;
  toward_finger(corridors: Corridors, here: number, ways: number[], x: number, y: number, fingertip: number): number;
  toward_key(corridors: Corridors, here: number, ways: number[], right: number, down: number): number;
  narrowed(corridors: Corridors, spaces: number[], right: number, down: number): number;
  bearing(corridors: Corridors, here: number, space: number): number;
  shows_enough(corridors: Corridors, way: number[]): boolean;
};

export function unpack(packed: unknown): any;
