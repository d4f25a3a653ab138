// The same program in a build with checks, which reports where it does what its language does not allow.

import { remembered } from "../exercise/remembered.ts";
import type { Misstep, Program } from "../verdict/program.ts";
import type { TestRun } from "../verdict/test_run.ts";
import { asAsked } from "./adapter.ts";
import { Runner } from "./runner.ts";
import { Subject } from "./subject.ts";

/** How many times slower such a build may be. */
const SLOWER = 5;

/** It is slow to build, so that waits until it is asked for. Most languages have none. */
export const checkedBuildOf: (subject: Subject) => Promise<Subject | undefined> = remembered(
  async ({ exam, adapter, budget, reader, isByMeaning }) => {
    const program = await adapter.checked?.();
    if (!program) return undefined;
    const slower: Program = (input, limits) =>
      program(input, { ...limits, milliseconds: SLOWER * limits.milliseconds });
    return new Subject(new Runner(exam, asAsked(slower), budget), isByMeaning, reader);
  },
);

/** The misstep in a run's own trace, or else the one that the build with checks meets on its test. */
export async function misstepIn(subject: Subject, run: TestRun): Promise<Misstep | undefined> {
  if (run.misstep) return run.misstep;
  const checked = await checkedBuildOf(subject);
  const again = checked && await subject.budget.unlessSpent(() => checked.run(run.test));
  return again?.misstep && { ...again.misstep, isFromChecks: true };
}
