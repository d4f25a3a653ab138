import type { Random } from "@naipe/cards";
import type { InputError } from "./errors.ts";
import type { LineReader } from "./streaming/line_reader.ts";

/**
 * What a problem gives to `validate`, `generate` and `judge`. They see a legal input as a list of
 * items (duels, games or runners), with one line of output for each.
 */
export interface Bench<Item = unknown> {
  /** How many items a legal input has. */
  size: { least: number; most: number; noun: string };
  /** Every place where the input breaks the letter of the statement. */
  violations(input: LineReader): Iterable<InputError>;
  /** The items of a legal input. */
  items(input: LineReader): Item[];
  /** The lines of the input that holds these `count` items. */
  lines(items: Iterable<Item>, count: number): Iterable<string>;

  /** `count` items, a good share of them aimed at the rules. */
  generate(random: Random, count: number): Iterable<Item>;
  /** The built-in tests by name, samples first. */
  suite(random: Random): Record<string, Item[]>;
  /** How the statement shares out the points, unless it is all or nothing. */
  parts?: Part[];

  /** The output expected of a program that printed `got`, where the statement leaves it a choice. */
  demanded?(expected: string, got: string): string;
  /**
   * The few items to blame when an output has the line `got` in place of `expected`. Without it,
   * the blame goes to the item in the same place as that line.
   */
  suspects?(items: Item[], expected: string, got: string): Item[];
  /** Legal items that are simpler than this one, boldest first. */
  simpler?(item: Item): Iterable<Item>;
  mistakes: Mistake<Item>[];
}

/** Points for passing all the tests whose names start with `prefix`. */
export interface Part {
  part: string;
  prefix: string;
  points: number;
}

/** A known way to misread a statement. */
export interface Mistake<Item = unknown> {
  id: string;
  /** What a program with this mistake does. */
  does: string;
  /** What it should do. */
  rule: string;
  /** The lines that such a program prints. */
  answers(items: Item[]): string[];
}

export function inputText(bench: Bench, items: unknown[]): string {
  return `${[...bench.lines(items, items.length)].join("\n")}\n`;
}
