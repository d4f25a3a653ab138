import { loadProblem } from "@naipe/problems";
import { OpenFile } from "./open_file.ts";
import { Ring } from "./ring.ts";
import { type Job, stretchSolver } from "./stretch.ts";

declare const self: {
  onmessage(event: { data: Job }): void;
  /** Says that it has started, or why it cannot. */
  postMessage(failure: string | undefined): void;
};

async function help(job: Job): Promise<void> {
  const problem = await loadProblem(job.name, job.options);
  using file = new OpenFile(job.path);
  self.postMessage(undefined);
  new Ring(job.ring, stretchSolver(problem, job, file)).solveAll();
}

self.onmessage = ({ data }) => help(data).catch((error) => self.postMessage(`${error}`));
