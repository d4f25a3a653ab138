import { openSource } from "@naipe/batch-runner/files/source";
import { solveFile } from "@naipe/batch-runner/solve/solve_file";
import { PLACEHOLDER } from "@naipe/problems/solving/solve";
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
  },
  example: "poker-hands duels.txt",

  async run(args, io) {
    const problem = await chosenProblem(args);
    using source = openSource(args.operands[1], io.stdin);
    return await solveFile(problem, source, io, args.has("keep-going")) ? EXIT.fine : EXIT.unusable;
  },
};
