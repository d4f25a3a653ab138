// The program prints the same for ever, whatever it is given.

import { firstFault } from "./_output_fault.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

/** A flood is cut off at any place, so only its start is compared. */
const COMPARED = 1000;

export const endless: Check = {
  needs: ["reference", "answers"],
  rulesOut: ["answers"],
  run(subject) {
    const start = subject.runs[0].got.slice(0, COMPARED);
    return firstFault(subject, [{
      id: "endless-output",
      shows: ({ ending, got }) => ending?.kind === "flood" && got.startsWith(start),
      does: () => findingFacts.printsWithoutEnd(),
      rule: findingFacts.endRule(),
      isOfEveryRun: true,
    }]);
  },
};
