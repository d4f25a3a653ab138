import { howMany } from "@naipe/exercise/diagnosis";
import { hear } from "./noise.ts";
import { shortest, type Sitting, type Trial } from "./trials.ts";

/** A program that fails one run in four passes so many with a chance of 1 in 10,000. */
const LEAST_RUNS = 32;
const REPEATS_OF_FAILURE = 4;

export interface Repeats {
  /** The runs that were added. */
  trials: Trial[];
  /** All the runs of one test, if they differ. */
  unsteady?: Trial[];
}

/** Runs the shortest test that passed, and the shortest that failed, again and again. */
export async function repeat(sitting: Sitting, first: Trial[]): Promise<Repeats> {
  const { roles, milliseconds } = sitting.exam;
  const outcome = ({ test, got, run }: Trial): string =>
    run.ending
      ? "ended badly"
      : test.items
      ? hear(roles, test.items(), got).answers.join("\n")
      : got;
  const plan: [Trial | undefined, number][] = [
    [
      shortest(first.filter(({ verdict, run }) => verdict !== "AC" && run.ending?.kind !== "time")),
      REPEATS_OF_FAILURE,
    ],
    [
      shortest(first.filter(({ verdict }) => verdict === "AC")),
      Math.max(REPEATS_OF_FAILURE, LEAST_RUNS - first.length),
    ],
  ];
  const trials = [];
  for (const [trial, count] of plan) {
    if (!trial) continue;
    const runs = [trial], until = sitting.milliseconds + 2 * milliseconds;
    while (runs.length <= count && sitting.milliseconds <= until) {
      runs.push(await sitting.attempt(trial.test));
    }
    trials.push(...runs.slice(1));
    const passed = howMany(runs, ({ verdict }) => verdict === "AC");
    if (passed < runs.length && (passed > 0 || new Set(runs.map(outcome)).size > 1)) {
      return { trials, unsteady: runs };
    }
  }
  return { trials };
}
