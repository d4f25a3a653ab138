import { UserError } from "@naipe/language/user_error";
import type { Flag } from "@naipe/solvers/contract/problem";
import { LineReader } from "@naipe/streaming/line_reader";
import { solve } from "@naipe/streaming/solve";
import type { Batch, Fault, Solver } from "@naipe/streaming/solver";
import type { Source } from "@naipe/streaming/source";
import type { Arguments } from "@naipe/terminal/arguments";
import type { Chosen } from "@naipe/terminal/problem_flags";
import { ARCHIVE } from "../files/source.ts";
import { batchFacts } from "../phrases/mod.ts";

const STRETCH_BYTES = 1 << 20;
/** Below these sizes, starting threads takes longer than they save: by default, and with `--jobs`. */
const WORTH_THREADS = 256e6, WORTH_ASKED_THREADS = 4e6;
/** More would wait for the one thread that writes. */
const MOST_THREADS = 8;

export const JOBS_FLAG: Flag = {
  value: "N",
  help:
    `threads for a large file of duels or games (default: one for each core, up to ${MOST_THREADS})`,
};

/** All that a solver has to say about an input. `onBytes` hears how much of it has been read. */
export type Events = (
  solver: Solver,
  onBytes?: (done: number) => void,
) => AsyncIterable<Batch | Fault>;

export function inOneThread(source: Source): Events {
  return async function* (solver, onBytes) {
    const input = new LineReader(source);
    for (const event of solve(solver, input)) {
      yield event;
      onBytes?.(input.bytesRead);
    }
  };
}

/** In threads or for one shard, as the flags and the source allow. */
export function eventsOf(problem: Chosen, source: Source, args: Arguments): Events {
  const { name: path, size } = source, asked = args.integer("jobs", 1, 256), shard = shardOf(args);
  if (shard && !problem.splits) throw new UserError(batchFacts.cannotSplit(args.operands[0]));
  if (shard && ARCHIVE.test(path)) throw new UserError(batchFacts.shardOfArchive());
  if (shard && size === undefined) throw new UserError(batchFacts.shardNeedsFile());
  const isLarge = problem.splits &&
    (size ?? 0) / (shard?.parts ?? 1) >= (asked ? WORTH_ASKED_THREADS : WORTH_THREADS);
  // Shards are for a scheduler that gives each a core.
  const threads = isLarge
    ? asked ?? (shard ? 1 : Math.min(navigator.hardwareConcurrency, MOST_THREADS))
    : 1;
  if (threads === 1 && !shard) return inOneThread(source);
  const spread = {
    ...problem.choice,
    path,
    size: size!,
    threads,
    shard: shard ?? { part: 1, parts: 1 },
    stretchBytes: STRETCH_BYTES,
  };
  return async function* (solver, onBytes) {
    yield* (await import("../threads/spread.ts")).solveSpread(problem, solver, spread, onBytes);
  };
}

function shardOf(args: Arguments): { part: number; parts: number } | undefined {
  const text = args.text("shard");
  if (text === undefined) return undefined;
  const [, part, parts] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text) ?? []).map(Number);
  if (part >= 1 && part <= parts) return { part, parts };
  throw new UserError(batchFacts.badShard(text));
}
