import { UserError } from "@naipe/language/user_error";
import type { Source } from "@naipe/streaming/source";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { batchFacts } from "../phrases/mod.ts";
import { channelMemory, channelReader } from "./channel.ts";
import { startWorker } from "./crew.ts";

/** The platform unpacks only in callbacks, and a source is read without any. So a thread does it. */
export async function unpackedSource(archive: string): Promise<Source & Disposable> {
  const memory = channelMemory();
  const worker = startWorker();
  await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage({ archive, memory });
  });
  const damaged = (): UserError =>
    new UserError(terminalFacts.cannot(terminalFacts.read(archive), batchFacts.damagedArchive()));
  return {
    name: archive,
    read: channelReader(memory, damaged),
    [Symbol.dispose]: () => worker.terminate(),
  };
}
