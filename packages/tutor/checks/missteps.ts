// The line on which a program does what its language does not allow, though it may not crash.

import { checkedBuildOf, misstepIn } from "../subject/checked.ts";
import { shrink } from "../subject/shrink.ts";
import type { Subject } from "../subject/subject.ts";
import { isCostly } from "../verdict/program.ts";
import { fails, type TestRun } from "../verdict/test_run.ts";
import { lessonOf } from "./_stop_finding.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const missteps: Check = {
  needs: ["no wide cause"],
  rulesOut: ["no wide cause"],
  async run(subject, earlier) {
    // One that reads past the end of its input has been told so.
    if (subject.exam.reference && subject.reader.surplus > 0) return [];
    const told = new Set(earlier.map(({ misstep }) => misstep?.place));
    // An earlier finding has the line of a crash.
    const isOpen = (run: TestRun): boolean => !run.ending || earlier.length === 0 && !isCostly(run);
    const suspects = subject.runs.filter((run) =>
      fails(run) && run.verdict !== "PE" && isOpen(run)
    );

    for (const run of suspects.toSorted((a, b) => a.test.input.length - b.test.input.length)) {
      const misstep = await misstepIn(subject, run);
      if (!misstep) continue;
      if (told.has(misstep.place)) return [];
      const lesson = lessonOf(misstep);
      return [{
        id: "misstep",
        kind: run.ending ? lesson.kind : "memory",
        does: run.ending ? findingFacts.stops("crash") : findingFacts.missteps(),
        rule: lesson.rule,
        isVague: true,
        misstep,
        example: misstep.isFromChecks ? await smallerLike(subject, run, misstep.place) : run,
        wrong: 1,
        tried: 1,
      }];
    }
    return [];
  },
};

/** The judged build's run on the smallest input that makes the build with checks stop at that place. */
async function smallerLike(subject: Subject, run: TestRun, place: string): Promise<TestRun> {
  const checked = (await checkedBuildOf(subject))!;
  const alike = ({ misstep }: TestRun): boolean => misstep?.place === place;
  const { smallest } = await shrink(checked, await checked.run(run.test), alike);
  return await subject.budget.unlessSpent(() => subject.run(smallest.test)) ?? run;
}
