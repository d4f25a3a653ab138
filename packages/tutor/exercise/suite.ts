import { solveText } from "@naipe/streaming/solve";
import { inputText, type Reference } from "./reference.ts";

export interface Suite {
  tests: Test[];
  parts: Part[];
}

export interface Test {
  name: string;
  input: string;
  expected: string;
  /**
   * Made on demand, since they can take a hundred times the memory of their text. Absent from a
   * test that was taken on trust, which cannot be shrunk.
   */
  items?(): unknown[];
  /** A student may be told its name and its verdict, and nothing else. */
  isSecret?: boolean;
  /** In a package: the arguments of its validator, and any limit on the output. */
  validatorArgs?: string[];
  outputBytes?: number;
}

/** Points for passing all the tests whose names start with `prefix`. */
export interface Part<Item = unknown> {
  part: string;
  prefix: string;
  points: number;
  /** Where the statement says which inputs belong to it, that counts and not their names. */
  holds?(items: Item[]): boolean;
  /** In a package: the names of all the tests that it needs, in place of the prefix. */
  tests?: Set<string>;
}

export const ALL_OR_NOTHING: Part[] = [{ part: "all", prefix: "", points: 100 }];

export function testOf<Item>(reference: Reference<Item>, name: string, items: Item[]): Test {
  const input = inputText(reference.format, items);
  return { name, input, expected: solveText(reference, input), items: () => items };
}

/** `inputs` are by name, the samples first. */
export function suiteOf<Item>(
  reference: Reference<Item>,
  inputs: Record<string, Item[]>,
  parts: Part<Item>[] = ALL_OR_NOTHING,
): Suite {
  const tests = Object.entries(inputs).map(([name, items]) => testOf(reference, name, items));
  return { tests, parts };
}

export function isSample({ name }: Test): boolean {
  return name.startsWith("sample");
}

/** The parts that are lost with a test. A sample that no part claims belongs to all. */
export function partsHolding(test: Test, parts: Part[]): Part[] {
  if (parts[0].tests) return parts.filter(({ tests }) => tests!.has(test.name));
  const items = parts.some(({ holds }) => holds) ? test.items?.() : undefined;
  const holding = parts.filter(({ prefix, holds }) =>
    test.name.startsWith(prefix) || items && holds?.(items)
  );
  return holding.length === 0 && isSample(test) ? parts : holding;
}
