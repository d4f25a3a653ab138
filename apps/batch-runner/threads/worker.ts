import { UserError } from "@naipe/language/user_error";
import { loadProblem } from "@naipe/problems";
import { OpenFile } from "./open_file.ts";
import { Ring } from "./ring.ts";
import { type Job, stretchSolver } from "./stretch.ts";

declare const self: {
  onmessage(event: { data: Job }): void;
  postMessage(failure: string | undefined): void;
};

async function help(job: Job): Promise<undefined> {
  const problem = await loadProblem(job.name, job.options);
  try {
    using file = new OpenFile(job.path);
    new Ring(job.ring, stretchSolver(problem, job, file)).solveAll();
  } catch (error) {
    // The file may be gone by now. The main thread still has it open.
    if (!(error instanceof UserError)) throw error;
  }
}

self.onmessage = async ({ data }) => self.postMessage(await help(data).catch(String));
