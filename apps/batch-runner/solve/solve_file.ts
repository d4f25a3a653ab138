import type { Problem } from "@naipe/problems/contract/problem";
import { LineReader } from "@naipe/problems/reading/line_reader";
import type { Source } from "@naipe/problems/reading/source";
import { PLACEHOLDER, solve } from "@naipe/problems/solving/solve";
import { warn } from "@naipe/terminal/command";
import { type Io, tell } from "@naipe/terminal/io";

/** Writes the answers to one input. Returns whether all of it could be read. */
export async function solveFile(
  problem: Problem,
  source: Source,
  io: Io,
  keepGoing: boolean,
): Promise<boolean> {
  const solver = problem.solver();
  let readable = true;
  for (const event of solve(solver, new LineReader(source))) {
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
