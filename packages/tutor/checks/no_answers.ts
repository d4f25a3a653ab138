// The output changes with the input, but it has no answers, or only ever one.

import { legalRuns } from "../evidence/stopping.ts";
import type { TestRun } from "../verdict/test_run.ts";
import { firstFault } from "./_output_fault.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const noAnswers: Check = {
  needs: ["reference", "steady", "answers"],
  rulesOut: ["answers"],
  run(subject) {
    const { rule, nameOf } = subject.reference.answers;
    const [first] = subject.read(legalRuns(subject)[0]).answers;
    function hasOnlyFirst(run: TestRun): boolean {
      const { answers, surplus } = subject.read(run);
      return surplus >= 0 && answers.every(({ text }) => text === first?.text);
    }
    return firstFault(subject, [{
      id: "no-answers",
      shows: (run) => !run.ending && subject.read(run).answers.length === 0,
      does: (run) => findingFacts.noAnswers(subject.read(run).otherLines[0] ?? ""),
      rule,
      isOfEveryRun: true,
    }, {
      id: "same-answer",
      shows: (run) => !run.ending && !nameOf && hasOnlyFirst(run),
      does: () => findingFacts.alwaysAnswers(first.text),
      rule,
      isOfEveryRun: true,
    }]);
  },
};
