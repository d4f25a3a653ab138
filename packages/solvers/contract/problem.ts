import type { InputError } from "@naipe/streaming/input_error";
import type { LineReader } from "@naipe/streaming/line_reader";
import type { Solver } from "@naipe/streaming/solver";
import type { Setting } from "./setting.ts";

/** A problem before it is loaded: all that help and flags need. */
export interface ProblemEntry {
  name: string;
  /** The other readings of its statement. */
  flags: Record<string, Flag>;
  /** `changes` are what `readRules` gave. */
  load(options: ProblemOptions, changes?: object): Promise<Problem>;
  readRules(rules?: Setting): Promise<HouseRules>;
}

/** The `rules` of an exercise file, checked. */
export interface HouseRules {
  changes: object;
  /** Those that may be given a weight. To draw the groups would double the time of a large `solve`. */
  groupIds: string[];
}

/** A problem as a command line or an exercise file sets it. It is plain data, which a thread can be sent. */
export interface Choice {
  name: string;
  options: ProblemOptions;
  title?: string;
  changes?: object;
  weights?: Record<string, number>;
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
  /** It is loaded apart, so that `solve` starts quickly. */
  validator(): Promise<Validator>;
}

/** Every place where an input breaks the letter of the statement. */
export type Validator = (input: LineReader) => Iterable<InputError>;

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
  /** It may be given more than once. */
  repeats?: boolean;
}
