// The same input gives different outputs.

import { howMany } from "../exercise/lists.ts";
import { fails } from "../verdict/test_run.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const unstable: Check = {
  needs: [],
  run({ unsteady = [] }) {
    const example = unsteady.find(fails);
    if (!example || example.test.isSecret) return Promise.resolve([]);
    return Promise.resolve([{
      id: "unstable",
      kind: "unstable",
      does: findingFacts.unstable(),
      rule: findingFacts.stableRule(),
      isVague: true,
      example,
      wrong: howMany(unsteady, fails),
      tried: unsteady.length,
    }]);
  },
};
