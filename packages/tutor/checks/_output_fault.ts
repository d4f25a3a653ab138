import type { Fact } from "@naipe/language/facts";
import { freshRunsOf } from "../evidence/fresh.ts";
import { legalRuns } from "../evidence/stopping.ts";
import { shrink } from "../subject/shrink.ts";
import type { Subject } from "../subject/subject.ts";
import { fails, shortest, type TestRun } from "../verdict/test_run.ts";
import type { Finding } from "./check.ts";

/** A fault of form that one run is enough to show. */
export interface OutputFault {
  id: string;
  shows(run: TestRun): unknown;
  does(example: TestRun): Fact;
  rule: Fact;
  /** Its sentence is about every input, so one run that does not show it refutes it. */
  isOfEveryRun?: boolean;
}

/** The first of these faults that the suite shows, tried on fresh inputs and with a small example. */
export async function firstFault(subject: Subject, faults: OutputFault[]): Promise<Finding[]> {
  const known = subject.exam.reference ? legalRuns(subject) : subject.runs;
  for (const { id, shows, does, rule, isOfEveryRun } of faults) {
    const isShown = (runs: TestRun[]): boolean =>
      (!isOfEveryRun || runs.every(shows)) && runs.some((run) => fails(run) && shows(run));
    if (!isShown(known)) continue;
    const runs = [...await freshRunsOf(subject), ...known];
    if (!isShown(runs)) continue;

    const alike = (run: TestRun): boolean => fails(run) && !!shows(run);
    const { smallest: example } = await shrink(subject, shortest(runs.filter(alike))!, alike);
    const counts = { wrong: runs.filter(shows).length, tried: runs.length };
    return [{
      id,
      kind: "format",
      does: does(example),
      rule,
      blames: ["form"],
      example,
      ...counts,
    }];
  }
  return [];
}
