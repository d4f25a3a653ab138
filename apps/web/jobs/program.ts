import { judgeFacts } from "@naipe/tutor/verdict/phrases/mod";
import type { Limits, Run } from "@naipe/tutor/verdict/program";
import type { Reply, RunnerRequest } from "../running/runner.ts";
import { BrowserLimit, CompileError, type Preparation } from "../running/runs.ts";
import { startWorker } from "../site/assets.ts";
import { slowness, within } from "./clock.ts";

/** Firefox now and then loses a worker while it loads, with no error. After so long, another is tried. */
const FIRST_START_MS = 30_000;

/** A computer that is slower than this cannot judge the time. */
const MOST_SLOWNESS = 12;

/** A program in a worker of its own, which is started again after each run that does not end. */
export class WorkerProgram {
  readonly #root: string;
  readonly #preparation: Preparation;
  #worker?: Worker;
  /** By how much its limits are stretched, on a slow or busy computer. */
  #slowness = 1;
  #hasTimedOut = false;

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

  /** A time-out is believed only if it is not the first, and the computer is no slower than was thought. */
  async run(input: string, limits: Limits): Promise<Run> {
    for (;;) {
      const run = await this.#runOnce(input, limits);
      if (run.ending?.kind !== "time") return run;
      const now = slowness();
      if (now > MOST_SLOWNESS) throw new BrowserLimit({ kind: "busy" });
      if (this.#hasTimedOut && now < 1.5 * this.#slowness) return run;
      this.#hasTimedOut = true;
      this.#slowness = Math.max(this.#slowness, now);
    }
  }

  async #runOnce(input: string, limits: Limits): Promise<Run> {
    const { outputBytes, edit, milliseconds } = limits;
    if (!this.#worker) await this.start();
    const started = performance.now();
    const allowed = milliseconds * this.#slowness;
    const reply = await within(allowed, this.#ask({ input, outputBytes, edit }));
    if (!reply) this.stop();
    if (reply?.failed) throw new Error(reply.failed);
    if (reply?.limit) throw new BrowserLimit(reply.limit);
    const { stdout = "", stderr = "", exit, flooded, misstep } = reply ?? {};
    const took = Math.min(allowed, performance.now() - started);
    const run = { stdout, stderr, milliseconds: took / this.#slowness };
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
