// The program gives all its answers, and then crashes, hangs or floods as nothing is left to read.

import { alwaysEndsBadly } from "../evidence/stopping.ts";
import { misstepIn } from "../subject/checked.ts";
import { firstFault } from "./_output_fault.ts";
import type { Check } from "./check.ts";
import { exitsAfterAnswers } from "./exit_code.ts";
import { findingFacts } from "./phrases/mod.ts";

export const endOfInput: Check = {
  needs: ["reference", "literal", "steady", "answers"],
  async run(subject) {
    if (!alwaysEndsBadly(subject)) return [];
    const [finding] = await firstFault(subject, [{
      id: "end-of-input",
      shows: (run) =>
        run.ending && subject.read(run).surplus >= 0 && !exitsAfterAnswers(subject, run),
      does: ({ ending }) => findingFacts.afterAnswers(ending!.kind),
      rule: findingFacts.endRule(),
    }]);
    if (!finding) return [];
    if (finding.example.ending!.kind !== "crash") return [finding];
    return [{ ...finding, misstep: await misstepIn(subject, finding.example) }];
  },
};
