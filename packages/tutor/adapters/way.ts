import type { Fact } from "@naipe/language/facts";
import type { Limits, Program, Run } from "../verdict/program.ts";

/** What can be done with a built program, beside giving it an input. */
export interface Handles {
  /** Absent if it could not be built. */
  start?(start: Start, limits: Limits): Promise<Run>;
  /** Those of the files that its source mentions. */
  fileNames: string[];
  mayReadInput?: boolean;
  mayTakeArguments?: boolean;
  /** Builds it with the probe of its language, if it has one. `probe.ts` has the protocol. */
  probe?(): Promise<Program | undefined>;
  /** The texts in quotes in its sources and their tests, and those in its entry. */
  quoted?(): { all: string[]; inEntry: string[] };
  /** Builds it with each text of its entry for which `isOpen` holds left open, to be given for each run. */
  opened?(isOpen: (text: string) => boolean): Promise<Opened | undefined>;
}

export type Opened = (texts: string[], limits: Limits) => Promise<Run>;

export interface Start {
  stdin?: string;
  args?: string[];
  env?: Record<string, string>;
  /** It is there for this run alone. What the program writes to its other files counts as printed. */
  file?: { name: string; text: string };
  /** Only what it writes to its files counts as printed. */
  filesOnly?: boolean;
}

/** A way to reach a program that is not in the form that was asked for. */
export interface Way {
  does: Fact;
  /** The one that it breaks, if not the rule on standard input and output. */
  rule?: Fact;
  /** The share of the trial's cases that it gets right. */
  agreement: number;
  /** It takes inputs as the statement has them. */
  program: Program;
  /** It prints the meaning of each answer, in place of the program's words. */
  givesGists?: boolean;
  oneAtATime?: boolean;
  /** It is a call, which may be of a helper. */
  mayBePart?: boolean;
}
