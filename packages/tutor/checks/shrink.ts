import { caseToBlame, inputText } from "../exercise/reference.ts";
import { firstDifference } from "../verdict/comparison.ts";
import { isCostly } from "../verdict/program.ts";
import type { Tester, TestRun } from "../verdict/tester.ts";

/** What a run counts for when it has to be waited out. */
const COST_OF_WAITING = 40;

/**
 * Makes a failing input as small as it can, while the run stays `alike`. The budget is in runs, so
 * that a busy machine finds the same input. `minimal` is false if that ran out.
 */
export async function shrink(
  tester: Tester,
  start: TestRun,
  alike: (run: TestRun) => unknown,
  budget: number,
  milliseconds?: number,
): Promise<{ smallest: TestRun; minimal: boolean }> {
  const { reference } = tester.exam;
  if (!reference || !start.test.items) return { smallest: start, minimal: false };
  const { format, answers, simpler } = reference, tried = new Set<string>();
  let smallest = start, items = start.test.items();
  async function adopt(fewer: unknown[]): Promise<boolean> {
    if (fewer.length < format.size.least || budget <= 0) return false;
    const input = inputText(format, fewer);
    if (tried.has(input)) return false;
    tried.add(input);
    const run = await tester.on(fewer, milliseconds);
    budget -= isCostly(run) ? COST_OF_WAITING : 1;
    if (alike(run)) [smallest, items] = [run, fewer];
    return smallest === run;
  }

  // The first wrong answer points to its cause, which saves most of the search.
  const difference = firstDifference(start.expected, start.got);
  const upToIt = difference && !answers.nameOf ? items.slice(0, difference.index + 1) : [];
  const blamed = difference && caseToBlame(answers, items, difference);
  for (const guess of [blamed ?? items.slice(0, format.size.least), upToIt.slice(-2), upToIt]) {
    if (guess.length < items.length && await adopt(guess)) break;
  }
  // Remove ever smaller stretches, and then single items until none can go.
  for (let size = Math.ceil(items.length / 2); size > 0 && budget > 0;) {
    const before = smallest;
    for (let from = 0; from < items.length && budget > 0;) {
      if (!await adopt(items.toSpliced(from, size))) from += size;
    }
    if (size > 1) size = Math.ceil(size / 2);
    else if (smallest === before) break;
  }
  for (let i = 0; i < items.length && budget > 0; i++) {
    for (const item of simpler?.(items[i]) ?? []) {
      if (budget <= 0) break;
      if (!await adopt(items.with(i, item))) continue;
      i--;
      break;
    }
  }
  return { smallest, minimal: budget > 0 };
}
