import type { Fact } from "@naipe/language/facts";
import type { Step } from "@naipe/language/steps";
import type { InputError } from "./input_error.ts";
import type { LineReader } from "./line_reader.ts";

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
