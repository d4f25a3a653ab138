// An output that has all the expected lines, and fails only for what else it has or how it spells them.

import { filledLines } from "@naipe/language/text";
import { spaced } from "@naipe/solvers/answers/comparison";
import { fails, type TestRun } from "./test_run.ts";

/** The first example of each fault. With none, only its white space is wrong. */
export interface NearMiss {
  prompt?: string;
  extraLine?: string;
  misspelt?: { expected: string; got: string };
}

/** `runs` are all those of the program, on an exercise that has only tests. */
export function nearMissesIn(runs: TestRun[]): Map<TestRun, NearMiss> {
  const ended = runs.filter(({ ending }) => !ending);
  const testCount = new Set(ended.map(({ test }) => test)).size;
  // To print every possible answer is not to have found the right one.
  const ignoresInput = new Set(ended.map(({ got }) => got)).size === 1 &&
    ended.some(({ expected }) => expected !== ended[0].expected);
  // The "not" of "not prime" is no prompt.
  const isPrompt = (text: string): boolean =>
    /\p{L}/u.test(text) &&
    (/[:?>=] ?$/.test(text) ||
      text.endsWith(" ") && testCount > 1 && ended.every(({ got }) => got.startsWith(text)));

  const misses = new Map<TestRun, NearMiss>();
  for (const run of ignoresInput ? [] : ended.filter(fails)) {
    const miss = nearMissOf(run, isPrompt);
    if (miss) misses.set(run, miss);
  }
  return misses;
}

function nearMissOf(run: TestRun, isPrompt: (text: string) => boolean): NearMiss | undefined {
  if (run.verdict === "PE") return {};
  const wanted = filledLines(run.expected).map(spaced);
  const miss: NearMiss = {};
  let found = 0;
  for (const line of filledLines(run.got).map(spaced)) {
    const expected = wanted[found] ?? "";
    const before = line.slice(0, Math.max(0, line.length - expected.length));
    const got = line.slice(before.length);
    if (!expected || plain(got) !== plain(expected) || before && !isPrompt(before)) {
      miss.extraLine ??= line;
      continue;
    }
    found++;
    if (before) miss.prompt ??= before.trim();
    if (got !== expected) miss.misspelt ??= { expected, got };
  }
  return found === wanted.length ? miss : undefined;
}

/** Without letter case or accents. */
function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
