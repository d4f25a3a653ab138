import type { Card } from "@naipe/cards";
import { UserError } from "../../errors.ts";
import type { Runner } from "./runner.ts";

const MOST_NAME_BYTES = 2 ** 30;
const USUAL_NAME_BYTES = 16;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The runners of one race, in typed arrays: objects would take several times the memory. */
export class Race {
  size = 0;
  /** All the names, end to end. Runner `i` has the bytes from `starts[i]` to `starts[i + 1]`. */
  names: Uint8Array;
  readonly starts: Int32Array;
  readonly scores: Uint32Array;
  /** The number of runners announced, and the line that announces it. */
  readonly announced: number;
  readonly line: number;
  /** Five cards of six bits. */
  readonly #hands: Int32Array;
  /** Counted from `line`. */
  readonly #lines: Uint32Array;

  constructor(announced: number, line: number) {
    this.announced = announced;
    this.line = line;
    // Pages that are never touched cost nothing, so a count that lies does no harm.
    this.names = new Uint8Array(announced * USUAL_NAME_BYTES);
    this.starts = new Int32Array(announced + 1);
    this.scores = new Uint32Array(announced);
    this.#hands = new Int32Array(announced);
    this.#lines = new Uint32Array(announced);
  }

  /** Adds a runner whose name is `bytes` from `from` to `to`. */
  add(
    bytes: Uint8Array,
    from: number,
    to: number,
    cards: Uint8Array,
    score: number,
    line: number,
  ): void {
    const runner = this.size++;
    let at = this.starts[runner];
    if (at + to - from > this.names.length) this.#growNames(at + to - from);
    const { names } = this;
    while (from < to) names[at++] = bytes[from++];
    this.starts[runner + 1] = at;
    this.scores[runner] = score;
    this.#hands[runner] = cards[0] | cards[1] << 6 | cards[2] << 12 | cards[3] << 18 |
      cards[4] << 24;
    this.#lines[runner] = line - this.line;
  }

  #growNames(needed: number): void {
    if (needed > MOST_NAME_BYTES) {
      throw new UserError(`the names in the race on line ${this.line} are past the limit of 1 GiB`);
    }
    const names = new Uint8Array(Math.min(2 * needed, MOST_NAME_BYTES));
    names.set(this.names);
    this.names = names;
  }

  name(runner: number): string {
    return decoder.decode(this.names.subarray(this.starts[runner], this.starts[runner + 1]));
  }

  runner(runner: number): Runner {
    const cards: Card[] = [0, 6, 12, 18, 24].map((shift) => this.#hands[runner] >> shift & 63);
    return { name: this.name(runner), cards };
  }

  lineOf(runner: number): number {
    return this.line + this.#lines[runner];
  }

  find(name: string): Runner | undefined {
    const wanted = encoder.encode(name);
    for (let runner = 0; runner < this.size; runner++) {
      const start = this.starts[runner];
      if (this.starts[runner + 1] - start !== wanted.length) continue;
      if (wanted.every((byte, i) => byte === this.names[start + i])) return this.runner(runner);
    }
    return undefined;
  }
}
