import {
  chosenProblem,
  type Command,
  counted,
  EXIT,
  LineReader,
  print,
  withSource,
} from "@naipe/batch-runner";

export const command: Command = {
  name: "validate",
  summary: "Say whether an input is legal by the letter of the statement",
  usage: ["PROBLEM [FILE]"],
  mostOperands: 2,
  flags: {},
  example: "poker-race race.inp",

  async run(args, io) {
    const bench = await (await chosenProblem(args)).bench();
    return withSource(args.operands[1], io.stdin, (source) => {
      let count = 0;
      for (const violation of bench.violations(new LineReader(source))) {
        count++;
        if (!print(io.stdout, violation.message)) break;
      }
      const outcome = count === 0 ? "legal" : `not legal, ${counted(count, "violation")}`;
      print(io.stdout, `${source.name}: ${outcome}`);
      return count === 0 ? EXIT.fine : EXIT.wrong;
    });
  },
};
