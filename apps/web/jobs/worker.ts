// All the work is done here, so that the page stays alive and anything can be stopped.

import { UserError } from "@naipe/language/user_error";
import { judgeOutput, testInput } from "./at_home.ts";
import { explainCases } from "./explaining.ts";
import { inEveryLanguage, type Progress, type Text } from "./job.ts";
import { judgeSource } from "./judging.ts";
import { scanInput } from "./scanning.ts";
import { stateExercise } from "./statement.ts";
import { playTable } from "./table.ts";

// The parsers are large, and few visits need them.
const findLine: typeof import("./faulty_line.ts").findLine = async (...request) =>
  (await import("./faulty_line.ts")).findLine(...request);

const JOBS = {
  judgeSource,
  findLine,
  judgeOutput,
  testInput,
  stateExercise,
  scanInput,
  explainCases,
  playTable,
};
const EVERY_MS = 80;

export type Jobs = typeof JOBS;
export type Message = { progress: Progress } | { result: unknown } | { fault: Text } | {
  failed: string;
};

self.onmessage = async (
  { data: { job, request, root } }: MessageEvent<{ job: keyof Jobs; request: never; root: string }>,
) => {
  const send = (message: Message): void => postMessage(message);
  let due = 0;
  function report(progress: Progress): void {
    if (progress.share && performance.now() < due) return;
    due = performance.now() + EVERY_MS;
    send({ progress });
  }
  // The compiler's loader drops some failures.
  self.onunhandledrejection = ({ reason }) => send({ failed: `${reason}` });
  try {
    send({ result: await JOBS[job](request, { root, report }) });
  } catch (error) {
    send(
      error instanceof UserError
        ? { fault: await inEveryLanguage(error.fact) }
        : { failed: `${error}` },
    );
  }
};
