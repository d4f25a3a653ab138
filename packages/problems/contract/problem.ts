import type { Fact } from "@naipe/language/facts";
import type { InputError } from "../reading/input_error.ts";
import type { LineReader } from "../reading/line_reader.ts";
import type { Roles } from "./roles.ts";

/** A problem before it is loaded: all that help and flags need. */
export interface ProblemEntry {
  name: string;
  /** The other readings of its statement. */
  flags: Record<string, Flag>;
  load(options: ProblemOptions): Promise<Problem>;
}

/** The value of each flag that was given. A switch is `true`. */
export type ProblemOptions = Record<string, string | boolean | undefined>;

/** A text format around a game. Every tool is written once, against this. */
export interface Problem {
  /** A solver for one input. */
  solver(): Solver;
  /** Where answers give a reason: the ASCII text that it comes after, with a space between. */
  reasonFollows?: string;
  /** Whether no case spans lines, so that an input may be cut at any line end. */
  splits?: boolean;
  /** The rest, loaded apart so that `solve` starts quickly. */
  roles(): Promise<Roles>;
}

export interface Solver {
  /** Answers all the lines that `input` holds now. */
  drain(input: LineReader): Iterable<Batch | Fault>;
  /** Called at the end of the input. */
  finish(input: LineReader): Iterable<Batch | Fault>;
  /** Between batches: memory for the next one, which is written elsewhere if it might not fit. */
  lend?(bytes: Uint8Array): void;
  /** What the user should know about the input as a whole. */
  warning?(): Fact | undefined;
  /** All that `warning` depends on, so that stretches solved apart can be added up. */
  oddities?: Oddities;
}

/** Cases that get an answer, though the statement does not allow them. */
export interface Oddities {
  count: number;
  firstLine: number;
}

/** Some answers, one on each line. Solvers reuse their memory: it is valid until they go on. */
export interface Batch {
  bytes: Uint8Array;
  count: number;
  /** No answer here comes from a later line of the input. */
  lastLine: number;
  /** Its case lost a line, so the answers that are left may be out of place. */
  partial?: boolean;
  /** Where each answer came from, after the first `skip`. This is the slow path, so ask only when it is needed. */
  origins(skip?: number): Iterable<Origin>;
}

/** Input that cannot be read. The solver can go on after it. */
export interface Fault {
  error: InputError;
  /** How many answers it takes the place of. */
  lostAnswers: number;
}

export interface Origin {
  line: number;
  /** The first line of its case, where a case has several. */
  caseLine?: number;
  /** The input that gave the answer. */
  text(): string;
  /** Why the answer is what it is, and not the `rival` answer if one is given. */
  explain(rival?: string): Iterable<Step>;
}

/** A step of an explanation. Where cards can be drawn, it has those that it is about. */
export interface Step extends Fact {
  rows?: CardRow[];
}

export interface CardRow {
  name: string;
  /** As they are printed. */
  cards: string[];
  /** The places of those that decide. */
  marked?: number[];
  /** If rows have these, they say all that their step does. */
  note?: Fact;
}

export interface Flag {
  help: string;
  /** What help calls its value. A flag without one is a switch. */
  value?: string;
  /** The values that it takes. The first is the default. */
  choices?: string[];
  /** Leaving it out means none of them. */
  noDefault?: boolean;
  /** Its value may start with a dash. */
  literal?: boolean;
}
