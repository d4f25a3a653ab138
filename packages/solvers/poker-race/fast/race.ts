import type { Card } from "@naipe/cards/core";
import { UserError } from "@naipe/language/user_error";
import { raceFacts } from "../phrases/mod.ts";
import { copyName, OVERRUN } from "./copy_name.ts";
import { pack, unpack } from "./packed_hand.ts";

const MOST_NAME_BYTES = 2 ** 30;
const USUAL_NAME_BYTES = 16;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The runners of one race, in typed arrays: objects would take several times the memory. */
export class Race {
  size = 0;
  /** All the names, end to end. Runner `i` has the bytes from `starts[i]` to `starts[i + 1]`. */
  names: Uint8Array;
  namesView: DataView;
  readonly starts: Int32Array;
  /** Packed. */
  readonly hands: Int32Array;
  /** The number of runners announced, and the line that announces it. */
  readonly announced: number;
  readonly line: number;
  /** Counted from `line`. */
  readonly #lines: Uint32Array;

  constructor(announced: number, line: number) {
    this.announced = announced;
    this.line = line;
    // Pages that are never touched cost nothing, so a count that lies does no harm.
    this.names = new Uint8Array(announced * USUAL_NAME_BYTES + OVERRUN);
    this.namesView = new DataView(this.names.buffer);
    this.starts = new Int32Array(announced + 1);
    this.hands = new Int32Array(announced);
    this.#lines = new Uint32Array(announced);
  }

  addRunner(name: string, cards: Card[], line: number): void {
    const bytes = encoder.encode(name + " ".repeat(OVERRUN));
    this.hands[this.size] = pack(cards);
    this.add(new DataView(bytes.buffer), 0, bytes.length - OVERRUN, line);
  }

  /** Adds a runner whose hand is already in `hands[size]`, and whose name is in `source`. */
  add(source: DataView, from: number, to: number, line: number): void {
    const runner = this.size++;
    const start = this.starts[runner], end = start + to - from;
    if (end + OVERRUN > this.names.length) this.#growNames(end + OVERRUN);
    copyName(source, from, to, this.namesView, start);
    this.starts[runner + 1] = end;
    this.#lines[runner] = line - this.line;
  }

  #growNames(needed: number): void {
    if (needed > MOST_NAME_BYTES) {
      throw new UserError(raceFacts.tooManyLetters(this.line));
    }
    const names = new Uint8Array(Math.min(2 * needed, MOST_NAME_BYTES));
    names.set(this.names);
    this.names = names;
    this.namesView = new DataView(names.buffer);
  }

  /**
   * Brings these runners' names into the processor's cache. In this loop the waits for memory
   * overlap, which they cannot in one that goes letter by letter. The result means nothing.
   */
  prefetch(runners: Int32Array, from: number, to: number): number {
    const { names, starts } = this;
    let any = 0;
    for (let i = from; i < to; i++) {
      any |= names[starts[runners[i]]] | names[starts[runners[i] + 1] - 1];
    }
    return any;
  }

  name(runner: number): string {
    return decoder.decode(this.names.subarray(this.starts[runner], this.starts[runner + 1]));
  }

  runner(runner: number): { name: string; cards: Card[] } {
    return { name: this.name(runner), cards: unpack(this.hands[runner]) };
  }

  lineOf(runner: number): number {
    return this.line + this.#lines[runner];
  }

  find(name: string): number | undefined {
    const wanted = encoder.encode(name);
    for (let runner = 0; runner < this.size; runner++) {
      const start = this.starts[runner];
      if (this.starts[runner + 1] - start !== wanted.length) continue;
      if (wanted.every((byte, i) => byte === this.names[start + i])) return runner;
    }
    return undefined;
  }
}
