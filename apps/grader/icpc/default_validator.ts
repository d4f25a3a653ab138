// The comparison of a package that has no validator of its own.

import type { Fact } from "@naipe/language/facts";
import { packageFacts } from "./phrases/mod.ts";

/** Only ASCII's white space parts two words. The last match has no word. */
const SPACE_AND_WORD = /([ \t\n\v\f\r]*)([^ \t\n\v\f\r]*)/g;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export interface Comparison {
  isCaseSensitive?: boolean;
  isSpaceSensitive?: boolean;
  absoluteTolerance?: number;
  relativeTolerance?: number;
}

/** What the validator's arguments ask for. `refuse` makes the error for one that cannot be read. */
export function comparisonOf(args: string[], refuse: (cause: Fact) => Error): Comparison {
  const comparison: Comparison = {};
  const left = [...args];
  function toleranceAfter(name: string): number {
    const tolerance = numberIn(left.shift() ?? "");
    if (tolerance === undefined || tolerance < 0) throw refuse(packageFacts.badTolerance(name));
    return tolerance;
  }
  while (left.length > 0) {
    const name = left.shift()!;
    switch (name) {
      case "case_sensitive":
        comparison.isCaseSensitive = true;
        break;
      case "space_change_sensitive":
        comparison.isSpaceSensitive = true;
        break;
      case "float_absolute_tolerance":
        comparison.absoluteTolerance = toleranceAfter(name);
        break;
      case "float_relative_tolerance":
        comparison.relativeTolerance = toleranceAfter(name);
        break;
      case "float_tolerance":
        comparison.absoluteTolerance = toleranceAfter(name);
        comparison.relativeTolerance = comparison.absoluteTolerance;
        break;
      default:
        throw refuse(packageFacts.unknownArgument(name));
    }
  }
  return comparison;
}

/** The first difference that counts, if there is one. */
export function differenceUnder(
  comparison: Comparison,
  expected: string,
  got: string,
): Fact | undefined {
  const theirs = got.matchAll(SPACE_AND_WORD);
  for (const [, space, word] of expected.matchAll(SPACE_AND_WORD)) {
    const { 1: theirSpace, 2: theirWord, index } = theirs.next().value!;
    const lineAt = (place: number): number => got.slice(0, place).split("\n").length;
    if (!areAlike(comparison, word, theirWord)) {
      const line = lineAt(index + theirSpace.length);
      if (!theirWord) return packageFacts.wordMissing(word);
      if (!word) return packageFacts.wordTooMany(line, theirWord);
      return packageFacts.wordDiffers(line, word, theirWord);
    }
    if (comparison.isSpaceSensitive && space !== theirSpace) {
      return packageFacts.spaceDiffers(lineAt(index), space, theirSpace);
    }
    if (!word) break;
  }
  return undefined;
}

function areAlike(comparison: Comparison, expected: string, got: string): boolean {
  if (expected === got) return true;
  const { isCaseSensitive, absoluteTolerance, relativeTolerance } = comparison;
  const hasTolerance = absoluteTolerance !== undefined || relativeTolerance !== undefined;
  const right = hasTolerance ? numberIn(expected) : undefined;
  if (right === undefined) {
    return !isCaseSensitive && inSmallLetters(expected) === inSmallLetters(got);
  }

  const given = numberIn(got);
  const allowed = Math.max(absoluteTolerance ?? 0, (relativeTolerance ?? 0) * Math.abs(right));
  return given !== undefined && Math.abs(given - right) <= allowed;
}

function numberIn(word: string): number | undefined {
  return DECIMAL.test(word) && Number.isFinite(Number(word)) ? Number(word) : undefined;
}

/** The format knows the case of no letter outside ASCII. */
function inSmallLetters(word: string): string {
  return word.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}
