import type { Random } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import type { CardRow } from "@naipe/language/steps";
import type { InputError } from "@naipe/streaming/input_error";
import type { LineReader } from "@naipe/streaming/line_reader";
import type { Diagnosis } from "./diagnosis.ts";
import type { Problem } from "./problem.ts";

/**
 * What a problem gives to `validate`, `generate` and `judge`. They see a legal input as a list of
 * items (duels, games or runners), with one line of output for each.
 */
export interface Roles<Item = unknown> {
  format: Format<Item>;
  validator: Validator;
  generator: TestGenerator<Item>;
  /** Absent where the statement demands every word of an answer. */
  checker?: Checker;
  shrinker: Shrinker<Item>;
  diagnosis: Diagnosis<Item>;
  /** The real judge, whose way of building programs is followed. */
  host: "jutge" | "uva";
  /** Where the problem is posed in two formats: which this is, and the other. */
  dialect?: { name: string; other(): Problem };
}

/** Between a legal input and its items. */
export interface Format<Item = unknown> {
  /** How many items a legal input has. */
  size: { least: number; most: number; counted(count: number): Fact };
  read(input: LineReader): Item[];
  /** The lines of the input that holds these `count` items. */
  write(items: Iterable<Item>, count: number): Iterable<string>;
  /** An item as rows of cards to draw, each as it is printed. */
  rows(item: Item): CardRow[];
}

/** Every place where an input breaks the letter of the statement. */
export type Validator = (input: LineReader) => Iterable<InputError>;

export interface TestGenerator<Item> {
  /** `count` items, a good share of them aimed at the rules. */
  items(random: Random, count: number): Iterable<Item>;
  /** The built-in tests by name, samples first. */
  suite(random: Random): Record<string, Item[]>;
  /** How the statement shares out the points, unless it is all or nothing. */
  parts?: Part<Item>[];
}

/** Points for passing all the tests whose names start with `prefix`. */
export interface Part<Item = unknown> {
  part: string;
  prefix: string;
  points: number;
  /** Where the statement says which inputs belong to it, that counts and not their names. */
  holds?(items: Item[]): boolean;
}

/** Our output, in the words of `theirs` wherever the statement leaves a program the choice. */
export type Checker = (ours: string, theirs: string) => string;

export interface Shrinker<Item = unknown> {
  /**
   * The few items to blame when an output has the line `got` in place of `expected`. Without it,
   * the blame goes to the item in the same place as that line.
   */
  suspects?(items: Item[], expected: string, got: string): Item[];
  /** Legal items that are simpler than this one, boldest first. */
  simpler?(item: Item): Iterable<Item>;
}

export function inputText<Item>(format: Format<Item>, items: Item[]): string {
  return `${[...format.write(items, items.length)].join("\n")}\n`;
}
