// Where the rules are not known, all that can be said of a crash or a limit is on which test it came.

import { stopFinding } from "./_stop_finding.ts";
import type { Check, Finding } from "./check.ts";
import { exitsAfterAnswers } from "./exit_code.ts";
import { findingFacts } from "./phrases/mod.ts";

export const stoppedTests: Check = {
  needs: ["tests only", "steady"],
  async run(subject) {
    const stopped = subject.runs.filter((run) => run.ending && !exitsAfterAnswers(subject, run));
    const findings: Finding[] = [];
    for (const [kind, [example]] of Map.groupBy(stopped, ({ ending }) => ending!.kind)) {
      const stop = await stopFinding(subject, example, kind);
      findings.push({ ...stop, does: findingFacts.onTest(stop.does, example.test.name) });
    }
    return findings;
  },
};
