import { deal, type Random } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";

/** The gravest first. */
export const FINDING_KINDS = [
  "format",
  "memory",
  "unstable",
  "carry-over",
  "side",
  "rule",
  "category",
  "card-order",
  "tie-break",
  "names",
] as const;

export interface Diagnosis<Item = unknown> {
  /** The answer within a line that may hold other text too. */
  answerFinder(items: Item[]): (line: string) => string | undefined;
  /** What is left of an answer without its wording. */
  gist(answer: string): string;
  /** Whether each item has an answer of its own, which the others must not affect. */
  independent: boolean;
  /** Finds, by experiment, what a program gets wrong. */
  examine(lab: Lab<Item>): Promise<Finding<Item>[]>;
  /** The rules of the game, as partial credit counts them. */
  rules: Fact[];
  /** For each of `rules`, whether the program is right in all the cases that test it. */
  marks(lab: Lab<Item>): Promise<boolean[]>;
  mistakes: Mistake<Item>[];
}

/** A program whose output has been rid of noise. */
export interface Lab<Item = unknown> {
  random: Random;
  /** Its answers to a legal input. There are none if it failed, or has been asked too much. */
  ask(items: Item[]): Promise<string[]>;
  /** For some of its wrong answers in the suite, the items that are to blame. */
  suspects: Item[][];
  /** Whether it crashed in the suite before giving its answers. */
  crashes: boolean;
}

/** Something that a program does wrong, and that fresh cases have confirmed. */
export interface Finding<Item = unknown> {
  kind: typeof FINDING_KINDS[number];
  /** The true category of the hands concerned, and the one that they are treated as. */
  category?: string;
  takenFor?: string;
  /** A sentence without its full stop, and a clause that says what is right. */
  does: Fact;
  rule: Fact;
  /** Of the fresh cases. */
  wrong: number;
  tried: number;
  /** Small inputs that should show it, the best first. */
  examples: Item[][];
  /** It says where the program is wrong, and not how. */
  vague?: boolean;
}

/** A whole program with one known slip. */
export interface Mistake<Item = unknown> {
  id: string;
  /** The lines that it prints. */
  answers(items: Item[]): string[];
}

/** Whether so many cases of those tried bear out a claim about all of them. */
export function bearsOut(count: number, tried: number): boolean {
  return count >= 5 && count >= 0.9 * tried;
}

export function howMany<T>(items: T[], test: (item: T) => unknown): number {
  return items.filter(test).length;
}

/** The first of the items with the greatest worth. */
export function best<T>(items: T[], worth: (item: T) => number): T | undefined {
  const worths = items.map(worth);
  return items[worths.indexOf(worths.reduce((a, b) => Math.max(a, b), -Infinity))];
}

/** Up to `count` of the items, at random. */
export function sample<T>(items: T[], count: number, random: Random): T[] {
  return deal([...items], Math.min(count, items.length), random);
}
