// Cases and inputs that are in no suite.

import { seededRandom } from "@naipe/cards";
import type { Catalogue } from "../exercise/catalogue.ts";
import { times } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";
import { remembered } from "../exercise/remembered.ts";
import type { Subject } from "../subject/subject.ts";
import { isCostly } from "../verdict/program.ts";
import type { TestRun } from "../verdict/test_run.ts";

const POOL_SIZE = 5000;
const INPUT_SIZES = [2, 3, 4, 6, 9, 14, 40, 300];

/** Small cases, aimed at every rule. They are dealt once for a whole class. */
export const poolOf: (catalogue: Catalogue) => Case[] = remembered((catalogue) => {
  const random = seededRandom(6);
  return times(POOL_SIZE, () => catalogue.anyCase(random));
});

/** Runs on inputs of several sizes. There are none where the rules are not known. */
export const freshRunsOf: (subject: Subject) => Promise<TestRun[]> = remembered(async (subject) => {
  const { exam: { reference }, adapter, random } = subject;
  if (!reference || adapter.takesOneCase) return [];
  // Each draw takes a while to start, so the inputs are cut from one.
  const total = INPUT_SIZES.reduce((sum, size) => sum + size);
  const items = [...reference.generate(random, total)];
  const runs: TestRun[] = [];
  for (const size of INPUT_SIZES) {
    runs.push(await subject.runOn(items.splice(0, size)));
    if (runs.some(isCostly)) break;
  }
  return runs;
});

export const sizeOf = (given: Case): number => JSON.stringify(given).length;

export function smallestFirst(cases: Case[]): Case[] {
  const sized = cases.map((each) => ({ each, size: sizeOf(each) }));
  return sized.sort((a, b) => a.size - b.size).map(({ each }) => each);
}
