import { openSource } from "@naipe/batch-runner/files/source";
import { indent, shorten } from "@naipe/language/text";
import { LineReader } from "@naipe/problems/reading/line_reader";
import { explanations } from "@naipe/problems/solving/explanations";
import { printInColour } from "@naipe/terminal/colour";
import { type Command, EXIT, warn } from "@naipe/terminal/command";
import { chosenProblem, PROBLEM_FLAGS } from "@naipe/terminal/problem_flags";

export const command: Command = {
  name: "explain",
  summary: "Show why each answer is what it is",
  usage: ["PROBLEM [FILE]"],
  mostOperands: 2,
  flags: {
    ...PROBLEM_FLAGS,
    line: { value: "N", help: "explain only this line of the input" },
  },
  example: "set-i-mig games.txt --line 3",

  async run(args, io) {
    const solver = (await chosenProblem(args)).solver();
    const line = args.integer("line", 1);
    let skipped = 0;
    const only = line === undefined ? undefined : {
      line,
      onSkipped(error: Error): void {
        if (skipped++ === 0) warn(io, `skipping what cannot be read, first ${error.message}`);
      },
    };

    function* text(input: LineReader): Generator<string> {
      let gap = "";
      for (const { line, text, explain, answer } of explanations(solver, input, only)) {
        yield `${gap}Line ${line}: ${shorten(text())}`;
        for (const sentence of explain()) yield indent(sentence);
        yield indent(`Answer: ${answer}`);
        gap = "\n";
      }
    }

    using source = openSource(args.operands[1], io.stdin);
    for (const piece of text(new LineReader(source))) {
      if (!printInColour(io.stdout, piece)) break;
    }
    // With --line, the rest of the input has not been read.
    if (!only) warn(io, solver.warning?.());
    return EXIT.fine;
  },
};
