import type { Roles, Shrinker } from "@naipe/exercise/roles";
import { firstDifference } from "./comparison.ts";

/** A run on some items. */
export interface Failing {
  items: unknown[];
  expected: string;
  got: string;
}

/**
 * Makes a failing input as small as it can. `retry` runs the program on other items, and gives
 * that run if it fails in the same way. The search ends early when `spent` says so.
 */
export async function shrink<Run extends Failing>(
  { format, shrinker }: Roles,
  start: Run,
  retry: (items: unknown[]) => Promise<Run | undefined>,
  spent: () => boolean,
): Promise<Run> {
  let best = start;
  async function adopt(items: unknown[]): Promise<boolean> {
    const run = items.length >= format.size.least && !spent() ? await retry(items) : undefined;
    if (run) best = run;
    return run !== undefined;
  }

  for (const guess of guesses(shrinker, format.size.least, start)) {
    if (guess.length < start.items.length && await adopt(guess)) break;
  }
  // Remove ever smaller stretches, and then single items until none can go.
  for (let size = Math.ceil(best.items.length / 2); size > 0 && !spent();) {
    const before = best;
    for (let from = 0; from < best.items.length && !spent();) {
      if (!await adopt(best.items.toSpliced(from, size))) from += size;
    }
    if (size > 1) size = Math.ceil(size / 2);
    else if (best === before) break;
  }
  for (let i = 0; i < best.items.length && !spent(); i++) {
    for (const simpler of shrinker.simpler?.(best.items[i]) ?? []) {
      if (spent()) break;
      if (!await adopt(best.items.with(i, simpler))) continue;
      i--;
      break;
    }
  }
  return best;
}

/** The first wrong answer points to its cause, which saves most of the search. */
function guesses(
  shrinker: Shrinker,
  least: number,
  { items, expected, got }: Failing,
): unknown[][] {
  const difference = firstDifference(expected, got);
  if (!difference) return [items.slice(0, least)];
  if (shrinker.suspects) return [shrinker.suspects(items, difference.expected, difference.got)];
  const upToIt = items.slice(0, difference.index + 1);
  return [upToIt.slice(-1), upToIt.slice(-2), upToIt];
}
