// What `judge` and `grade` have in common.

import { findPairs } from "@naipe/batch-runner/files/pairs";
import { type OwnValidator, startValidator } from "@naipe/grader/icpc/own_validator";
import { readDrivers } from "@naipe/grader/programs/drivers";
import type { Terms } from "@naipe/grader/programs/judging";
import type { Workplace } from "@naipe/grader/programs/scratch";
import { folderExercise } from "@naipe/grader/suites/folder";
import { type Pair, readSuite } from "@naipe/grader/suites/read";
import { withSecretsMarked } from "@naipe/grader/suites/secrets";
import { type Language, say } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { exerciseOf } from "@naipe/lessons";
import { PROBLEM_NAMES } from "@naipe/solvers";
import type { Arguments, Flags } from "@naipe/terminal/arguments";
import { isFolder } from "@naipe/terminal/files";
import type { Io } from "@naipe/terminal/io";
import { parsePath } from "@naipe/terminal/paths";
import { chosenProblem, PROBLEM_FLAGS } from "@naipe/terminal/problem_flags";
import type { Progress } from "@naipe/terminal/progress";
import { examOf } from "@naipe/tutor/exercise/exam";
import { cliFacts } from "../phrases/mod.ts";

const DEFAULT_SECONDS = 2;
const NEED_REFERENCE = ["tests", "trust-tests", "free-form", ...Object.keys(PROBLEM_FLAGS)];

export const EXAM_FLAGS: Flags = {
  tests: { value: "FOLDER", help: "use these tests in place of the built-in suite" },
  "trust-tests": { help: "use them even if they are illegal, or their answers are not naipe's" },
  "time-limit": {
    value: "SECONDS",
    help: `of processor time, for each run (default ${DEFAULT_SECONDS}, or a package's own)`,
  },
  "compiler-flags": {
    value: "FLAGS",
    literal: true,
    help: "more flags for gcc, g++ or javac, in one argument",
  },
  "free-form": { help: "judge the logic alone, in any form that naipe can follow" },
  "find-line": {
    help: "look for the faulty line, which takes from seconds to a minute for each program",
  },
  driver: {
    value: "FILE",
    repeats: true,
    help: "put this source beside each program in its language, and start there",
  },
  "show-tests": { help: "let students see secret tests too" },
  "no-sandbox": { help: "run programs with your own rights, calls of their functions included" },
  ...PROBLEM_FLAGS,
};

export interface ChosenTerms extends Terms {
  /** What tells the exercise from others, and what pages call it. */
  name: string;
  title: string;
  /** Students will read what is said. */
  keepsSecrets: boolean;
  /** It becomes the exam's through `withValidator`. */
  ownValidator?: OwnValidator;
}

export async function chosenTerms(
  args: Arguments,
  { keepsSecrets, language }: { keepsSecrets: boolean; language?: Language },
): Promise<ChosenTerms> {
  const pairsIn = (folder: string): Pair[] =>
    keepsSecrets ? withSecretsMarked(findPairs(folder)) : findPairs(folder);
  return {
    ...await chosenExam(args, pairsIn, language),
    keepsSecrets,
    flags: args.text("compiler-flags")?.match(/\S+/g) ?? [],
    isFree: args.has("free-form"),
    findsLine: args.has("find-line"),
    drivers: readDrivers(args.texts("driver")),
  };
}

async function chosenExam(
  args: Arguments,
  pairsIn: (folder: string) => Pair[],
  language?: Language,
): Promise<Pick<ChosenTerms, "exam" | "name" | "title" | "ownValidator">> {
  const asked = timeLimit(args);
  const [name] = args.operands;
  // A problem's name wins over a folder of that name, which `./` then reaches.
  if (name && !PROBLEM_NAMES.includes(name) && isFolder(name)) {
    const foreign = NEED_REFERENCE.find((flag) => args.has(flag));
    if (foreign) throw new UserError(cliFacts.notForFolder(foreign));
    const { exercise, milliseconds, ...rest } = await folderExercise(name, pairsIn, language);
    return { ...rest, exam: examOf(exercise, asked ?? milliseconds ?? 1000 * DEFAULT_SECONDS) };
  }
  const problem = await chosenProblem(args);
  const exercise = await exerciseOf(problem.choice);
  const folder = args.text("tests"), trusted = args.has("trust-tests");
  if (folder === undefined && trusted) {
    throw new UserError(cliFacts.needsFlag("trust-tests", "tests FOLDER"));
  }
  const suite = folder === undefined
    ? undefined
    : await readSuite(problem, exercise, { folder, pairs: pairsIn(folder), trusted });
  return {
    exam: examOf(exercise, asked ?? 1000 * DEFAULT_SECONDS, suite),
    name: PROBLEM_NAMES.includes(name) ? name : `${parsePath(name).base} (${problem.choice.name})`,
    title: problem.choice.title ?? problem.choice.name,
  };
}

/** Does some work while a package's own validator, if there is one, is built and ready. */
export async function withValidator<Result>(
  terms: ChosenTerms,
  place: Omit<Workplace, "scratch">,
  work: (terms: Terms) => Promise<Result>,
): Promise<Result> {
  const { exam, ownValidator, keepsSecrets } = terms;
  if (!ownValidator) return await work(terms);
  using started = await startValidator(ownValidator, place, keepsSecrets);
  const { validator } = started;
  // Most faults of a validator show on any output, and are best found before any program is judged.
  const test = exam.suite.tests.at(-1)!;
  await validator(test, test.expected);
  return await work({ ...terms, exam: { ...exam, validator } });
}

/** Programs are judged side by side, so each gets only its share of the cores. */
export function lanesFor(programs: number): number {
  return Math.max(1, Math.floor(navigator.hardwareConcurrency / programs));
}

/** Shows how many of `total` programs are judged, and how far a long one has got. */
export async function counter(
  progress: Progress,
  total: number,
  io: Io,
): Promise<{ onJudged(): void; onProgress: Terms["onProgress"] }> {
  const label = await say(cliFacts.judged(), io.language);
  let count = 0;
  return {
    onJudged: () => progress.update(`${label} ${++count}/${total}`),
    onProgress: (done, cases) => progress.update(`${label} ${count}/${total} (${done}/${cases})`),
  };
}

function timeLimit(args: Arguments): number | undefined {
  const text = args.text("time-limit");
  if (text === undefined) return undefined;
  const seconds = Number(text);
  if (seconds >= 0.01 && seconds <= 3600) return Math.round(1000 * seconds);
  throw new UserError(cliFacts.badTimeLimit(text));
}
