import { isMarkedByTests } from "../exercise/exam.ts";
import { howMany } from "../exercise/lists.ts";
import { type Part, partsHolding, type Suite } from "../exercise/suite.ts";
import { isCostly, MOST_STOPPED } from "../verdict/program.ts";
import type { TestRun } from "../verdict/test_run.ts";
import type { Runner } from "./runner.ts";

/** A program that ends in time on some tests may do so on others, so it is stopped this often. */
const MOST_STOPPED_AMONG_OTHERS = 10;

/** Runs the shortest tests first, while the budget lasts. It gives the runs in the suite's order. */
export async function runSuite(
  runner: Runner,
  suite: Suite,
  onProgress?: (done: number, total: number) => void,
): Promise<TestRun[]> {
  const runs: TestRun[] = [];
  const lost = new Set<Part>();
  const shortestFirst = suite.tests.toSorted((a, b) => a.input.length - b.input.length);
  await runner.budget.unlessSpent(() =>
    runner.inLanes(shortestFirst, async (test) => {
      const stopped = howMany(runs, isCostly);
      if (stopped >= (stopped === runs.length ? MOST_STOPPED : MOST_STOPPED_AMONG_OTHERS)) return;
      // Nothing is worse than EE, so only the score can still change. A program that only crashes
      // is quick, and its other answers help to find the cause.
      const isSettled = lost.size > 0 && !isMarkedByTests(runner.exam) &&
        partsHolding(test, suite.parts).every((part) => lost.has(part));
      if (isSettled) return;

      const run = await runner.runInFull(test);
      runs.push(run);
      onProgress?.(runs.length, shortestFirst.length);
      if (isCostly(run)) partsHolding(test, suite.parts).forEach((part) => lost.add(part));
    })
  );
  const places = new Map(suite.tests.map((test, place) => [test, place]));
  return runs.sort((a, b) => places.get(a.test)! - places.get(b.test)!);
}
