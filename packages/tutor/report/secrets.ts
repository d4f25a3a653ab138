// A student learns nothing of a secret test but its name and its verdict.

import { ALL_OR_NOTHING, type Test } from "../exercise/suite.ts";
import type { Exam } from "../verdict/tester.ts";
import type { Result } from "./result.ts";

/** The verdict and the marks stay. All that is shown comes from assessing it again on other tests. */
export async function withoutSecrets(
  exam: Exam,
  whole: Result,
  assess: (exam: Exam) => Promise<Result>,
): Promise<Result> {
  if (!whole.diagnosis || !exam.suite.tests.some(({ isSecret }) => isSecret)) return whole;
  const tests: Test[] = exam.suite.tests.filter(({ isSecret }) => !isSecret);
  if (exam.reference) tests.push(...exam.spareSuite().tests);
  const suite = { tests, parts: ALL_OR_NOTHING };
  const open = tests.length > 0 ? await assess({ ...exam, suite }) : undefined;
  return { ...whole, detail: open?.detail, diagnosis: open?.diagnosis, form: open?.form };
}
