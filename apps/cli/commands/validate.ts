import { openSource } from "@naipe/batch-runner/files/source";
import { counted } from "@naipe/language/text";
import { LineReader } from "@naipe/problems/reading/line_reader";
import { type Command, EXIT } from "@naipe/terminal/command";
import { print } from "@naipe/terminal/io";
import { chosenProblem } from "@naipe/terminal/problem_flags";

export const command: Command = {
  name: "validate",
  summary: "Say whether an input is legal by the letter of the statement",
  usage: ["PROBLEM [FILE]"],
  mostOperands: 2,
  flags: {},
  example: "poker-race race.inp",

  async run(args, io) {
    const { validator } = await (await chosenProblem(args)).roles();
    using source = openSource(args.operands[1], io.stdin);
    let count = 0;
    for (const violation of validator(new LineReader(source))) {
      count++;
      if (!print(io.stdout, violation.message)) break;
    }
    const outcome = count === 0 ? "legal" : `not legal, ${counted(count, "violation")}`;
    print(io.stdout, `${source.name}: ${outcome}`);
    return count === 0 ? EXIT.fine : EXIT.wrong;
  },
};
