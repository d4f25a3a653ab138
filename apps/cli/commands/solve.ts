import { openSource } from "@naipe/batch-runner/files/source";
import { eventsOf, JOBS_FLAG } from "@naipe/batch-runner/solve/events";
import { solveFile } from "@naipe/batch-runner/solve/solve_file";
import { PLACEHOLDER } from "@naipe/streaming/solve";
import { type Command, EXIT } from "@naipe/terminal/command";
import { chosenProblem, PROBLEM_FLAGS } from "@naipe/terminal/problem_flags";

export const command: Command = {
  name: "solve",
  summary: "Print the answers for a file, or for standard input",
  usage: ["PROBLEM [FILE]"],
  mostOperands: 2,
  flags: {
    ...PROBLEM_FLAGS,
    "keep-going": {
      help: `report every line that cannot be read, and answer it with ${PLACEHOLDER}`,
    },
    jobs: JOBS_FLAG,
    shard: { value: "K/N", help: "answer only the Kth of N stretches of the file, from 1" },
  },
  example: "poker-hands duels.txt",

  async run(args, io) {
    const problem = await chosenProblem(args);
    using source = await openSource(args.operands[1], io.stdin);
    return await solveFile(problem, eventsOf(problem, source, args), io, args.has("keep-going"))
      ? EXIT.fine
      : EXIT.unusable;
  },
};
