import type { Problem } from "@naipe/solvers/contract/problem";
import { PLACEHOLDER } from "@naipe/streaming/solve";
import { warn } from "@naipe/terminal/command";
import { type Io, tell } from "@naipe/terminal/io";
import type { Events } from "./events.ts";

/** Writes the answers to one input. Returns whether all of it could be read. */
export async function solveFile(
  problem: Problem,
  events: Events,
  io: Io,
  keepGoing: boolean,
): Promise<boolean> {
  const solver = problem.solver();
  let readable = true;
  for await (const event of events(solver)) {
    if ("error" in event) {
      await tell(io, event.error.fact, io.stderr);
      readable = false;
      if (!keepGoing) break;
    }
    const answers = "error" in event ? `${PLACEHOLDER}\n`.repeat(event.lostAnswers) : event.bytes;
    if (!io.stdout.write(answers)) return readable;
  }
  await warn(io, solver.warning?.());
  return readable;
}
