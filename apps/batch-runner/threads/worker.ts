import { UserError } from "@naipe/language/user_error";
import { loadProblem } from "@naipe/solvers";
import { OpenFile } from "./open_file.ts";
import { Ring } from "./ring.ts";
import { type Job, stretchSolver } from "./stretch.ts";
import type { Unpacking } from "./unpack.ts";

interface Request {
  job: Job;
  /** That of the file which the main thread has open. */
  identity: string;
}

declare const self: {
  onmessage(event: { data: Request | Unpacking }): void;
  postMessage(failure: string | undefined): void;
};

async function help({ job, identity }: Request): Promise<undefined> {
  const problem = await loadProblem(job.name, job.options, job);
  try {
    using file = new OpenFile(job.path);
    if (file.identity() === identity) {
      new Ring(job.ring, stretchSolver(problem, job, file)).solveAll();
    }
  } catch (error) {
    // The file may be gone or replaced by now. The main thread still has it open.
    if (!(error instanceof UserError)) throw error;
  }
}

self.onmessage = async ({ data }) => {
  if ("job" in data) return self.postMessage(await help(data).catch(String));
  const { unpack } = await import("./unpack.ts");
  // From here on it tells of any failure through its channel.
  self.postMessage(undefined);
  await unpack(data);
};
