import { openSource } from "@naipe/batch-runner/files/source";
import { joined } from "@naipe/language/facts";
import { LineReader } from "@naipe/streaming/line_reader";
import { type Command, EXIT, ICPC_EXIT } from "@naipe/terminal/command";
import { tell } from "@naipe/terminal/io";
import { chosenProblem, PROBLEM_FLAGS } from "@naipe/terminal/problem_flags";
import { cliFacts } from "../phrases/mod.ts";

export const command: Command = {
  name: "validate",
  summary: "Say whether an input is legal by the letter of the statement",
  usage: ["PROBLEM [FILE]"],
  mostOperands: 2,
  flags: {
    dialect: PROBLEM_FLAGS.dialect,
    protocol: {
      value: "NAME",
      choices: ["icpc"],
      noDefault: true,
      help: "exit with 42 if it is legal, and else 43",
    },
  },
  example: "poker-race race.inp",

  async run(args, io) {
    const validator = await (await chosenProblem(args)).validator();
    using source = await openSource(args.operands[1], io.stdin);
    let count = 0;
    for (const violation of validator(new LineReader(source))) {
      count++;
      if (!await tell(io, violation.fact)) break;
    }
    await tell(io, joined`${source.name}: ${cliFacts.legality(count)}`);
    if (args.has("protocol")) return count === 0 ? ICPC_EXIT.right : ICPC_EXIT.wrong;
    return count === 0 ? EXIT.fine : EXIT.wrong;
  },
};
