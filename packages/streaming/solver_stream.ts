import { toTransformStream } from "@std/streams";
import { LineReader } from "./line_reader.ts";
import { solve } from "./solve.ts";
import type { Batch, Fault, Solver } from "./solver.ts";
import { memorySource } from "./source.ts";

/** Some answers, one on each line, or a line that cannot be read. */
export type Solved = { bytes: Uint8Array<ArrayBuffer>; count: number } | Fault;

const transformer: <In, Out>(
  generate: (source: AsyncIterable<In>) => AsyncIterable<Out>,
) => TransformStream<In, Out> = toTransformStream;

/** The bytes of an input go in, however they are cut, and its answers come out. */
export function solverStream(
  solver: Solver,
  name: string,
  size?: number,
): TransformStream<Uint8Array, Solved> {
  return transformer(async function* (chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Solved> {
    let chunk = memorySource(name, ""), arrived = 0;
    const input = new LineReader({ name, size, read: (buffer) => chunk.read(buffer) });
    // A solver reuses its memory, and a stream may hold what it is given.
    const kept = (event: Batch | Fault): Solved =>
      "error" in event ? event : { bytes: event.bytes.slice(), count: event.count };
    for await (const bytes of chunks) {
      chunk = memorySource(name, bytes);
      for (arrived += bytes.length; input.bytesRead < arrived;) {
        input.refill();
        for (const event of solver.drain(input)) yield kept(event);
      }
    }
    for (const event of solve(solver, input)) yield kept(event);
  });
}
