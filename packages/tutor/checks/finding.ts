import type { Claim, Slip } from "../exercise/catalogue.ts";
import type { TestRun } from "../verdict/tester.ts";

/** A fault that a program has been shown to have. */
export interface Finding extends Claim {
  /** Of the cases or runs that tested it. */
  wrong: number;
  tried: number;
  /** Those that it words, if it is a prediction. */
  slips?: Slip[];
  /** A small run that shows it. */
  example: TestRun;
}
