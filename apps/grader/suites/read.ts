import { type Fact, joined } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { exactly } from "@naipe/solvers/answers/comparison";
import type { Problem } from "@naipe/solvers/contract/problem";
import { encodingError } from "@naipe/streaming/line";
import { solveText, textReader } from "@naipe/streaming/solve";
import { exists } from "@naipe/terminal/files";
import { join, parsePath } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import type { Checker, WholeExercise } from "@naipe/tutor/exercise/exercise";
import { ALL_OR_NOTHING, isSample, type Suite, type Test } from "@naipe/tutor/exercise/suite";
import { asDemanded, firstDifference } from "@naipe/tutor/verdict/comparison";
import { graderFacts } from "../phrases/mod.ts";
import { readParts, SCORES_FILE } from "./scores.ts";

const LARGEST_FILE = 8 * 1024 * 1024;

/** The paths of an input and its answers. */
export interface Pair {
  input: string;
  expected?: string;
  /** In a folder: the input's path from there, without its ending. */
  name?: string;
  isSecret?: boolean;
}

/** A teacher's tests. Unless they are `trusted`, one that could fail a right program is an error. */
export async function readSuite(
  problem: Problem,
  exercise: WholeExercise,
  { folder, pairs, trusted }: { folder: string; pairs: Pair[]; trusted: boolean },
): Promise<Suite> {
  const tests = pairs.map((pair) =>
    readTest(problem, exercise, pair, trusted ? "nothing" : "legal")
  )
    .sort((a, b) => Number(isSample(b)) - Number(isSample(a)));
  const scores = join(folder, SCORES_FILE);
  const parts = exists(scores)
    ? await readParts(scores, tests.map(({ name }) => name), exercise.parts ?? [])
    : ALL_OR_NOTHING;
  return { tests, parts };
}

/** `demand` is what its input must be. Unless that is nothing, its answers must also be right. */
export function readTest(
  problem: Problem,
  { reference, checker }: WholeExercise,
  pair: Pair,
  demand: "legal" | "readable" | "nothing",
): Test {
  const [input, expected] = textsOf(pair).map(trimmed);
  const name = pair.name?.split("/").at(-1) ?? parsePath(pair.input).name;
  const test = { name, input, expected, isSecret: pair.isSecret };
  const [violation] = demand === "readable"
    ? []
    : reference.validator(textReader(test.input, pair.input));
  const ours = violation ? "" : solveText(problem, test.input, pair.input);
  const fault = violation?.fact ??
    disagreement(problem, checker, ours, test.expected, pair.expected!);
  if (!fault) {
    return {
      ...test,
      expected: ours,
      items: () => reference.format.read(textReader(test.input)),
    };
  }
  if (demand === "nothing") return test;
  throw new UserError(demand === "legal" ? graderFacts.badTest(fault) : fault);
}

function disagreement(
  problem: Problem,
  checker: Checker | undefined,
  ours: string,
  theirs: string,
  path: string,
): Fact | undefined {
  const difference = firstDifference(asDemanded(ours, theirs, checker).expected, theirs);
  if (!difference) return undefined;
  const { index, expected, got } = difference;
  const hint = exactly(expected, got, problem.reasonFollows) === "other reason"
    ? joined` (${graderFacts.tryBrief()})`
    : "";
  return joined`${path}: ${graderFacts.otherAnswer(index + 1, got, expected)}${hint}`;
}

/** Without the white space that an editor may have added, which no program should have to cope with. */
function trimmed(text: string): string {
  return `${text.trimEnd().split("\n").map((line) => line.trimEnd()).join("\n")}\n`;
}

/** The input and its answers, without what Windows adds to a text. */
export function textsOf({ input, expected }: Pair): string[] {
  if (!expected) throw new UserError(joined`${input} ${terminalFacts.noAnswers()}`);
  return [input, expected].map((path) => {
    const whole = attempt(terminalFacts.read(path), () => {
      if (/\.gz$/i.test(path)) throw new UserError(graderFacts.packedTest());
      if (Deno.statSync(path).size > LARGEST_FILE) throw new UserError(graderFacts.largeTest());
      return Deno.readTextFileSync(path);
    });
    const lines = whole.replace(/^\ufeff|\cZ$/g, "").split(/\r\n?|\n/);
    lines.forEach((text, i) => {
      const error = encodingError({ file: path, number: i + 1, text }, { text, index: 0 });
      if (error) throw error;
    });
    return lines.join("\n");
  });
}
