import { useEffect, useRef, useState } from "preact/hooks";
import type { Progress, Text } from "../jobs/job.ts";
import type { Jobs, Message } from "../jobs/worker.ts";
import { startWorker } from "../site/assets.ts";

export interface JobState<Result> {
  progress?: Progress;
  result?: Result;
  /** What the user can put right, and what went wrong on our side or the network's. */
  fault?: Text;
  failed?: string;
}

export interface Job<Name extends keyof Jobs> extends JobState<Awaited<ReturnType<Jobs[Name]>>> {
  start(request: Parameters<Jobs[Name]>[0]): void;
  /** Also forgets the result. */
  stop(): void;
  retry(): void;
}

/** One job at a time, in a worker that is kept while it is idle, since it may hold a compiler. */
export function useJob<Name extends keyof Jobs>(job: Name): Job<Name> {
  const [state, setState] = useState<JobState<Awaited<ReturnType<Jobs[Name]>>>>({});
  const own =
    useRef<{ worker?: Worker; busy?: boolean; request?: Parameters<Jobs[Name]>[0] }>({}).current;
  const root = new URL(".", document.baseURI).href;

  function discard(): void {
    own.worker?.terminate();
    own.worker = undefined;
    own.busy = false;
  }

  function receive(message: Message): void {
    if ("progress" in message) return setState((last) => ({ ...last, ...message }));
    own.busy = false;
    // A module that failed to load stays failed for as long as its worker lives.
    if ("failed" in message) discard();
    setState(message as typeof state);
  }

  function start(request: Parameters<Jobs[Name]>[0]): void {
    if (own.busy) discard();
    const worker = own.worker ??= startWorker(new URL("jobs/worker.js", root));
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message = "worker.js" }) => receive({ failed: message });
    Object.assign(own, { busy: true, request });
    setState(({ result }) => ({ result, progress: { stage: "work" } }));
    worker.postMessage({ job, request, root });
  }

  function stop(): void {
    if (own.busy) discard();
    setState({});
  }

  useEffect(() => discard, []);
  return { ...state, start, stop, retry: () => start(own.request!) };
}
