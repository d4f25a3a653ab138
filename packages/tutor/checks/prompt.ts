// The same words come before an output that is otherwise right.

import type { TestRun } from "../verdict/test_run.ts";
import { firstFault } from "./_output_fault.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const prompt: Check = {
  needs: ["tests only", "steady", "answers"],
  run(subject) {
    const ended = subject.runs.filter(({ ending }) => !ending);
    const prompts = new Set(ended.map(promptOf));
    return firstFault(subject, [{
      id: "prompt",
      shows: (run) => ended.length > 1 && prompts.size === 1 && promptOf(run),
      does: (run) => findingFacts.printsFirst(promptOf(run)!),
      rule: findingFacts.onlyAnswersRule(),
    }]);
  },
};

function promptOf({ got, expected }: TestRun): string | undefined {
  const before = got.endsWith(expected) ? got.slice(0, -expected.length) : "";
  return /\p{L}/u.test(before) && /[\s:?>]$/.test(before) ? before.trim() : undefined;
}
