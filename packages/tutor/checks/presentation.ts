// The answers are right, but not their spaces, their line ends or their letter case.

import { faultIn } from "../verdict/presentation.ts";
import { firstFault } from "./_output_fault.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const presentation: Check = {
  needs: ["literal", "steady", "answers"],
  rulesOut: ["answers"],
  run(subject) {
    const isOtherwiseRight = subject.runs.every(({ verdict }) =>
      verdict === "AC" || verdict === "PE"
    );
    return firstFault(subject, [{
      id: "presentation",
      shows: ({ verdict }) => isOtherwiseRight && verdict === "PE",
      does: ({ expected, got }) => findingFacts.misprints(faultIn("PE", expected, got)!),
      rule: findingFacts.exactRule(),
    }]);
  },
};
