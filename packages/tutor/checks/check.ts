import type { Claim, Slip, Trait } from "../exercise/catalogue.ts";
import type { Subject } from "../subject/subject.ts";
import type { Misstep } from "../verdict/program.ts";
import type { TestRun } from "../verdict/test_run.ts";

/** Looks for one kind of finding. */
export interface Check {
  /** It is run only if all of these hold. */
  needs: Condition[];
  /** These no longer hold once it has found something, so later checks that need them are skipped. */
  rulesOut?: Condition[];
  run(subject: Subject, earlier: Finding[]): Promise<Finding[]>;
}

/**
 * What is taken to be so of a program, until a finding rules it out. None holds for one that passes
 * every test through its adapter, as only its form is wrong.
 */
export type Condition =
  /** The exercise knows its rules, and the program fails a legal test. So it can be asked fresh cases. */
  | "reference"
  /** It is a folder of tests, and no more. */
  | "tests only"
  /** Every character of the output counts, and not only its meaning. */
  | "literal"
  /** The same input always gives the same output, in any build. */
  | "steady"
  /** Its output is worth studying. A finding that accounts for all of it, as "it prints nothing" does, rules this out. */
  | "answers"
  /** The program means to play by this exercise's rules. */
  | "these rules"
  /** A wrong answer that fits no slip still needs a cause. A fault that may spoil any, as an overflow may, rules this out. */
  | "no wide cause";

/** A fault that a program has been shown to have. */
export interface Finding extends Claim {
  /** The same in every language, and for all the programs that have this fault. */
  id: string;
  /** A small run that shows it. */
  example: TestRun;
  /** Of the cases or runs that tested it. */
  wrong: number;
  tried: number;
  /** It does not say just which answers it spoils, so no rule is safe from it. */
  isVague?: boolean;
  /** The line that it points to. */
  misstep?: Misstep;
  /** All the cases that show it have this. They no longer count as unexplained. */
  trait?: Trait;
  /** Those that it words, if it is a prediction. */
  slips?: Slip[];
}
