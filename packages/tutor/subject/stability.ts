import { times } from "../exercise/lists.ts";
import { LEAST_TRIALS } from "../reading/certainty.ts";
import { isCostly } from "../verdict/program.ts";
import { fails, passes, shortest, type TestRun } from "../verdict/test_run.ts";
import { inLanes } from "./lanes.ts";
import type { Subject } from "./subject.ts";

/** How often a program that fails by chance may be taken for a steady one. */
const RISK = 1 / 10_000;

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
  const count = passed ? repeatsAfterPass(first.length, failed !== undefined) : LEAST_TRIALS - 1;
  // Every run that is under way may overdraw the budget, so there are two at most.
  const lanes = Math.min(2, subject.adapter.lanes ?? 1);
  const repeats: TestRun[] = [];
  for (const start of [failed, passed]) {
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

/** How many more times a test that was passed is run, and so is the one that was failed, if any. */
function repeatsAfterPass(runsSoFar: number, hasFailure: boolean): number {
  const triesToRuleOut = (chance: number): number => Math.round(Math.log(RISK) / Math.log(chance));
  // The program is refused already. If that was by chance, whatever the odds, it fails the one test
  // and passes the other again at most one time in four.
  if (hasFailure) return triesToRuleOut(1 / 4);
  // With no failure to repeat, catch it even if it passes three runs in four.
  return Math.max(LEAST_TRIALS - 1, triesToRuleOut(3 / 4) - runsSoFar);
}

/** What stays the same in a steady program, though its other lines may tell the time. */
function outcomeOf(subject: Subject, run: TestRun): string {
  if (passes(run)) return "passed";
  if (run.ending) return "ended badly";
  const answers = run.test.items ? subject.read(run).answers : [];
  return answers.map(({ text }) => text).join("\n") || run.got;
}
