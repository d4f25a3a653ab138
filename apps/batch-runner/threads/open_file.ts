import { LF } from "@naipe/streaming/line_reader";
import type { Source } from "@naipe/streaming/source";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { countLines } from "../fast/count_lines.ts";

const PROBE_BYTES = 64 * 1024;

/** A file that is read at any place. */
export class OpenFile {
  readonly path: string;
  readonly #file: Deno.FsFile;
  readonly #probe = new Uint8Array(PROBE_BYTES);

  constructor(path: string) {
    this.path = path;
    this.#file = attempt(terminalFacts.read(path), () => Deno.openSync(path));
  }

  [Symbol.dispose](): void {
    this.#file.close();
  }

  /** It differs for another file that has taken this one's path. Some systems have no inode numbers. */
  identity(): string {
    const { dev, ino, size, mtime } = this.#file.statSync();
    return [dev, ino, size, mtime?.getTime()].join();
  }

  source(from: number, to: number): Source {
    const read = (buffer: Uint8Array): number | null => {
      if (from >= to) return null;
      this.#file.seekSync(from, Deno.SeekMode.Start);
      const count = this.#file.readSync(buffer.subarray(0, to - from));
      from += count ?? 0;
      return count;
    };
    return {
      name: this.path,
      read: (buffer) => attempt(terminalFacts.read(this.path), () => read(buffer)),
    };
  }

  /** Where the first line starts that does so at `at` or later. `Infinity` if none does within `reach`. */
  lineStart(at: number, reach = Infinity): number {
    if (at <= 0) return 0;
    const { read } = this.source(at - 1, at + reach);
    // Most lines are short, so the first look is.
    for (let size = 256, count; (count = read(this.#probe.subarray(0, size))); size = PROBE_BYTES) {
      const end = this.#probe.subarray(0, count).indexOf(LF);
      if (end >= 0) return at + end;
      at += count;
    }
    return Infinity;
  }

  linesBefore(at: number): number {
    const { read } = this.source(0, at), view = new DataView(this.#probe.buffer);
    let lines = 0;
    for (let count; (count = read(this.#probe));) lines += countLines(view, 0, count);
    return lines;
  }
}
