import { seededRandom } from "@naipe/cards";
import type { Problem } from "@naipe/exercise/problem";
import { inputText, type Part, type Roles } from "@naipe/exercise/roles";
import { solveText } from "@naipe/streaming/solve";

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

export function testOf(problem: Problem, roles: Roles, name: string, items: unknown[]): Test {
  const input = inputText(roles.format, items);
  return { name, input, expected: solveText(problem, input), items: () => items };
}

export function builtInSuite(problem: Problem, roles: Roles, seed = 1): Suite {
  return {
    tests: Object.entries(roles.generator.suite(seededRandom(seed)))
      .map(([name, items]) => testOf(problem, roles, name, items)),
    parts: roles.generator.parts ?? ALL_OR_NOTHING,
  };
}

export function isSample({ name }: Test): boolean {
  return name.startsWith("sample");
}

/** The parts that are lost with a test. A sample that no part claims belongs to all. */
export function partsHolding(test: Test, parts: Part[]): Part[] {
  const items = parts.some(({ holds }) => holds) ? test.items?.() : undefined;
  const holding = parts.filter(({ prefix, holds }) =>
    test.name.startsWith(prefix) || items && holds?.(items)
  );
  return holding.length === 0 && isSample(test) ? parts : holding;
}
