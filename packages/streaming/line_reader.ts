import { InputError } from "./input_error.ts";
import type { Line } from "./line.ts";
import { inputFacts } from "./phrases/mod.ts";
import type { Source } from "./source.ts";

export const LF = 10;
export const CR = 13;
export const SPACE = 32;

/** What old DOS programs put at the end of a text. */
const CTRL_Z = 26;

const BLOCK = 256 * 1024;
export const LONGEST_LINE = 16 * 1024 * 1024;
/** Shortcuts read as far ahead as a duel is long before they know where a line ends. */
const SLACK = 64;
/** Every position in a buffer fits in this mask. A loop that applies it is spared checks for overflow. */
export const POSITION = 0xfffffff;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * Whole lines of a source, a block at a time, in one reused buffer. Shortcuts walk `bytes` from
 * `at` to `end` themselves, and move `at` and `line` past what they took.
 */
export class LineReader {
  bytes: Uint8Array = new Uint8Array(BLOCK + SLACK);
  view: DataView = new DataView(this.bytes.buffer);
  /** Where the next line starts. */
  at = 0;
  /** Just past the last line feed in the buffer. */
  end = 0;
  /** The number of the next line. */
  line = 1;
  bytesRead = 0;
  /** Whether a Ctrl-Z at the very end counts as text. */
  verbatim = false;
  source: Source;
  #filled = 0;
  #ended = false;
  /** From when a line proves too long until its end has gone by. */
  #inLongLine = false;

  constructor(source: Source) {
    this.source = source;
  }

  /**
   * Drops the lines held and reads once, so that a line that arrives is answered before waiting
   * for more. That may complete no line. Returns false at the end of the source.
   */
  refill(): boolean {
    if (this.#ended) return false;
    if (this.end > 0) this.bytes.copyWithin(0, this.end, this.#filled);
    let kept = this.#filled - this.end;
    this.at = this.end = 0;
    if (kept > LONGEST_LINE + "\r".length) {
      this.#holdLongLine();
      return true;
    }
    if (kept + SLACK === this.bytes.length) this.#grow();

    const room = Math.min(BLOCK, this.bytes.length - SLACK - kept);
    let count = this.source.read(this.bytes.subarray(kept, kept + room));
    this.bytesRead += count ?? 0;
    if (count === null) {
      this.#ended = true;
      if (this.bytes[kept - 1] === CTRL_Z && !this.verbatim) kept--;
      if (kept === 0) return false;
      this.bytes[kept] = LF;
      count = 1;
    }
    if (this.#inLongLine) count = this.#dropLongLine(count);
    this.#filled = kept + count;
    const last = this.bytes.subarray(kept, this.#filled).lastIndexOf(LF);
    if (last >= 0) this.end = kept + last + 1;
    return true;
  }

  /** Goes on to another source, in the same memory. */
  restart(source: Source, line: number): this {
    Object.assign(this, { source, line, at: 0, end: 0, bytesRead: 0 });
    this.#filled = 0;
    this.#ended = this.#inLongLine = false;
    return this;
  }

  /** A NUL takes its place, so that it counts as a line and every shortcut declines it. */
  #holdLongLine(): void {
    this.bytes.set([0, LF]);
    this.end = this.#filled = 2;
    this.#inLongLine = true;
  }

  /** Keeps what follows the long line among the bytes just read, and says how much that is. */
  #dropLongLine(count: number): number {
    const next = this.bytes.subarray(0, count).indexOf(LF) + 1;
    if (next === 0) return 0;
    this.#inLongLine = false;
    this.bytes.copyWithin(0, next, count);
    return count - next;
  }

  #grow(): void {
    // One step to the limit: pages that are never touched cost nothing.
    const bytes = new Uint8Array(LONGEST_LINE + "\r\n".length + SLACK);
    bytes.set(this.bytes);
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }

  /** Takes the next of the lines held. There must be one. */
  next(): Line {
    const stop = this.bytes.indexOf(LF, this.at);
    const line = this.#decode(this.at, stop, this.line++);
    this.at = stop + 1;
    return line;
  }

  /** Whether a line is left, reading more if need be. */
  hasLine(): boolean {
    while (this.at === this.end) {
      if (!this.refill()) return false;
    }
    return true;
  }

  /** Takes all the remaining lines. */
  *lines(): Generator<Line> {
    while (this.hasLine()) yield this.next();
  }

  /** The lines held from an earlier position on, without moving. */
  *linesFrom(at: number, number: number): Generator<Line> {
    while (at < this.end) {
      const stop = this.bytes.indexOf(LF, at);
      yield this.#decode(at, stop, number++);
      at = stop + 1;
    }
  }

  #decode(start: number, stop: number, number: number): Line {
    if (this.#inLongLine) return longLine(this.source.name, number);
    if (stop > start && this.bytes[stop - 1] === CR) stop--;
    return {
      file: this.source.name,
      number,
      text: decoder.decode(this.bytes.subarray(start, stop)),
    };
  }
}

/** It fails when it is scanned, as any bad line does, so a solver can go on after it. */
function longLine(file: string, number: number): Line {
  return {
    file,
    number,
    get text(): string {
      throw new InputError({ file, line: number, column: 1 }, inputFacts.longLine());
    },
  };
}

/** The position after the line end at `at`, past spaces and a CR, or -1 if there is none. */
export function afterLineEnd(bytes: Uint8Array, at: number): number {
  if (bytes[at] === LF) return at + 1;
  while (bytes[at] === SPACE) at++;
  if (bytes[at] === CR) at++;
  return bytes[at] === LF ? at + 1 : -1;
}
