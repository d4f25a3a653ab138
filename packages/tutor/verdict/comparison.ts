// How a judge compares: it asks only for what the statement demands.

import { filledLines } from "@naipe/language/text";
import { spaced } from "@naipe/solvers/answers/comparison";
import type { Checker } from "../exercise/exercise.ts";

export interface Demand {
  /** Our output, in the words of theirs where the statement leaves a choice. */
  expected: string;
  match: "same" | "other presentation" | "different";
}

/** Two whole outputs with LF line ends, as far as the statement says what they must be. */
export function asDemanded(ours: string, theirs: string, checker?: Checker): Demand {
  const expected = checker?.(ours, theirs) ?? ours;
  if (expected === theirs) return { expected, match: "same" };
  return { expected, match: sameWords(expected, theirs) ? "other presentation" : "different" };
}

/** Without what nobody can see: how accents are encoded, and white space at the end of a line or of the text. */
export function visiblePart(text: string): string {
  const lines = text.normalize().trimEnd().split("\n").map((line) => line.trimEnd());
  return text.trim() ? `${lines.join("\n")}\n` : "";
}

/** White space and letter case are presentation. */
function sameWords(a: string, b: string): boolean {
  return a === b || spaced(a).toUpperCase() === spaced(b).toUpperCase();
}

/** Two answers in the same place. A missing one is empty. */
export interface Difference {
  index: number;
  expected: string;
  got: string;
}

/** The first answer that differs in more than presentation. */
export function firstDifference(
  expectedOutput: string,
  gotOutput: string,
): Difference | undefined {
  const ours = filledLines(expectedOutput), theirs = filledLines(gotOutput);
  for (let index = 0; index < ours.length || index < theirs.length; index++) {
    const expected = ours[index] ?? "", got = theirs[index]?.trim() ?? "";
    if (!sameWords(expected, got)) return { index, expected, got };
  }
  return undefined;
}
