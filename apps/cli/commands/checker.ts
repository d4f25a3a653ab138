import { openSource } from "@naipe/batch-runner/files/source";
import { readTest } from "@naipe/grader/suites/read";
import { judgeFacts } from "@naipe/judge/phrases/mod";
import { faultIn } from "@naipe/judge/presentation";
import { judgeRun } from "@naipe/judge/tester";
import { joined, say } from "@naipe/language/facts";
import { printable } from "@naipe/language/text";
import { type Command, EXIT, ICPC_EXIT, usageError } from "@naipe/terminal/command";
import { type Io, tell } from "@naipe/terminal/io";
import { join } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { chosenProblem, PROBLEM_FLAGS } from "@naipe/terminal/problem_flags";
import { attempt } from "@naipe/terminal/system_error";
import { cliFacts } from "../phrases/mod.ts";

const LONGEST_OUTPUT = 64 * 1024 * 1024;
const TESTLIB = { AC: 0, WA: 1, IC: 1, PE: 2, ownError: 3 };

export const command: Command = {
  name: "checker",
  summary: "Check a program's output for another judge",
  usage: [
    "PROBLEM --protocol icpc INPUT ANSWER FEEDBACK_DIR < OUTPUT",
    "PROBLEM --protocol testlib INPUT OUTPUT ANSWER",
  ],
  flags: {
    protocol: {
      value: "NAME",
      choices: ["icpc", "testlib"],
      noDefault: true,
      help: "how it is called, and its exit codes",
    },
    ...PROBLEM_FLAGS,
  },
  example: "poker-hands --protocol testlib a.in mine.out a.ans",
  // To testlib, 2 would be the program's presentation error.
  errorCode: (words) =>
    words.some((word) => /(^|=)testlib$/.test(word)) ? TESTLIB.ownError : EXIT.unusable,

  async run(args, io) {
    const problem = await chosenProblem(args), exercise = await problem.exercise();
    const protocol = args.text("protocol"), [, input, second, third] = args.operands;
    if (!protocol || third === undefined) throw usageError(cliFacts.protocolAndFiles(), command);
    const icpc = protocol === "icpc";
    const test = readTest(
      problem,
      exercise,
      { input, expected: icpc ? second : third },
      "readable",
    );
    const stdout = readOutput(icpc ? "-" : second, io);

    const { verdict, expected, got } = judgeRun(exercise, test, { stdout });
    const cause = faultIn(verdict, expected, got);
    const message = joined`${verdict} (${judgeFacts.meaning(verdict)})${
      cause ? joined`: ${cause}` : ""
    }`;
    if (!icpc) {
      await tell(io, message, io.stderr);
      return TESTLIB[verdict as keyof typeof TESTLIB];
    }
    // A team may read its message, so that one gives no answer away.
    for (
      const [name, words] of [["judgemessage.txt", message], [
        "teammessage.txt",
        judgeFacts.meaning(verdict),
      ]] as const
    ) {
      const path = join(third, name), text = `${printable(await say(words, io.language))}\n`;
      attempt(
        terminalFacts.write(path),
        () => Deno.writeTextFileSync(path, text, { append: true }),
      );
    }
    // Those judges have no presentation error, and ignore white space and letter case.
    return verdict === "AC" || verdict === "PE" ? ICPC_EXIT.right : ICPC_EXIT.wrong;
  },
};

/** No right output is cut short by the limit, and a longer one is wrong all the same. */
function readOutput(path: string, io: Io): string {
  using source = openSource(path, io.stdin);
  const bytes = new Uint8Array(LONGEST_OUTPUT);
  let length = 0;
  for (
    let count;
    length < bytes.length && (count = source.read(bytes.subarray(length))) !== null;
  ) length += count;
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, length));
}
