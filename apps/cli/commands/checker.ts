import { openSource } from "@naipe/batch-runner/files/source";
import { readTest } from "@naipe/grader/suites/read";
import { type Fact, joined, say } from "@naipe/language/facts";
import { printable, xml } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import { exerciseOf } from "@naipe/lessons";
import type { Arguments } from "@naipe/terminal/arguments";
import { type Command, EXIT, ICPC_EXIT, usageError } from "@naipe/terminal/command";
import { exists } from "@naipe/terminal/files";
import { type Io, print } from "@naipe/terminal/io";
import { join } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { chosenProblem, PROBLEM_FLAGS } from "@naipe/terminal/problem_flags";
import { attempt } from "@naipe/terminal/system_error";
import { judgeFacts } from "@naipe/tutor/verdict/phrases/mod";
import { faultIn } from "@naipe/tutor/verdict/presentation";
import { judgeRun } from "@naipe/tutor/verdict/test_run";
import type { Verdict } from "@naipe/tutor/verdict/verdict";
import { cliFacts } from "../phrases/mod.ts";

const LONGEST_OUTPUT = 64 * 1024 * 1024;
const TESTLIB = { AC: 0, WA: 1, IC: 1, PE: 2, ownError: 3 };
/** By exit code. */
const APPES_OUTCOMES = ["accepted", "wrong-answer", "presentation-error", "fail"];

export const command: Command = {
  name: "checker",
  summary: "Check a program's output for another judge",
  usage: [
    "PROBLEM --protocol icpc INPUT ANSWER FEEDBACK_DIR < OUTPUT",
    "PROBLEM --protocol testlib INPUT OUTPUT ANSWER [REPORT [-appes]]",
  ],
  flags: {
    protocol: {
      value: "NAME",
      choices: ["icpc", "testlib"],
      noDefault: true,
      help: "how it is called, and its exit codes",
    },
    appes: { help: "write testlib's REPORT as XML; also spelt -appes" },
    testset: { value: "NAME", help: "ignored: testlib's callers may pass it" },
    group: { value: "NAME", help: "ignored: testlib's callers may pass it" },
    ...PROBLEM_FLAGS,
  },
  example: "poker-hands --protocol testlib a.in mine.out a.ans",
  // To testlib, 2 would be the program's presentation error.
  errorCode: (words) =>
    words.some((word) => /(^|=)testlib$/.test(word)) ? TESTLIB.ownError : EXIT.unusable,

  respell: (words) =>
    words.flatMap((word, i) => {
      if (word === "-appes" || word === "-APPES") return "--appes";
      // A test that is in no group has an empty one.
      return word === "--group" && words[i + 1] === "" || word === "" && words[i - 1] === "--group"
        ? []
        : word;
    }),

  run(args, io) {
    const protocol = args.text("protocol");
    if (!protocol || args.operands.length < 4) {
      throw usageError(cliFacts.protocolAndFiles(), command);
    }
    return protocol === "icpc" ? forIcpc(args, io) : forTestlib(args, io);
  },
};

async function forIcpc(args: Arguments, io: Io): Promise<number> {
  const [, input, expected, folder] = args.operands;
  const { verdict, message } = await check(args, { input, expected }, () => readOutput("-", io));
  // A team may read its message, so that one gives no answer away.
  const messages = { "judgemessage.txt": message, "teammessage.txt": judgeFacts.meaning(verdict) };
  for (const [name, words] of Object.entries(messages)) {
    write(join(folder, name), printable(await say(words, io.language)), { append: true });
  }
  // Those judges have no presentation error, and ignore white space and letter case.
  return verdict === "AC" || verdict === "PE" ? ICPC_EXIT.right : ICPC_EXIT.wrong;
}

async function forTestlib(args: Arguments, io: Io): Promise<number> {
  const [, input, output, expected, report, surplus] = args.operands;
  if (surplus !== undefined) throw usageError(terminalFacts.unexpected(surplus), command);
  if (args.has("appes") && !report) throw usageError(cliFacts.appesNeedsReport(), command);

  async function end(code: number, message: Fact): Promise<number> {
    const text = await say(message, io.language);
    if (!report) print(io.stderr, text);
    else write(report, args.has("appes") ? appesResult(code, text) : printable(text));
    return code;
  }

  const result = await check(
    args,
    { input, expected },
    () =>
      output === "-" || exists(output)
        ? readOutput(output, io).then((text) => text.replace(/^\ufeff/, ""))
        : undefined,
  ).catch(async (error) => {
    if (report && error instanceof UserError) await end(TESTLIB.ownError, error.fact);
    throw error;
  });
  return end(TESTLIB[result.verdict as keyof typeof TESTLIB], result.message);
}

function appesResult(code: number, text: string): string {
  const result = `<result outcome = "${APPES_OUTCOMES[code]}">${xml(text)}</result>`;
  return `<?xml version="1.0" encoding="UTF-8"?>${result}`;
}

/** The test is read first, since a bad one is never the program's fault. */
async function check(
  args: Arguments,
  files: { input: string; expected: string },
  output: () => Promise<string> | undefined,
): Promise<{ verdict: Verdict; message: Fact }> {
  const problem = await chosenProblem(args);
  const exercise = await exerciseOf(problem.choice);
  const test = readTest(problem, exercise, files, "readable"), stdout = await output();
  const ruling = stdout === undefined ? undefined : judgeRun(exercise, test, { stdout });
  const verdict = ruling?.verdict ?? "PE";
  const cause = ruling ? faultIn(verdict, ruling.expected, ruling.got) : cliFacts.noOutputFile();
  const meaning = joined`${verdict} (${judgeFacts.meaning(verdict)})`;
  return { verdict, message: cause ? joined`${meaning}: ${cause}` : meaning };
}

function write(path: string, text: string, options?: Deno.WriteFileOptions): void {
  attempt(terminalFacts.write(path), () => Deno.writeTextFileSync(path, `${text}\n`, options));
}

/** No right output is cut short by the limit, and a longer one is wrong all the same. */
async function readOutput(path: string, io: Io): Promise<string> {
  using source = await openSource(path, io.stdin);
  const bytes = new Uint8Array(LONGEST_OUTPUT);
  let length = 0;
  for (
    let count;
    length < bytes.length && (count = source.read(bytes.subarray(length))) !== null;
  ) length += count;
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, length));
}
