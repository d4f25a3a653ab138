// The program always prints so many answers too many, or too few.

import { firstFault } from "./_output_fault.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const answerCount: Check = {
  needs: ["reference", "literal", "steady", "answers"],
  run(subject) {
    const { surplus, isSurplusFirst } = subject.reader;
    return firstFault(subject, [{
      id: `${surplus > 0 ? "extra" : "missing"}-${isSurplusFirst ? "first" : "last"}-answer`,
      shows: (run) => surplus !== 0 && !run.ending && subject.read(run).surplus === surplus,
      does: () => findingFacts.miscounts(surplus, isSurplusFirst),
      rule: findingFacts.countRule(),
    }]);
  },
};
