// A file is cut every `stretchBytes`. A stretch is the lines that start between two cuts.

import { UserError } from "@naipe/language/user_error";
import type { Choice, Problem } from "@naipe/solvers/contract/problem";
import { LineReader, LONGEST_LINE } from "@naipe/streaming/line_reader";
import { solve } from "@naipe/streaming/solve";
import { memorySource, type Source } from "@naipe/streaming/source";
import type { OpenFile } from "./open_file.ts";
import type { RingMemory, StretchSolver } from "./ring.ts";

/** The lines of a file that start from one byte and before another, and how to solve them. */
export interface Job extends Choice {
  path: string;
  from: number;
  /** The last shard of a file goes to `Infinity`. */
  to: number;
  stretchBytes: number;
  ring: RingMemory;
}

export function stretchOf(job: Job, file: OpenFile, index: number): Source {
  const cut = job.from + index * job.stretchBytes;
  const nextCut = index + 1 < job.ring.stretches ? cut + job.stretchBytes : job.to;
  const start = file.lineStart(cut, nextCut - cut);
  if (start >= nextCut || nextCut === Infinity) return file.source(start, nextCut);
  // A line with no end in reach is the last, or so long that the reader will refuse it.
  const reach = 2 * LONGEST_LINE;
  return file.source(start, Math.min(file.lineStart(nextCut, reach), nextCut + reach));
}

/** It declines a stretch with a bad line, whose number it cannot know, or with too many answers. */
export function stretchSolver(problem: Problem, job: Job, file: OpenFile): StretchSolver {
  const solver = problem.solver(), input = new LineReader(memorySource("", ""));
  const { oddities = { count: 0, firstLine: 0 } } = solver;
  return (index, bytes) => {
    let length = 0, count = 0;
    oddities.count = oddities.firstLine = 0;
    solver.lend?.(bytes);
    try {
      for (const event of solve(solver, input.restart(stretchOf(job, file, index), 1))) {
        if ("error" in event || length + event.bytes.length > bytes.length) return;
        // To copy into shared memory is slow, so it is lent to the solver.
        if (event.bytes.buffer !== bytes.buffer) bytes.set(event.bytes, length);
        length += event.bytes.length;
        count += event.count;
        solver.lend?.(bytes.subarray(length));
      }
    } catch (error) {
      if (error instanceof UserError) return;
      throw error;
    }
    return { length, count, lines: input.line - 1, oddities };
  };
}
