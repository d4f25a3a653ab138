// Marks come from tests, and from nothing else.

import type { Fact } from "@naipe/language/facts";
import { type Exam, isMarkedByTests } from "../exercise/exam.ts";
import { howMany } from "../exercise/lists.ts";
import { partsHolding, type Test } from "../exercise/suite.ts";
import { judgeFacts } from "../verdict/phrases/mod.ts";
import { passes, type TestRun } from "../verdict/test_run.ts";

export interface Mark extends Count {
  id: string;
  rule: Fact;
  weight: number;
}

/** Of a mark's cases or tests. */
export interface Count {
  passed: number;
  tried: number;
  /**
   * What the count proves. A `whole` mark is its tests and no more. A rule is tested on `every set`
   * of its group or only passed on `one set`, and the count may also be `no guide` to it.
   */
  basis?: "whole" | "every set" | "one set" | "no guide";
}

const UNTRIED: Count = { passed: 0, tried: 0 };

export const isEarned = ({ passed, tried }: Count): boolean => tried > 0 && passed === tried;

/** From 0 to 100. It is rounded down, so that only every mark gives 100. */
export function creditOf(marks: Mark[]): number {
  const weightOf = (some: Mark[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  // Weights in tenths do not add up exactly.
  return Math.floor(100 * weightOf(marks.filter(isEarned)) / (weightOf(marks) || 1) + 1e-9);
}

/** All the marks of an exam, from the `runs` that gave the verdict and the `counts` of its groups. */
export function marksOf(exam: Exam, runs: TestRun[], counts: Record<string, Count> = {}): Mark[] {
  const runsOn = Map.groupBy(runs, ({ test }) => test);
  function countOf(tests: Test[]): Count {
    const wasRun = tests.some((test) => runsOn.has(test));
    const passed = howMany(tests, (test) => runsOn.get(test)?.every(passes));
    return { passed, tried: wasRun ? tests.length : 0, basis: "whole" };
  }

  const { tests, parts } = exam.suite;
  if (isMarkedByTests(exam)) {
    return tests.map((test) => (
      { id: test.name, rule: judgeFacts.test(test.name), weight: 1, ...countOf([test]) }
    ));
  }
  if (!exam.groups) {
    const holding = tests.map((test) => new Set(partsHolding(test, parts)));
    return parts.map((part) => {
      const id = part.part || part.prefix;
      const own = tests.filter((_, i) => holding[i].has(part));
      return { id, rule: judgeFacts.part(id), weight: part.points, ...countOf(own) };
    });
  }
  const all: Record<string, Count> = { ...counts, suite: countOf([...runsOn.keys()]) };
  return [
    ...exam.groups,
    { id: "form", rule: exam.reference!.answers.rule, weight: 1 },
    { id: "long-inputs", rule: judgeFacts.longInputsRule(), weight: 1 },
    { id: "suite", rule: judgeFacts.suiteRule(), weight: 1 },
  ].map(({ id, rule, weight }) => (
    { id, rule, weight: exam.weights?.[id] ?? weight, ...all[id] ?? UNTRIED }
  ));
}
