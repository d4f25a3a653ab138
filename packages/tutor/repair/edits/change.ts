import type { SyntaxNode } from "@lezer/common";
import type { Parsed } from "./syntax.ts";
import type { Variable } from "./variables.ts";

interface Stretch {
  from: number;
  to: number;
}

/** Another text for a stretch of a source. */
export interface Change extends Stretch {
  text: string;
  /** The lower, the likelier that it undoes a slip. The commonest slips cost 1. */
  cost: number;
}

/** A line that a program printed, and the right one, each with its line end if it has one. */
export type Misprint = { got: string; expected: string };

/** What there is to go on, in one source. */
export interface Context extends Parsed {
  variables: Variable[];
  misprints: Misprint[];
  textOf(node: SyntaxNode): string;
  /** The different texts of the other nodes of some kind, the nearest first. */
  nearest(node: SyntaxNode, kind: RegExp): string[];
}

/** How many other names or numbers are tried in the place of one. */
export const MOST_OTHERS = 6;

/** Each may be written for another of its group. The nearer they stand, the likelier that is. */
const CONFUSED = [
  "<= < > >= == !=",
  "=== !== <= >=",
  "&& ||",
  "and or",
  "+ - * / %",
  "/ // %",
  "= += -= *=",
  "++ --",
  "min max",
  "first second",
  "break continue",
].map((group) => group.split(" "));

export function change({ from, to }: Stretch, text: string, cost: number): Change {
  return { from, to, text, cost };
}

/** What may have been meant by the `word` in that stretch. */
export function confusions(stretch: Stretch, word: string): Change[] {
  return CONFUSED.filter((group) => group.includes(word)).flatMap((group) =>
    group.map((other, place) => {
      const isNext = Math.abs(place - group.indexOf(word)) === 1;
      const isComparison = group === CONFUSED[0] && other !== "!=";
      return change(stretch, other, isNext || isComparison ? 1 : 2.5);
    })
  );
}

export function offByOne(node: SyntaxNode, { textOf }: Context, cost: number): Change[] {
  return ["+", "-"].map((sign) => change(node, `(${textOf(node)} ${sign} 1)`, cost));
}
