import { partsHolding, type Suite } from "../exercise/suite.ts";
import { passes, type TestRun } from "./test_run.ts";

/** The points of the parts whose tests were all passed. */
export function scoreOf({ tests, parts }: Suite, runs: TestRun[]): number {
  const runsOn = Map.groupBy(runs, ({ test }) => test);
  // Tests are left out after a failure, or when a slow program has passed all that there was time for.
  const isAccepted = runs.every(passes);
  const failed = tests.filter((test) => !(runsOn.get(test)?.every(passes) ?? isAccepted));
  const lost = new Set(failed.flatMap((test) => partsHolding(test, parts)));
  const points = parts.reduce((sum, part) => lost.has(part) ? sum : sum + part.points, 0);
  // Tenths of a point do not add up exactly.
  return Number(points.toPrecision(12));
}
