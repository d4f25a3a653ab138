import type { Answered } from "./stretch.ts";
import type { Order } from "./worker.ts";

/** Worker threads. Each order goes to the one with the fewest waiting. */
export class Pool {
  readonly #threads: { worker: Worker; waiting: ((answered: Answered | Error) => void)[] }[];

  constructor(size: number) {
    this.#threads = Array.from({ length: size }, () => {
      const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      const waiting: ((answered: Answered | Error) => void)[] = [];
      worker.onmessage = ({ data }) => waiting.shift()!(data);
      worker.onerror = (event) => {
        event.preventDefault();
        for (const settle of waiting.splice(0)) settle(new Error(event.message));
      };
      return { worker, waiting };
    });
  }

  /** A failure is a value, since nobody may be waiting for it yet. */
  solve(order: Order): Promise<Answered | Error> {
    const { worker, waiting } = this.#threads.reduce((a, b) =>
      b.waiting.length < a.waiting.length ? b : a
    );
    worker.postMessage(order, [order.buffer]);
    return new Promise((resolve) => waiting.push(resolve));
  }

  [Symbol.dispose](): void {
    for (const { worker } of this.#threads) worker.terminate();
  }
}
