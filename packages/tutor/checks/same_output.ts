// The program prints nothing, or one and the same thing, whatever it is given.

import { firstFault } from "./_output_fault.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

/** Where no fresh input can be made, fewer different outputs than this may be missed by chance. */
const LEAST_OUTPUTS = 3;

export const sameOutput: Check = {
  needs: ["steady", "answers"],
  rulesOut: ["answers"],
  run(subject) {
    const { exam, runs } = subject;
    const isTelling = exam.reference ||
      new Set(runs.map(({ test }) => test.expected)).size >= LEAST_OUTPUTS;
    return firstFault(subject, [{
      id: "prints-nothing",
      shows: ({ ending, got }) => !ending && got.trim() === "",
      does: () => findingFacts.printsNothing(),
      rule: findingFacts.streamsRule(),
      isOfEveryRun: true,
    }, {
      id: "same-output",
      shows: ({ ending, got }) => isTelling && !ending && got === runs[0].got,
      does: ({ got }) =>
        findingFacts[exam.reference ? "ignoresInput" : "printsTheSame"](got.trim()),
      rule: findingFacts.streamsRule(),
      isOfEveryRun: true,
    }]);
  },
};
