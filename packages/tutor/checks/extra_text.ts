// The answers are there, but among prompts or debugging, or not each on its line.

import type { Output } from "../reading/reader.ts";
import { faultIn } from "../verdict/presentation.ts";
import type { TestRun } from "../verdict/test_run.ts";
import { firstFault } from "./_output_fault.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const extraText: Check = {
  needs: ["reference", "literal", "steady", "answers"],
  run(subject) {
    // An answer that is missing may have been replaced by a message, which is then no extra.
    function outputOf(run: TestRun): Output | undefined {
      const output = subject.read(run);
      const hasAll = output.surplus >= subject.reader.surplus && run.ending?.kind !== "flood";
      return hasAll ? output : undefined;
    }
    // These share their cause, so only the first is said.
    return firstFault(subject, [{
      id: "line-ends",
      shows: (run) => subject.read(run).isRelined,
      does: () => findingFacts.misplacesLineEnds(),
      rule: subject.reference.answers.rule,
    }, {
      id: "other-lines",
      shows: (run) => outputOf(run)?.otherLines.length,
      does: (run) => findingFacts.otherLines(subject.read(run).otherLines[0]),
      rule: findingFacts.onlyAnswersRule(),
    }, {
      id: "other-text",
      shows: (run) => outputOf(run)?.otherText.length,
      does: (run) => findingFacts.otherText(subject.read(run).otherText[0]),
      rule: findingFacts.onlyAnswersRule(),
    }, {
      id: "invalid-character",
      shows: ({ verdict }) => verdict === "IC",
      does: ({ expected, got }) => findingFacts.printsOddCharacter(faultIn("IC", expected, got)!),
      rule: findingFacts.exactRule(),
    }]);
  },
};
