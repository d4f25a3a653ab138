// Under house rules: the program solves the original problem.

import { solveText } from "@naipe/streaming/solve";
import { exampleAmong, experimentOn } from "../evidence/experiment.ts";
import { explanationOf } from "../evidence/explanation.ts";
import { howMany } from "../exercise/lists.ts";
import { type Case, inputText } from "../exercise/reference.ts";
import { remembered } from "../exercise/remembered.ts";
import { type Answer, isWrong } from "../reading/answer.ts";
import { holds, LEAST_TRIALS, MOSTLY } from "../reading/certainty.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const originalRules: Check = {
  needs: ["reference", "steady", "answers"],
  rulesOut: ["these rules"],
  async run(subject) {
    const { original } = subject.exam;
    if (!original) return [];
    const { format, answers: reading } = subject.reference;
    const originalOf = remembered((given: Case) =>
      reading.meaning(solveText(original, inputText(format, given)).trimEnd())
    );
    const isOriginal = (answer: Answer): boolean =>
      answer.actual!.meaning === originalOf(answer.case);
    const { firstAnswers } = await experimentOn(subject);
    const telling = firstAnswers.filter((answer) =>
      answer.expected.meaning !== originalOf(answer.case)
    );
    const wrong = telling.filter(isOriginal);
    if (wrong.length < Math.max(LEAST_TRIALS, MOSTLY * telling.length)) return [];

    const isExactly = holds(firstAnswers, isOriginal);
    if (!isExactly) {
      // Slips say more, if they explain most of what is wrong.
      const { seen, left } = await explanationOf(subject);
      if (left.length <= howMany(seen, isWrong) / 2) return [];
    }
    const example = await exampleAmong(subject, wrong);
    if (!example) return [];
    return [{
      id: isExactly ? "original-rules" : "mostly-original-rules",
      kind: "original-rules",
      does: isExactly ? findingFacts.playsOriginal() : findingFacts.mostlyOriginal(),
      rule: original.changed,
      blames: original.marks,
      isVague: !isExactly,
      example,
      wrong: wrong.length,
      tried: telling.length,
    }];
  },
};
