import type { Fact } from "@naipe/language/facts";
import type { Checked, Limits, Program, Run } from "../verdict/program.ts";

/** A program that has been built, and all that can be done with it. */
export interface Built {
  /** Why it did not compile. It may still have been built with some help, or have a probe. */
  failure?: Fact;
  /** Gives it a standard input. */
  program?: Program;
  checked?: Checked;
  /** The place of a function that the compiler says should return a value, and never does. */
  missingReturn?: string;
  /** Starts it in other ways. Absent where it can only be given a standard input. */
  start?(start: Start, limits: Limits): Promise<Run>;
  /** What its source seems to use: the files of data that it names, its input and its arguments. */
  fileNames?: string[];
  ignoresInput?: boolean;
  mayTakeArguments?: boolean;
  /** How many of its runs may go on at once. */
  lanes?: number;
  /** Builds it with the probe of its language, if it has one. `calls/probe.ts` has the protocol. */
  probe?(): Promise<Program | undefined>;
  /** The texts in quotes in its sources and their tests, and those in its entry with that entry's code. */
  quoted?(): { all: string[]; inEntry: string[]; entry: string };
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
