import { seededRandom } from "@naipe/cards";
import type { Problem } from "@naipe/exercise/problem";
import type { Roles } from "@naipe/exercise/roles";
import { type Fact, joined, type Words } from "@naipe/language/facts";
import type { Step } from "@naipe/language/steps";
import { explanations } from "@naipe/streaming/explanations";
import { textReader } from "@naipe/streaming/solve";
import { asDemanded, firstDifference } from "./comparison.ts";
import { type Mark, marksOf } from "./credit.ts";
import { diagnose, otherDialect, type Shown } from "./diagnose.ts";
import { judgeFacts } from "./phrases/mod.ts";
import { differenceText, faultIn } from "./presentation.ts";
import type { Checked, Program } from "./program.ts";
import { repeat } from "./stability.ts";
import { partsHolding } from "./suite.ts";
import { type Exam, shortest, Sitting, type Trial } from "./trials.ts";
import { type Verdict, worse } from "./verdict.ts";

const SHRINK_RUNS = 160;

export interface Failure {
  /** The test that was shrunk. */
  test: string;
  input: string;
  expected: string;
  got: string;
  /** The gravest first. */
  findings: Shown[];
  /** The ids of those that would give every answer that the program gave. */
  mistakes: string[];
  /** Of the first wrong answer. */
  explanation: Step[];
  /** False if the budget ran out, or the test could not be shrunk. */
  minimal: boolean;
}

export interface Judgement {
  verdict: Verdict;
  score: number;
  /** The one in which the findings were made, where the problem has dialects. */
  dialect?: string;
  /** What the outputs do not show: the compiler's words, how a run ended, an invisible fault. */
  detail?: Words;
  failure?: Failure;
  /** Only for a program that failed, in an exam that gives them. */
  marks?: Mark[];
}

interface Result {
  verdict: Verdict;
  score: number;
  trials: Trial[];
}

export async function judge(exam: Exam, program: Program, checked?: Checked): Promise<Judgement> {
  const asked = new Sitting(exam, program), random = seededRandom(2);
  const first = await sit(asked);
  const other = first.verdict === "AC"
    ? undefined
    : await otherDialect(asked, first.trials, random);
  const own = other ? new Sitting(other.exam, program) : asked;
  const { trials } = other ? await sit(own) : first;
  const { trials: repeats, unsteady } = await repeat(own, trials);
  const dialect = own.exam.roles.dialect?.name;

  const counted = other ? first.trials : [...trials, ...repeats];
  const verdict = counted.map((trial) => trial.verdict).reduce(worse);
  if (verdict === "AC") return { verdict, score: first.score, dialect };
  // What such a program passed, it passed by luck.
  const score = unsteady?.some((trial) => trial.verdict === "AC") ? 0 : first.score;

  const start = shortest(counted.filter((trial) => trial.verdict === verdict))!;
  const { smallest, minimal } = unsteady
    ? { smallest: start, minimal: false }
    : await smallestLike(asked, start, counted);
  const isRight = !unsteady && trials.every((trial) => trial.verdict === "AC");
  const findings = [
    ...other ? [other.finding] : [],
    ...isRight ? [] : await diagnose(own, trials, unsteady, random, checked),
  ];
  // A rule of the game is no lesson for a program whose fault is its format.
  const teaches = !findings.some(({ kind }) => kind === "format" || kind === "unstable");
  const failure: Failure = {
    test: start.test.name,
    input: smallest.test.input,
    expected: verdict === "PE" || verdict === "IC" ? smallest.expected : smallest.test.expected,
    got: smallest.got,
    findings,
    mistakes: unsteady
      ? []
      : consistentMistakes(own.exam.roles, other ? trials : [...trials, smallest]),
    explanation: verdict === "WA" || verdict === "EE"
      ? [...explain(exam.problem, smallest, teaches)]
      : [],
    minimal,
  };
  const marks = exam.givesMarks ? await marksOf(own, trials, findings) : undefined;
  return { verdict, score, dialect, detail: detailOf(smallest), failure, marks };
}

async function sit(sitting: Sitting): Promise<Result> {
  const { tests, parts } = sitting.exam.suite, trials: Trial[] = [];
  let verdict: Verdict = "AC", passing = parts;
  for (const test of tests) {
    const holding = partsHolding(test, parts);
    // Nothing is worse than EE, so only the score can still change. A program that only crashes is
    // quick, and its other answers help to find the cause.
    const costly = trials.some(({ run }) => run.ending && run.ending.kind !== "crash");
    if (costly && !passing.some((part) => holding.includes(part))) continue;
    const trial = await sitting.attempt(test);
    trials.push(trial);
    verdict = worse(verdict, trial.verdict);
    if (trial.verdict !== "AC") passing = passing.filter((part) => !holding.includes(part));
  }
  const points = passing.reduce((sum, { points }) => sum + points, 0);
  // Tenths of a point do not add up exactly.
  return { verdict, score: Number(points.toPrecision(12)), trials };
}

async function smallestLike(
  sitting: Sitting,
  start: Trial,
  trials: Trial[],
): Promise<{ smallest: Trial; minimal: boolean }> {
  const alike = ({ verdict, run }: Trial): boolean =>
    verdict === start.verdict && run.ending?.kind === start.run.ending?.kind;
  if (start.run.ending?.kind !== "time") return sitting.smallest(start, alike, SHRINK_RUNS);

  // Waiting out each endless loop would take long, so the search is less patient, and its result is
  // tried again with the real limit.
  const slowest = Math.max(0, ...trials.map(({ run }) => run.ending ? 0 : run.milliseconds));
  const { smallest, minimal } = await sitting.smallest(
    start,
    alike,
    SHRINK_RUNS,
    Math.min(sitting.exam.milliseconds, 200 + 2 * slowest),
  );
  if (smallest.test === start.test) return { smallest, minimal };
  const again = await sitting.attempt(smallest.test);
  return alike(again) ? { smallest: again, minimal } : { smallest: start, minimal: false };
}

function consistentMistakes(roles: Roles, trials: Trial[]): string[] {
  if (trials.map(({ verdict }) => verdict).reduce(worse) !== "WA") return [];
  // Wrong and short trials rule a mistake out soonest.
  const seen = trials.toSorted((a, b) =>
    Number(a.verdict === "AC") - Number(b.verdict === "AC") ||
    a.test.input.length - b.test.input.length
  );
  let { mistakes } = roles.diagnosis;
  for (const { test, got } of seen) {
    if (!test.items || mistakes.length === 0) return [];
    const items = test.items();
    mistakes = mistakes.filter((mistake) => {
      const predicted = `${mistake.answers(items).join("\n")}\n`;
      return asDemanded(predicted, got, roles.checker).match !== "different";
    });
  }
  return mistakes.map(({ id }) => id);
}

export function* explain(
  problem: Problem,
  { test, expected, got, run }: Trial,
  teaches: boolean,
): Generator<Step> {
  const difference = firstDifference(expected, got);
  if (!difference) return;
  if (!run.ending) yield differenceText(difference);
  if (!test.items || !teaches) return;
  let index = 0;
  for (const { explain } of explanations(problem.solver(), textReader(test.input))) {
    if (index++ === difference.index) return yield* explain(difference.got);
  }
}

function detailOf({ verdict, expected, got, run }: Trial): Fact | undefined {
  if (run.ending) {
    return joined`${judgeFacts.programEnded(run.ending.how)}${`\n${run.stderr}`.trimEnd()}`;
  }
  return verdict === "WA" ? undefined : faultIn(verdict, expected, got);
}
