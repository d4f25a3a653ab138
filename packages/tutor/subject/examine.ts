import type { Suite } from "../exercise/suite.ts";
import { scoreOf } from "../verdict/score.ts";
import { fails, passes, type TestRun } from "../verdict/test_run.ts";
import { type Verdict, worse } from "../verdict/verdict.ts";
import { fewCases } from "./few_cases.ts";
import type { Runner } from "./runner.ts";
import { repeat } from "./stability.ts";
import { Subject } from "./subject.ts";
import { runSuite } from "./suite_runs.ts";

export interface Options {
  /** Only the logic counts. */
  isFree?: boolean;
  /** Told of each case, where a program needs a run for each. */
  onProgress?(done: number, total: number): void;
}

/** Gives a program its exam's suite. */
export async function examine(
  runner: Runner,
  { isFree = false, onProgress }: Options = {},
): Promise<Subject> {
  const { exam, adapter, budget } = runner;
  const run = (suite: Suite): Promise<TestRun[]> =>
    runSuite(runner, suiteFor(runner, suite), adapter.takesOneCase ? onProgress : undefined);

  const first = adapter.form
    ? await budget.within(1 / 2, () => run(exam.suite))
    : await budget.regardless(() => run(exam.suite));
  const subject = new Subject(runner, isFree);
  const runs = first!.map((each) => subject.judged(each));
  const { repeats, unsteady } = await repeat(subject, runs);
  subject.suiteRuns = [...runs, ...repeats];
  subject.unsteady = unsteady;

  // Nothing that is said may come from a secret test, so its fault is looked for in other tests.
  subject.runs = runs.filter(({ test }) => !test.isSecret);
  if (exam.reference && runs.some((each) => each.test.isSecret && fails(each))) {
    const spare = await budget.within(1 / 3, () => run(exam.spareSuite()));
    subject.runs.push(...spare!.map((each) => subject.judged(each)));
  }
  return subject;
}

function suiteFor({ exam, adapter }: Pick<Runner, "exam" | "adapter">, suite: Suite): Suite {
  return adapter.takesOneCase ? fewCases(suite, exam) : suite;
}

/** The suite that a subject was given. */
export function suiteOf(subject: Subject): Suite {
  return suiteFor(subject, subject.exam.suite);
}

export function verdictOf({ suiteRuns }: Subject): Verdict {
  return suiteRuns.map(({ verdict }) => verdict).reduce(worse, "AC");
}

export function pointsOf(subject: Subject): number {
  // What such a program passed, it passed by luck.
  if (subject.unsteady?.some(passes)) return 0;
  return scoreOf(suiteOf(subject), subject.suiteRuns);
}
