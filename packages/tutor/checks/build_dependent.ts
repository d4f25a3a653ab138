// No tool sees a variable that was never set, but another build gives it another value. What such
// a program answers is then no slip in the rules.

import { legalRuns } from "../evidence/stopping.ts";
import { isAnswered, isWrong } from "../reading/answer.ts";
import { checkedBuildOf } from "../subject/checked.ts";
import { shrink } from "../subject/shrink.ts";
import { fails, shortest, type TestRun } from "../verdict/test_run.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const buildDependent: Check = {
  needs: ["reference", "steady", "answers"],
  rulesOut: ["steady"],
  async run(subject) {
    const isWrongSomewhere = (run: TestRun): boolean => subject.answersIn(run).some(isWrong);
    const start = shortest(legalRuns(subject).filter((run) => fails(run) && isWrongSomewhere(run)));
    const checked = start && await checkedBuildOf(subject);
    if (!checked) return [];

    async function differs(run: TestRun): Promise<boolean> {
      const again = await checked!.run(run.test);
      const theirs = subject.answersIn(again);
      return !again.ending &&
        subject.answersIn(run).some((answer, i) =>
          isWrong(answer) && isAnswered(theirs[i]) &&
          theirs[i].actual!.meaning !== answer.actual!.meaning
        );
    }
    if (!await differs(start)) return [];
    const { smallest } = await shrink(subject, start, isWrongSomewhere);
    return [{
      id: "depends-on-build",
      kind: "memory",
      does: findingFacts.dependsOnBuild(),
      rule: findingFacts.initialValueRule(),
      isVague: true,
      example: await differs(smallest) ? smallest : start,
      wrong: 1,
      tried: 1,
    }];
  },
};
