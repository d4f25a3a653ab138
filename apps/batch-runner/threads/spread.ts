// Any thread answers the stretches that are clean. One with a bad line is solved again by the main
// thread, in its turn, so that errors and their places are those of a single thread.

import type { Choice, Problem } from "@naipe/solvers/contract/problem";
import { LineReader } from "@naipe/streaming/line_reader";
import { solve } from "@naipe/streaming/solve";
import type { Batch, Fault, Origin, Solver } from "@naipe/streaming/solver";
import { memorySource } from "@naipe/streaming/source";
import { startCrew } from "./crew.ts";
import { OpenFile } from "./open_file.ts";
import { Ring, ringMemory } from "./ring.ts";
import { type Job, stretchOf, stretchSolver } from "./stretch.ts";

const SLOTS_PER_THREAD = 4;
/** The game `1` has an answer twice as long as its line, and a shortcut reserves more than it writes. */
const ANSWERS_PER_BYTE = 3;

/** Each job has it in turn. V8 is in no hurry to free shared memory, so it would pile up over many files. */
let room = new SharedArrayBuffer(0);

export interface Spread extends Choice {
  path: string;
  size: number;
  /** Counting the main one. */
  threads: number;
  /** Only the `part`th of so many `parts`, from 1. */
  shard: { part: number; parts: number };
  stretchBytes: number;
}

/** What `solve` would give for the file, or for one shard of it. `solver` ends up with its warning. */
export async function* solveSpread(
  problem: Problem,
  solver: Solver,
  spread: Spread,
  onBytes?: (done: number) => void,
): AsyncGenerator<Batch | Fault> {
  const job = jobOf(spread);
  using file = new OpenFile(job.path);
  await using _crew = startCrew(job, file, Math.min(spread.threads, job.ring.stretches) - 1);
  yield* gather(problem, solver, job, file, (done) => onBytes?.(Math.min(done, spread.size)));
}

export function jobOf({ size, threads, shard: { part, parts }, ...rest }: Spread): Job {
  const from = Math.floor(size * (part - 1) / parts), to = Math.floor(size * part / parts);
  const stretches = Math.max(1, Math.ceil((to - from) / rest.stretchBytes));
  const slots = Math.min(stretches, SLOTS_PER_THREAD * threads);
  const bytes = slots * ANSWERS_PER_BYTE * rest.stretchBytes;
  if (room.byteLength < bytes) room = new SharedArrayBuffer(bytes);
  return {
    ...rest,
    from,
    to: part === parts ? Infinity : to,
    ring: ringMemory(stretches, slots, room),
  };
}

/** The main thread's part of a job. */
export function* gather(
  problem: Problem,
  solver: Solver,
  job: Job,
  file: OpenFile,
  onBytes?: (done: number) => void,
): Generator<Batch | Fault> {
  const input = new LineReader(memorySource("", ""));
  let lines = 0, linesBefore: number | undefined;
  /** A shard reads what comes before it only if it has a line to name. */
  const lineNumber = (inShard: number): number =>
    inShard + (linesBefore ??= file.linesBefore(file.lineStart(job.from)));
  const again = (solver: Solver, index: number, firstLine: number): Generator<Batch | Fault> =>
    solve(solver, input.restart(stretchOf(job, file, index), lineNumber(firstLine)));

  function* origins(index: number, firstLine: number, skip: number): Generator<Origin> {
    for (const event of again(problem.solver(), index, firstLine)) {
      const batch = event as Batch;
      if (skip < batch.count) yield* batch.origins(Math.max(0, skip));
      skip -= batch.count;
    }
  }

  const ring = new Ring(job.ring, stretchSolver(problem, job, file));
  for (const { index, bytes, tally } of ring.take()) {
    const firstLine = lines + 1;
    if (tally) {
      const { length, count, oddities } = tally;
      if (oddities.count > 0) {
        solver.oddities!.firstLine ||= lineNumber(lines + oddities.firstLine);
        solver.oddities!.count += oddities.count;
      }
      lines += tally.lines;
      yield {
        bytes: bytes.subarray(0, length),
        count,
        lastLine: lines,
        origins: (skip = 0) => origins(index, firstLine, skip),
      };
    } else {
      yield* again(solver, index, firstLine);
      lines = input.line - lineNumber(1);
    }
    onBytes?.(Math.min(job.to, job.from + (index + 1) * job.stretchBytes));
  }
}
