import { times } from "../exercise/lists.ts";
import { LEAST_TRIALS } from "../reading/certainty.ts";
import { isCostly } from "../verdict/program.ts";
import { fails, passes, shortest, type TestRun } from "../verdict/test_run.ts";
import { inLanes } from "./lanes.ts";
import type { Subject } from "./subject.ts";

/** A program that fails one run in four passes so many with a chance of 1 in 10,000. */
const LEAST_RUNS = 32;

/**
 * Runs the shortest test that failed, and the shortest that passed, again and again. `unsteady` has
 * all the runs of one test, if they differ.
 */
export async function repeat(
  subject: Subject,
  first: TestRun[],
): Promise<{ repeats: TestRun[]; unsteady?: TestRun[] }> {
  const failed = shortest(first.filter((run) => fails(run) && !isCostly(run)));
  const passed = shortest(first.filter(passes));
  // Each has had its first trial.
  const plan = [
    { start: failed, count: LEAST_TRIALS - 1 },
    { start: passed, count: Math.max(LEAST_TRIALS - 1, LEAST_RUNS - first.length) },
  ];
  // Every run that is under way may overdraw the budget, so there are two at most.
  const lanes = Math.min(2, subject.adapter.lanes ?? 1);
  const repeats: TestRun[] = [];
  for (const { start, count } of plan) {
    if (!start) continue;
    const runs = [start];
    await subject.budget.within(
      1 / 10,
      () =>
        inLanes(times(count, () => start.test), lanes, async (test) => {
          runs.push(await subject.runInFull(test));
        }),
    );
    repeats.push(...runs.slice(1));
    const outcomes = new Set(runs.map((run) => outcomeOf(subject, run)));
    if (outcomes.size > 1) return { repeats, unsteady: runs };
  }
  return { repeats };
}

/** What stays the same in a steady program, though its other lines may tell the time. */
function outcomeOf(subject: Subject, run: TestRun): string {
  if (passes(run)) return "passed";
  if (run.ending) return "ended badly";
  const answers = run.test.items ? subject.read(run).answers : [];
  return answers.map(({ text }) => text).join("\n") || run.got;
}
