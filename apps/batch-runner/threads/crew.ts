import type { Job } from "./stretch.ts";

/** Worker threads that help with a job. */
export class Crew {
  /** What kept any from starting. A failure is a value, since nobody may be waiting for it yet. */
  readonly started: Promise<Error | undefined>;
  readonly #workers: Worker[];

  constructor(job: Job, size: number) {
    const url = new URL("./worker.ts", import.meta.url);
    this.#workers = Array.from({ length: size }, () => new Worker(url, { type: "module" }));
    const starts = this.#workers.map((worker) =>
      new Promise<Error | undefined>((settle) => {
        worker.onmessage = ({ data }) => settle(data && new Error(data));
        worker.onerror = (event) => {
          event.preventDefault();
          settle(new Error(event.message));
        };
        worker.postMessage(job);
      })
    );
    this.started = Promise.all(starts).then((failures) => failures.find(Boolean));
  }

  [Symbol.dispose](): void {
    for (const worker of this.#workers) worker.terminate();
  }
}
