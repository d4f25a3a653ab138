import {
  chosenProblem,
  type Command,
  EXIT,
  LineReader,
  PLACEHOLDER,
  print,
  PROBLEM_FLAGS,
  solve,
  warn,
  withSource,
} from "@naipe/batch-runner";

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
    const solver = (await chosenProblem(args)).solver();
    let code: number = EXIT.fine;
    withSource(args.operands[1], io.stdin, (source) => {
      for (const event of solve(solver, new LineReader(source))) {
        if ("error" in event) {
          print(io.stderr, event.error.message);
          code = EXIT.unusable;
          if (!args.has("keep-going")) break;
        }
        const answers = "error" in event
          ? `${PLACEHOLDER}\n`.repeat(event.lostAnswers)
          : event.bytes;
        if (!io.stdout.write(answers)) return;
      }
      warn(io, solver.warning?.());
    });
    return code;
  },
};
