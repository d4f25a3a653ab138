import { loadProblem } from "@naipe/problems";
import type { ProblemOptions } from "@naipe/problems/contract/problem";
import { type Answered, OpenFile, type Stretch, stretchSolver } from "./stretch.ts";

export interface Order {
  name: string;
  options: ProblemOptions;
  path: string;
  stretch: Stretch;
  buffer: ArrayBuffer;
}

declare const self: {
  onmessage(event: { data: Order }): void;
  postMessage(answered: Answered, transfer: ArrayBuffer[]): void;
};

let solving: Promise<ReturnType<typeof stretchSolver>> | undefined;

self.onmessage = async ({ data: { name, options, path, stretch, buffer } }) => {
  solving ??= loadProblem(name, options).then((problem) =>
    stretchSolver(problem, new OpenFile(path))
  );
  const answered = (await solving)(stretch, buffer);
  self.postMessage(answered, [answered.buffer]);
};
