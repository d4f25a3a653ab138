import type { Words } from "@naipe/language/facts";
import type { Exam } from "../exercise/exam.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { best } from "../exercise/lists.ts";
import type { Test } from "../exercise/suite.ts";
import { asDemanded, visiblePart } from "./comparison.ts";
import type { Limits, Program, Run } from "./program.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

const SPARE_OUTPUT_BYTES = 1 << 20;

/** A run, judged on its test. */
export interface TestRun extends Omit<Run, "stdout"> {
  test: Test;
  /** The right output, in the words of `got` wherever the statement leaves a choice. */
  expected: string;
  got: string;
  verdict: Verdict;
  /** Where an output in the program's own form is wrong by its meaning: that meaning. */
  readAs?: string;
  /** Why a package's validator rejects the output. */
  rejection?: Words;
}

/** Judges an output, or a whole run. */
export function judgeRun(
  { host, checker }: Pick<Exercise, "host" | "checker">,
  test: Test,
  { stdout, ...run }: Pick<Run, "stdout"> & Partial<Run>,
): TestRun {
  const lineEnd = host === "jutge" ? /\r\n?/g : /\r\n/g;
  const got = host === "none" ? visiblePart(stdout) : stdout.replace(lineEnd, "\n");
  const demand = asDemanded(test.expected, got, checker);
  const verdict = run.ending ? "EE" : verdictOn(got, demand, host);
  return { stderr: "", milliseconds: 0, ...run, test, expected: demand.expected, got, verdict };
}

/** Judges a run by the exam's validator, if it has one. */
export async function judgeOnExam(exam: Exam, test: Test, run: Run): Promise<TestRun> {
  const judged = judgeRun(exam, test, run);
  if (!exam.validator || run.ending) return judged;
  // A program on Windows cannot help its line ends.
  const got = run.stdout.replaceAll("\r\n", "\n");
  const rejection = await exam.validator(test, got);
  return { ...judged, got, verdict: rejection ? "WA" : "AC", rejection };
}

export function limitsFor(test: Test, milliseconds: number): Limits {
  const outputBytes = test.outputBytes ?? 4 * test.expected.length + SPARE_OUTPUT_BYTES;
  return { milliseconds, outputBytes };
}

export async function runTest(exam: Exam, program: Program, test: Test): Promise<TestRun> {
  return judgeOnExam(exam, test, await program(test.input, limitsFor(test, exam.milliseconds)));
}

export const passes = ({ verdict }: TestRun): boolean => verdict === "AC";
export const fails = (run: TestRun): boolean => !passes(run);

export function shortest(runs: TestRun[]): TestRun | undefined {
  return best(runs, ({ test }) => -test.input.length);
}

/** A test may have been run several times. */
export function testCountIn(runs: TestRun[]): number {
  return new Set(runs.map(({ test }) => test)).size;
}
