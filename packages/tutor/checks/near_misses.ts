// The output has every expected line, but also a prompt or other lines, or it spells them otherwise.

import { type NearMiss, nearMissesIn } from "../verdict/near_miss.ts";
import type { TestRun } from "../verdict/test_run.ts";
import { firstFault, type OutputFault } from "./_output_fault.ts";
import type { Check, Finding } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const nearMisses: Check = {
  needs: ["tests only", "steady", "answers"],
  async run(subject) {
    const misses = nearMissesIn(subject.runs);
    const missOf = (run: TestRun): NearMiss => misses.get(run) ?? {};
    const faults: OutputFault[] = [{
      id: "prompt",
      shows: (run) => missOf(run).prompt,
      does: (run) => findingFacts.printsFirst(missOf(run).prompt!),
      rule: findingFacts.onlyAnswersRule(),
    }, {
      id: "extra-lines",
      shows: (run) => missOf(run).extraLine,
      does: (run) => findingFacts.printsMore(missOf(run).extraLine!),
      rule: findingFacts.onlyAnswersRule(),
    }, {
      id: "case-or-accents",
      // A package's validator may well allow it.
      shows: (run) => !subject.exam.validator && missOf(run).misspelt,
      does(run) {
        const { got, expected } = missOf(run).misspelt!;
        return findingFacts.misspells(got, expected);
      },
      rule: findingFacts.exactRule(),
    }];

    const findings: Finding[] = [];
    for (const fault of faults) findings.push(...await firstFault(subject, [fault]));
    return findings;
  },
};
