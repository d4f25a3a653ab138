import { seededRandom } from "@naipe/cards";
import { exerciseOf } from "@naipe/lessons";
import { type Command, EXIT } from "@naipe/terminal/command";
import { tell } from "@naipe/terminal/io";
import { chosenProblem, PROBLEM_FLAGS } from "@naipe/terminal/problem_flags";
import { statementOf } from "@naipe/tutor/report/statement";

export const command: Command = {
  name: "statement",
  summary: "Print the exercise for students, as Markdown",
  usage: ["PROBLEM"],
  mostOperands: 1,
  flags: PROBLEM_FLAGS,
  example: "nine.yml --lang ca > statement.md",

  async run(args, io) {
    const exercise = await exerciseOf((await chosenProblem(args)).choice);
    await tell(io, statementOf(exercise, exercise.suite(seededRandom(1))));
    return EXIT.fine;
  },
};
