import { remembered } from "../exercise/remembered.ts";
import { fails, shortest, type TestRun } from "../verdict/test_run.ts";
import { worse } from "../verdict/verdict.ts";
import { shrink, type Shrunk } from "./shrink.ts";
import type { Subject } from "./subject.ts";

/** The run that is shown to explain a verdict. */
export interface Failure extends Shrunk {
  /** The name of the test that it comes from. */
  test: string;
}

/** Nothing, if the program passes every test that a student may see. */
export const failureOf: (subject: Subject) => Promise<Failure | undefined> = remembered(
  async (subject) => {
    const unsteady = subject.unsteady?.find((run) => fails(run) && !run.test.isSecret);
    if (unsteady) return { test: unsteady.test.name, smallest: unsteady, isMinimal: false };
    const failed = subject.runs.filter(fails);
    if (failed.length === 0) return undefined;

    const worst = failed.map(({ verdict }) => verdict).reduce(worse);
    const start = subject.exam.reference
      ? shortest(failed.filter(({ verdict }) => verdict === worst))!
      : failed[0];
    const alike = ({ verdict, ending }: TestRun): boolean =>
      verdict === start.verdict && ending?.kind === start.ending?.kind;
    return { test: start.test.name, ...await shrink(subject, start, alike) };
  },
);
