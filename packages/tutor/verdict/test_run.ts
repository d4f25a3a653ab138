import type { Exam } from "../exercise/exam.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { best } from "../exercise/lists.ts";
import type { Test } from "../exercise/suite.ts";
import { asDemanded } from "./comparison.ts";
import type { Limits, Program, Run } from "./program.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

const SPARE_OUTPUT_BYTES = 1 << 20;

/** A run, judged on its test. */
export interface TestRun extends Omit<Run, "stdout"> {
  test: Test;
  /** What the statement demands, given what the program printed. */
  expected: string;
  got: string;
  verdict: Verdict;
  /** Where an output in the program's own form is wrong by its meaning: that meaning. */
  readAs?: string;
}

/** Judges an output, or a whole run. */
export function judgeRun(
  { host, checker }: Pick<Exercise, "host" | "checker">,
  test: Test,
  { stdout, ...run }: Pick<Run, "stdout"> & Partial<Run>,
): TestRun {
  const lineEnd = host === "jutge" ? /\r\n?/g : /\r\n/g;
  // Nobody can see how an accent is encoded.
  const got = (host === "none" ? stdout.normalize() : stdout).replace(lineEnd, "\n");
  const demand = asDemanded(test.expected, got, checker);
  const verdict = run.ending ? "EE" : verdictOn(got, demand, host);
  return { stderr: "", milliseconds: 0, ...run, test, expected: demand.expected, got, verdict };
}

export function limitsFor(test: Test, milliseconds: number): Limits {
  return { milliseconds, outputBytes: 4 * test.expected.length + SPARE_OUTPUT_BYTES };
}

export async function runTest(exam: Exam, program: Program, test: Test): Promise<TestRun> {
  return judgeRun(exam, test, await program(test.input, limitsFor(test, exam.milliseconds)));
}

export const passes = ({ verdict }: TestRun): boolean => verdict === "AC";
export const fails = (run: TestRun): boolean => !passes(run);

export function shortest(runs: TestRun[]): TestRun | undefined {
  return best(runs, ({ test }) => -test.input.length);
}
