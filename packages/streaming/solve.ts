import { LineReader } from "./line_reader.ts";
import type { Batch, Fault, Solver } from "./solver.ts";
import { memorySource } from "./source.ts";

/** What stands for the answer to a case that cannot be read. */
export const PLACEHOLDER = "?";

/** All that a solver has to say about an input, as the input arrives. */
export function* solve(solver: Solver, input: LineReader): Generator<Batch | Fault> {
  while (input.refill()) yield* solver.drain(input);
  yield* solver.finish(input);
}

export function textReader(text: string, name = "input"): LineReader {
  return new LineReader(memorySource(name, text));
}

/** The batches of an input that must have no faults. */
function* batches(solver: Solver, input: LineReader): Generator<Batch> {
  for (const result of solve(solver, input)) {
    if ("error" in result) throw result.error;
    yield result;
  }
}

export function solveText(problem: { solver(): Solver }, text: string, name?: string): string {
  const decoder = new TextDecoder();
  return Array.from(
    batches(problem.solver(), textReader(text, name)),
    ({ bytes }) => decoder.decode(bytes),
  )
    .join("");
}
