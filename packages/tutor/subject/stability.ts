import { howMany } from "../exercise/lists.ts";
import { isCostly } from "../verdict/program.ts";
import { shortest, type Tester, type TestRun } from "../verdict/tester.ts";
import { readRun } from "./form.ts";

/** A program that fails one run in four passes so many with a chance of 1 in 10,000. */
const LEAST_RUNS = 32;
const REPEATS_OF_FAILURE = 4;

/**
 * Runs the shortest test that passed, and the shortest that failed, again and again. `unsteady` has
 * all the runs of one test, if they differ.
 */
export async function repeat(
  tester: Tester,
  first: TestRun[],
): Promise<{ repeats: TestRun[]; unsteady?: TestRun[] }> {
  const { reference, milliseconds } = tester.exam;
  function outcome(run: TestRun): string {
    if (run.ending) return "ended badly";
    const answers = reference && run.test.items ? readRun({ reference }, run).answers : [];
    return answers.join("\n") || run.got;
  }
  const plan: [TestRun | undefined, number][] = [
    [
      shortest(first.filter((run) => run.verdict !== "AC" && !isCostly(run))),
      REPEATS_OF_FAILURE,
    ],
    [
      shortest(first.filter(({ verdict }) => verdict === "AC")),
      Math.max(REPEATS_OF_FAILURE, LEAST_RUNS - first.length),
    ],
  ];
  const repeats = [];
  for (const [start, count] of plan) {
    if (!start) continue;
    const runs = [start];
    for (let used = 0; runs.length <= count && used <= 2 * milliseconds;) {
      runs.push(await tester.run(start.test));
      used += runs.at(-1)!.milliseconds;
    }
    repeats.push(...runs.slice(1));
    const passed = howMany(runs, ({ verdict }) => verdict === "AC");
    if (passed < runs.length && (passed > 0 || new Set(runs.map(outcome)).size > 1)) {
      return { repeats, unsteady: runs };
    }
  }
  return { repeats };
}
