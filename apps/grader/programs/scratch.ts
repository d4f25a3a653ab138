import { exists } from "@naipe/terminal/files";
import { join } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { pooledMap } from "@std/async/pool";
import { graderFacts } from "../phrases/mod.ts";
import type { Launch } from "./process.ts";

const inPool: <T, R>(size: number, items: T[], map: (item: T) => Promise<R>) => AsyncIterable<R> =
  pooledMap;

/** More than any build writes. */
const ROOM_TO_BUILD = 32 * 1024 * 1024;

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

/** Throws if the disk is full, which must never be taken for a student's fault. */
export function checkRoom(folder: string): void {
  attempt(
    terminalFacts.write(folder),
    () => Deno.writeFileSync(join(folder, ".naipe-room"), new Uint8Array(ROOM_TO_BUILD)),
  );
}
