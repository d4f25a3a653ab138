import { useEffect, useRef, useState } from "preact/hooks";
import type { Progress, Text } from "../jobs/job.ts";
import type { Jobs, Message } from "../jobs/worker.ts";
import { startWorker } from "../site/assets.ts";

const PAUSE_MS = 150;
/** A job that starts by itself is not shown to be working until it has taken this long. */
const QUIET_MS = 400;

type Request<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];

interface JobState<Name extends keyof Jobs> {
  /** What the rest belongs to. */
  asked?: Request<Name>;
  progress?: Progress;
  result?: Awaited<ReturnType<Jobs[Name]>>;
  /** What the user can put right, and what went wrong on our side or the network's. */
  fault?: Text;
  failed?: string;
  /** By the user, or for another job on its bench. */
  isStopped?: boolean;
}

export interface Job<Name extends keyof Jobs> extends JobState<Name> {
  /** The request has changed since. */
  isOld: boolean;
  start(changes?: Partial<Request<Name>>): void;
  stop(): void;
  /** Stops it without a word, and forgets its result. */
  clear(): void;
}

/** A worker does one job at a time. It is kept while it is idle, since it may hold a compiler. */
export interface Bench {
  worker?: Worker;
  /** Of the job that it is doing. */
  stop?(): void;
}

export function useJob<Name extends keyof Jobs>(
  job: Name,
  request: Request<Name>,
  shared?: Bench,
): Job<Name> {
  const [state, setState] = useState<JobState<Name>>({});
  const own = useRef<Bench & { stopOwn?(): void }>({}).current, bench = shared ?? own;

  function start(changes = {}): void {
    bench.stop?.();
    const asked = { ...request, ...changes }, root = new URL(".", document.baseURI).href;
    const worker = bench.worker ??= startWorker(root, "jobs/worker.js");
    function discard(): void {
      worker.terminate();
      bench.worker = undefined;
    }
    function receive(message: Message): void {
      if (bench.worker !== worker) return;
      if (!("progress" in message)) bench.stop = undefined;
      // A module that failed to load stays failed for as long as its worker lives.
      if ("failed" in message) discard();
      setState({ asked, ...message as JobState<Name> });
    }
    bench.stop = own.stopOwn = () => {
      discard();
      bench.stop = undefined;
      setState({ asked, isStopped: true });
    };
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message = "worker.js" }) => receive({ failed: message });
    receive({ progress: { stage: "work" } });
    worker.postMessage({ job, request: asked, root });
  }

  function stop(): void {
    if (bench.stop === own.stopOwn) bench.stop?.();
  }

  function clear(): void {
    stop();
    setState({});
  }

  const isOld = !!state.asked &&
    (Object.keys(request) as (keyof Request<Name>)[]).some((key) =>
      request[key] !== state.asked![key]
    );
  return { ...state, isOld, start, stop, clear };
}

/** A job that starts by itself when the typing pauses. `last` is its latest result, however old. */
export function useLiveJob<Name extends keyof Jobs>(
  job: Name,
  request: Request<Name>,
  isWanted = true,
): Job<Name> & { last: JobState<Name>["result"] } {
  const whole = useJob(job, request);
  const last = useRef(whole.result);
  useEffect(() => {
    if (!isWanted) return whole.clear();
    const timer = setTimeout(() => whole.start(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isWanted, ...Object.values(request)]);

  const [slow, setSlow] = useState(whole.asked);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(whole.asked), QUIET_MS);
    return () => clearTimeout(timer);
  }, [whole.asked]);

  if (!whole.progress) last.current = whole.result;
  const { start, stop, clear, isOld } = whole;
  const isHidden = isOld || !isWanted || whole.progress && slow !== whole.asked;
  return {
    ...isHidden ? { start, stop, clear, isOld } : whole,
    last: isWanted ? last.current : undefined,
  };
}
