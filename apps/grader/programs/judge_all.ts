import { judge, type Judgement } from "@naipe/judge/judge";
import type { Exam } from "@naipe/judge/trials";
import { exists } from "@naipe/terminal/files";
import { attempt } from "@naipe/terminal/system_error";
import { pooledMap } from "@std/async/pool";
import { graderFacts } from "../phrases/mod.ts";
import { build } from "./build.ts";
import { type Launch, runProcess } from "./process.ts";
import type { Sources } from "./sources.ts";

const inPool: <T, R>(size: number, items: T[], map: (item: T) => Promise<R>) => AsyncIterable<R> =
  pooledMap;

/** Where one program is built and run. */
export type Workplace = Omit<Launch, "command">;

/**
 * Does a job for each item in a scratch folder of its own, as many at a time as there are cores.
 * Whether it returns, fails or is stopped by `signal`, it leaves no process and no file behind.
 */
export async function inScratchFolders<Item, Result>(
  items: Item[],
  interrupted: AbortSignal,
  job: (item: Item, place: Workplace) => Promise<Result>,
): Promise<Result[]> {
  const failed = new AbortController();
  const signal = AbortSignal.any([interrupted, failed.signal]);

  async function inScratch(item: Item): Promise<Result> {
    signal.throwIfAborted();
    using scratch = scratchFolder();
    return await job(item, { scratch: scratch.path, signal });
  }

  const results: Result[] = [];
  await Array.fromAsync(
    inPool(
      navigator.hardwareConcurrency,
      [...items.keys()],
      (i) =>
        inScratch(items[i]).then((result) => results[i] = result, (error) => failed.abort(error)),
    ),
  );
  signal.throwIfAborted();
  return results;
}

export function scratchFolder(): { path: string } & Disposable {
  const path = attempt(
    graderFacts.makeScratch(),
    () => Deno.realPathSync(Deno.makeTempDirSync({ prefix: "naipe-" })),
  );
  return {
    path,
    [Symbol.dispose]() {
      if (exists(path)) {
        attempt(graderFacts.remove(path), () => Deno.removeSync(path, { recursive: true }));
      }
    },
  };
}

export async function judgeSources(
  exam: Exam,
  sources: Sources,
  flags: string[],
  place: Workplace,
): Promise<Judgement> {
  const built = await build(sources, { host: exam.roles.host, flags }, place);
  if ("program" in built) return judge(exam, built.program, built.checked);
  return { verdict: "CE", score: 0, dialect: exam.roles.dialect?.name, detail: built.failure };
}

export function judgeCommand(exam: Exam, command: string[], place: Workplace): Promise<Judgement> {
  return judge(exam, (input, limits) => runProcess({ ...place, command }, input, limits));
}
