// The program crashes, hangs or leaves out its answer on every input.

import { poolOf } from "../evidence/fresh.ts";
import { legalRuns, loneRuns, smallestStop, stopKindOf } from "../evidence/stopping.ts";
import { holds } from "../reading/certainty.ts";
import { stopFinding } from "./_stop_finding.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const alwaysStops: Check = {
  needs: ["reference", "steady", "answers"],
  rulesOut: ["answers"],
  async run(subject) {
    const known = legalRuns(subject);
    const kind = known[0] && stopKindOf(subject, known[0]);
    // The marks have asked it cases of every kind by now, and each of those runs counts.
    const seen = [...known, ...subject.literalRuns.map((run) => subject.judged(run))];
    if (!kind || seen.some((run) => stopKindOf(subject, run) !== kind)) return [];
    const lone =
      await subject.budget.unlessSpent(() => loneRuns(subject, poolOf(subject.exam.catalogue!))) ??
        [];
    if (!holds([...seen, ...lone], (run) => stopKindOf(subject, run) === kind)) return [];

    const stop = await stopFinding(subject, await smallestStop(subject, known), kind);
    const tried = known.length + lone.length;
    const does = findingFacts.onEveryInput(stop.does);
    return [{ ...stop, id: `${stop.id}-always`, does, wrong: tried, tried }];
  },
};
