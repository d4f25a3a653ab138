// Threads answer the stretches that are clean. One with a bad line is solved again here, in its turn,
// so that errors and their places are those of a single thread.

import type {
  Batch,
  Fault,
  Origin,
  Problem,
  ProblemOptions,
  Solver,
} from "@naipe/problems/contract/problem";
import { LineReader, LONGEST_LINE } from "@naipe/problems/reading/line_reader";
import { memorySource } from "@naipe/problems/reading/source";
import { solve } from "@naipe/problems/solving/solve";
import { Pool } from "./pool.ts";
import { type Answered, OpenFile, type Stretch, stretchSolver } from "./stretch.ts";

const AHEAD_PER_THREAD = 3;

export interface Spread {
  name: string;
  options: ProblemOptions;
  path: string;
  size: number;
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
  const { name, options, path, size, threads, shard: { part, parts }, stretchBytes } = spread;
  using file = new OpenFile(path), pool = new Pool(threads > 1 ? threads : 0);
  const start = file.lineStart(Math.floor(size * (part - 1) / parts));
  const end = part === parts ? Infinity : file.lineStart(Math.floor(size * part / parts));
  const solveHere = stretchSolver(problem, file), input = new LineReader(memorySource("", ""));
  const ahead: { stretch: Stretch; answered: Promise<Answered | Error> }[] = [];
  let next = start, lines = 0, linesBefore: number | undefined;
  /** A shard reads what comes before it only if it has a line to name. */
  const lineNumber = (inShard: number): number =>
    inShard + (linesBefore ??= file.linesBefore(start));

  function order(buffer: ArrayBuffer): void {
    if (next >= end) return;
    const stretch = {
      from: next,
      to: next = Math.min(end, file.lineStart(next + stretchBytes, 2 * LONGEST_LINE)),
    };
    const answered = threads > 1
      ? pool.solve({ name, options, path, stretch, buffer })
      : Promise.resolve(solveHere(stretch, buffer));
    ahead.push({ stretch, answered });
  }

  function* origins(stretch: Stretch, firstLine: number, skip: number): Generator<Origin> {
    for (
      const event of solve(
        problem.solver(),
        input.restart(file.source(stretch), lineNumber(firstLine)),
      )
    ) {
      const batch = event as Batch;
      if (skip < batch.count) yield* batch.origins(Math.max(0, skip));
      skip -= batch.count;
    }
  }

  for (let i = threads > 1 ? AHEAD_PER_THREAD * threads : 1; i > 0; i--) {
    order(new ArrayBuffer(2 * stretchBytes));
  }
  while (ahead.length > 0) {
    const { stretch, answered } = ahead.shift()!, result = await answered, firstLine = lines + 1;
    if (result instanceof Error) throw result;
    if (result.clean) {
      const { length, count, oddities } = result.clean;
      if (oddities?.count) {
        solver.oddities!.firstLine ||= lineNumber(lines + oddities.firstLine);
        solver.oddities!.count += oddities.count;
      }
      lines += result.clean.lines;
      yield {
        bytes: new Uint8Array(result.buffer, 0, length),
        count,
        lastLine: lines,
        origins: (skip = 0) => origins(stretch, firstLine, skip),
      };
    } else {
      yield* solve(solver, input.restart(file.source(stretch), lineNumber(firstLine)));
      lines = input.line - lineNumber(1);
    }
    onBytes?.(Math.min(stretch.to, size));
    order(result.buffer);
  }
}
