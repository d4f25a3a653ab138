import type { Fact } from "@naipe/language/facts";
import type { CardRow } from "@naipe/language/steps";
import type { LineReader } from "@naipe/streaming/line_reader";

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
