// The compiler has seen a function that should return a value, and has no `return` at all.

import { failureOf } from "../subject/failure.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const missingReturn: Check = {
  needs: [],
  async run(subject, earlier) {
    const place = subject.adapter.missingReturn;
    const failure = await failureOf(subject);
    // It is blamed only for what such a function does: a crash, or a loop that never ends.
    if (!place || !failure?.smallest.ending) return [];
    if (earlier.some(({ rule }) => rule?.kind === findingFacts.returnRule().kind)) return [];
    return [{
      id: "missing-return",
      kind: "memory",
      does: findingFacts.returnsNothing(place),
      rule: findingFacts.returnRule(),
      isVague: true,
      example: failure.smallest,
      wrong: 1,
      tried: 1,
    }];
  },
};
