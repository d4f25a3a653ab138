import type { Random } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import type { Format } from "@naipe/solvers/contract/format";
import type { Validator } from "@naipe/solvers/contract/problem";
import type { Solver } from "@naipe/streaming/solver";
import type { Spelling } from "./spelling.ts";

/** One duel, one game, or one race of two runners. Several cases, end to end, are an input too. */
export type Case<Item = unknown> = Item[];

/** Sees a legal input as a list of items (duels, games or runners), with a line of output for each. */
export interface Reference<Item = unknown> {
  format: Format<Item>;
  validator: Validator;
  solver(): Solver;
  answers: Answers<Item>;
  /** `count` items, a good share of them aimed at the rules. */
  generate(random: Random, count: number): Iterable<Item>;
  /** Legal items that are simpler than this one, boldest first. */
  simpler?(item: Item): Iterable<Item>;
  /** Where an item is a case: the ways in which programs want one written, the statement's first. */
  spellings?(item: Item): Spelling[];
}

/** How to read what other programs print. The meaning of an answer is what it says, without its wording. */
export interface Answers<Item = unknown> {
  /** The form that is asked for. */
  rule: Fact;
  /** The answer within a line that may hold other text too. */
  finder(items: Item[]): (line: string) => string | undefined;
  /** An output whose line ends are in the wrong places, with an answer on each line. */
  relined(output: string): string;
  meaning(answer: string): string | undefined;
  /** Ways in which a program may change every meaning alike, such as the wrong way round. */
  distortions: ((meaning: string) => string)[];
  /** All the meanings, if they are so few that a program's own words for them can be learnt. */
  choices?: string[];
  /** The meaning of a line in other words, where they can mean nothing else. */
  plainly?(line: string): string | undefined;
  /** Where the output puts the items in an order of its own: the line that stands for one. */
  nameOf?(item: Item): string;
}

export function inputText<Item>(format: Format<Item>, items: Item[]): string {
  return `${[...format.write(items, items.length)].join("\n")}\n`;
}

/** The case to blame when line `index` of an output is `got`, in place of `expected`. */
export function caseToBlame<Item>(
  { nameOf }: Answers<Item>,
  items: Item[],
  { index, expected, got }: { index: number; expected: string; got: string },
): Case<Item> {
  return nameOf
    ? items.filter((item) => [expected, got].includes(nameOf(item)))
    : items.slice(index, index + 1);
}
