import { seededRandom } from "@naipe/cards";
import type { Bench } from "../bench.ts";
import { type Layout, LAYOUTS } from "./pairs.ts";
import type { Problem } from "../problem.ts";
import { writeNewFiles } from "./files.ts";
import { formatParts, SCORES_FILE } from "./scores.ts";
import { builtInSuite, isSample } from "./suite.ts";

export function generatedLines(bench: Bench, seed: number, size: number): Iterable<string> {
  return bench.lines(bench.generate(seededRandom(seed), size), size);
}

/** Returns how many tests it wrote. */
export function writeSuite(
  problem: Problem,
  bench: Bench,
  { seed, folder, layout }: { seed: number; folder: string; layout: Layout },
): number {
  const { tests } = builtInSuite(problem, bench, seed);
  const files = new Map<string, string>();
  for (const test of tests) {
    const stem = `${folder}/${isSample(test) ? layout.samples : layout.others}${test.name}`;
    files.set(stem + layout.input, test.input).set(stem + layout.answers, test.expected);
  }
  if (bench.parts && layout === LAYOUTS.jutge) {
    files.set(`${folder}/${SCORES_FILE}`, formatParts(bench.parts));
  }
  writeNewFiles(files);
  return tests.length;
}
