// A stretch is a run of whole lines of a file.

import { UserError } from "@naipe/language/user_error";
import type { Problem, Solver } from "@naipe/problems/contract/problem";
import { LF, LineReader } from "@naipe/problems/reading/line_reader";
import { memorySource, type Source } from "@naipe/problems/reading/source";
import { solve } from "@naipe/problems/solving/solve";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { countLines } from "../fast/count_lines.ts";

const PROBE_BYTES = 64 * 1024;

export interface Stretch {
  from: number;
  /** The last stretch of a file goes to `Infinity`. */
  to: number;
}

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

  source({ from, to }: Stretch): Source {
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
    const { read } = this.source({ from: at - 1, to: at + reach });
    // Most lines are short, so the first look is.
    for (let size = 256, count; (count = read(this.#probe.subarray(0, size))); size = PROBE_BYTES) {
      const end = this.#probe.subarray(0, count).indexOf(LF);
      if (end >= 0) return at + end;
      at += count;
    }
    return Infinity;
  }

  linesBefore(at: number): number {
    const { read } = this.source({ from: 0, to: at }), view = new DataView(this.#probe.buffer);
    let lines = 0;
    for (let count; (count = read(this.#probe));) lines += countLines(view, 0, count);
    return lines;
  }
}

export interface Answered {
  /** The memory that was lent for the answers, or a larger one. */
  buffer: ArrayBuffer;
  /** Absent if a line could not be read. Only the thread that knows its number can say why. */
  clean?: { length: number; count: number; lines: number; oddities: Solver["oddities"] };
}

/** Solves stretches one after another, each with its lines numbered from 1. */
export function stretchSolver(
  problem: Problem,
  file: OpenFile,
): (stretch: Stretch, buffer: ArrayBuffer) => Answered {
  const solver = problem.solver(), input = new LineReader(memorySource("", ""));
  return (stretch, buffer) => {
    let length = 0, count = 0;
    if (solver.oddities) Object.assign(solver.oddities, { count: 0, firstLine: 0 });
    try {
      for (const event of solve(solver, input.restart(file.source(stretch), 1))) {
        if ("error" in event) return { buffer };
        if (length + event.bytes.length > buffer.byteLength) {
          const larger = new Uint8Array(2 * (length + event.bytes.length));
          larger.set(new Uint8Array(buffer, 0, length));
          buffer = larger.buffer;
        }
        new Uint8Array(buffer).set(event.bytes, length);
        length += event.bytes.length;
        count += event.count;
      }
    } catch (error) {
      if (error instanceof UserError) return { buffer };
      throw error;
    }
    return {
      buffer,
      clean: {
        length,
        count,
        lines: input.line - 1,
        oddities: solver.oddities && { ...solver.oddities },
      },
    };
  };
}
