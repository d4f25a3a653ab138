import { checkIfArchive, openSource } from "@naipe/batch-runner/files/source";
import { type Fact, joined, laidOut } from "@naipe/language/facts";
import { indent, shorten } from "@naipe/language/text";
import { explanations } from "@naipe/streaming/explanations";
import type { InputError } from "@naipe/streaming/input_error";
import { LineReader } from "@naipe/streaming/line_reader";
import { tellInColour } from "@naipe/terminal/colour";
import { type Command, EXIT, warn } from "@naipe/terminal/command";
import { chosenProblem, PROBLEM_FLAGS } from "@naipe/terminal/problem_flags";
import { cliFacts } from "../phrases/mod.ts";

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
    let skipped: Fact | undefined;
    const only = line === undefined
      ? undefined
      : { line, onSkipped: (error: InputError) => skipped ??= error.fact };

    function* text(input: LineReader): Generator<Fact> {
      let gap = "";
      for (const { line, text, explain, answer } of explanations(solver, input, only)) {
        yield joined`${gap}${cliFacts.line(line, shorten(text()))}`;
        for (const sentence of explain()) yield laidOut(indent, sentence);
        yield joined`  ${cliFacts.answer(answer)}`;
        gap = "\n";
      }
    }

    using source = await openSource(args.operands[1], io.stdin);
    try {
      for (const piece of text(new LineReader(source))) if (!await tellInColour(io, piece)) break;
    } finally {
      await warn(io, skipped && cliFacts.skipping(skipped));
    }
    // With --line, the rest of the input has not been read.
    if (only) checkIfArchive(source);
    else await warn(io, solver.warning?.());
    return EXIT.fine;
  },
};
