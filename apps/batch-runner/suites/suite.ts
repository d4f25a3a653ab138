import { seededRandom } from "@naipe/cards";
import { type Bench, inputText, type Part } from "../bench.ts";
import type { Problem } from "../problem.ts";
import { solveText } from "../streaming/solve.ts";

export interface Test {
  name: string;
  input: string;
  expected: string;
  /**
   * Made on demand, since they can take a hundred times the memory of their text. Absent from a
   * test that was taken on trust, which cannot be shrunk.
   */
  items?(): unknown[];
}

export interface Suite {
  tests: Test[];
  parts: Part[];
}

export const ALL_OR_NOTHING: Part[] = [{ part: "all", prefix: "", points: 100 }];

export function testOf(problem: Problem, bench: Bench, name: string, items: unknown[]): Test {
  const input = inputText(bench, items);
  return { name, input, expected: solveText(problem, input), items: () => items };
}

export function builtInSuite(problem: Problem, bench: Bench, seed = 1): Suite {
  return {
    tests: Object.entries(bench.suite(seededRandom(seed)))
      .map(([name, items]) => testOf(problem, bench, name, items)),
    parts: bench.parts ?? ALL_OR_NOTHING,
  };
}

export function isSample({ name }: Test): boolean {
  return name.startsWith("sample");
}
