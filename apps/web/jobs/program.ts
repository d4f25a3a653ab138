import { judgeFacts } from "@naipe/tutor/verdict/phrases/mod";
import type { Limits, Run } from "@naipe/tutor/verdict/program";
import type { Reply, RunnerRequest } from "../running/runner.ts";
import { BrowserLimit, CompileError, type Preparation } from "../running/runs.ts";
import { startWorker } from "../site/assets.ts";

/** Firefox now and then loses a worker while it loads, with no error. After so long, another is tried. */
const FIRST_START_MS = 30_000;

async function within<T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  let clock;
  const late = new Promise<undefined>((resolve) => clock = setTimeout(resolve, milliseconds));
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(clock);
  }
}

/** A program in a worker of its own, which is started again after each run that does not end. */
export class WorkerProgram {
  readonly #root: string;
  readonly #preparation: Preparation;
  #worker?: Worker;

  constructor(root: string, preparation: Preparation) {
    this.#root = root;
    this.#preparation = preparation;
  }

  #ask(request: RunnerRequest): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#worker!.onmessage = ({ data }) => resolve(data);
      this.#worker!.onerror = (event) => {
        event.preventDefault();
        if ("input" in request) resolve({ exit: 1, stderr: event.message });
        else reject(new Error(event.message));
      };
      this.#worker!.postMessage(request);
    });
  }

  /** Throws a `CompileError` for a program that does not compile. */
  async start(): Promise<void> {
    const prepare = (): Promise<Reply> => {
      this.stop();
      this.#worker = startWorker(this.#root, "running/runner.js");
      return this.#ask(this.#preparation);
    };
    const { compileError, failed } = await within(FIRST_START_MS, prepare()) ?? await prepare();
    if (compileError) throw new CompileError(compileError.message, compileError.line);
    if (failed) throw new Error(failed);
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async run(input: string, limits: Limits): Promise<Run> {
    const { outputBytes, edit, milliseconds } = limits;
    if (!this.#worker) await this.start();
    const started = performance.now();
    const reply = await within(milliseconds, this.#ask({ input, outputBytes, edit }));
    if (!reply) this.stop();
    if (reply?.failed) throw new Error(reply.failed);
    if (reply?.limit) throw new BrowserLimit(reply.limit);
    const { stdout = "", stderr = "", exit, flooded, misstep } = reply ?? {};
    const run = { stdout, stderr, milliseconds: performance.now() - started };
    if (!reply) {
      return { ...run, ending: { kind: "time", how: judgeFacts.ranTooLong(milliseconds / 1000) } };
    }
    if (flooded) {
      return { ...run, stderr: "", ending: { kind: "flood", how: judgeFacts.flooded() } };
    }
    if (!exit) return run;
    return {
      ...run,
      misstep,
      ending: {
        kind: "crash",
        how: typeof exit === "string" ? judgeFacts.killed(exit) : judgeFacts.exited(exit),
        exitCode: typeof exit === "string" ? undefined : exit,
      },
    };
  }
}
