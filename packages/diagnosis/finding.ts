import type { Claim, Slip } from "@naipe/exercise/catalogue";
import type { TestRun } from "@naipe/judge/tester";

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
