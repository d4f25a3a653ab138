import type { OpenFile } from "./open_file.ts";
import { closeRing } from "./ring.ts";
import type { Job } from "./stretch.ts";

/** Starts worker threads that help with a job. To dispose of them waits until all have left it. */
export function startCrew(job: Job, file: OpenFile, size: number): AsyncDisposable {
  const helpers = Array.from({ length: size }, () => help(job, file.identity()));
  return {
    async [Symbol.asyncDispose]() {
      closeRing(job.ring);
      // The answers are whole without helpers, but a broken install must not pass for a slow one.
      const failure = (await Promise.all(helpers)).find(Boolean);
      if (failure) throw new Error(failure);
    },
  };
}

export function startWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

/** A failure is a value, since nobody is waiting for it yet. */
function help(job: Job, identity: string): Promise<string | undefined> {
  const worker = startWorker();
  worker.postMessage({ job, identity });
  return new Promise<string | undefined>((settle) => {
    worker.onmessage = ({ data }) => settle(data);
    worker.onerror = (event) => {
      event.preventDefault();
      settle(event.message);
    };
  }).finally(() => worker.terminate());
}
