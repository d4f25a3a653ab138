// The program gives all its answers, and then quietly exits with a code that is not 0.

import type { Subject } from "../subject/subject.ts";
import type { TestRun } from "../verdict/test_run.ts";
import { firstFault } from "./_output_fault.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const exitCode: Check = {
  needs: ["literal", "steady", "answers"],
  run: (subject) =>
    firstFault(subject, [{
      id: "exit-code",
      shows: (run) => exitsAfterAnswers(subject, run),
      does: ({ ending }) => findingFacts.exitsBadly(ending!.exitCode!),
      rule: findingFacts.exitCodeRule(),
      // If only some cases cause it, another check says which.
      isOfEveryRun: subject.exam.reference !== undefined,
    }]),
};

export function exitsAfterAnswers(subject: Subject, run: TestRun): boolean {
  if (!run.ending?.exitCode || run.stderr.trim()) return false;
  return run.test.items ? subject.read(run).surplus === 0 : run.got === run.expected;
}
