import { type Fact, joined, type Words } from "@naipe/language/facts";
import type { Problem } from "@naipe/problems/contract/problem";
import type { Mistake, Part, Roles } from "@naipe/problems/contract/roles";
import { explanations } from "@naipe/problems/solving/explanations";
import { textReader } from "@naipe/problems/solving/solve";
import { asDemanded, type Difference, firstDifference } from "./comparison.ts";
import { judgeFacts } from "./phrases/mod.ts";
import { invalidCharacter, presentationFault } from "./presentation.ts";
import type { Program, Run } from "./program.ts";
import { shrink } from "./shrink.ts";
import { type Suite, type Test, testOf } from "./suite.ts";
import { type Verdict, verdictOn, worse } from "./verdict.ts";

const MOST_SHRINK_RUNS = 400;
/** The time for shrinking, in time limits. */
const SHRINK_TIME = 2;
const SPARE_OUTPUT_BYTES = 1 << 20;

/** What every program is judged against. */
export interface Exam {
  problem: Problem;
  roles: Roles;
  suite: Suite;
  milliseconds: number;
}

export interface Failure {
  /** The test that was shrunk. */
  test: string;
  input: string;
  expected: string;
  got: string;
  /** Those that would give every answer that the program gave. */
  mistakes: Pick<Mistake, "id" | "does" | "rule">[];
  /** Of the first wrong answer. */
  explanation: Fact[];
  /** False if the budget ran out, or the test could not be shrunk. */
  minimal: boolean;
}

export interface Judgement {
  verdict: Verdict;
  score: number;
  /** What the outputs do not show: the compiler's words, how a run ended, an invisible fault. */
  detail?: Words;
  failure?: Failure;
}

/** One run of the program. `expected` is what the statement demands, given what it printed. */
interface Trial {
  test: Test;
  expected: string;
  got: string;
  verdict: Verdict;
  run: Run;
}

export async function judge(exam: Exam, program: Program): Promise<Judgement> {
  const { roles, suite } = exam;
  const trials: Trial[] = [];

  async function attempt(test: Test, milliseconds = exam.milliseconds): Promise<Trial> {
    const outputBytes = 4 * test.expected.length + SPARE_OUTPUT_BYTES;
    const run = await program(test.input, { milliseconds, outputBytes });
    const got = run.stdout;
    const demand = asDemanded(test.expected, got, roles.checker);
    const verdict = run.ending ? "EE" : verdictOn(got, demand);
    trials.push({ test, expected: demand.expected, got, verdict, run });
    return trials.at(-1)!;
  }

  let verdict: Verdict = "AC";
  let passing = suite.parts;
  for (const test of suite.tests) {
    const holdsIt = ({ prefix }: Part): boolean => test.name.startsWith(prefix);
    // Nothing is worse than EE, so only the score can still change.
    if (verdict === "EE" && !passing.some(holdsIt)) continue;
    const trial = await attempt(test);
    verdict = worse(verdict, trial.verdict);
    if (trial.verdict !== "AC") passing = passing.filter((part) => !holdsIt(part));
  }
  const score = passing.reduce((sum, { points }) => sum + points, 0);
  if (verdict === "AC") return { verdict, score };

  const start = trials.filter((trial) => trial.verdict === verdict)
    .reduce((a, b) => b.test.input.length < a.test.input.length ? b : a);
  const { smallest, minimal } = await smallestLike(start, exam, trials, attempt);
  const failure: Failure = {
    test: start.test.name,
    input: smallest.test.input,
    expected: verdict === "PE" || verdict === "IC" ? smallest.expected : smallest.test.expected,
    got: smallest.got,
    mistakes: verdict === "WA" ? consistentMistakes(roles, trials) : [],
    explanation: verdict === "WA" || verdict === "EE" ? [...explain(exam.problem, smallest)] : [],
    minimal,
  };
  return { verdict, score, detail: detailOf(smallest), failure };
}

async function smallestLike(
  start: Trial,
  exam: Exam,
  trials: Trial[],
  attempt: (test: Test, milliseconds?: number) => Promise<Trial>,
): Promise<{ smallest: Trial; minimal: boolean }> {
  if (!start.test.items) return { smallest: start, minimal: false };
  const alike = ({ verdict, run }: Trial): boolean =>
    verdict === start.verdict && run.ending?.kind === start.run.ending?.kind;

  // Waiting out each endless loop would spend the budget in two runs, so the search is less
  // patient, and its result is tried again with the real limit.
  const timedOut = start.run.ending?.kind === "time";
  const slowest = Math.max(0, ...trials.map(({ run }) => run.ending ? 0 : run.milliseconds));
  const patience = timedOut ? Math.min(exam.milliseconds, 200 + 2 * slowest) : exam.milliseconds;

  const deadline = performance.now() + SHRINK_TIME * exam.milliseconds;
  const tried = new Set<string>();
  const spent = (): boolean => tried.size >= MOST_SHRINK_RUNS || performance.now() > deadline;
  const first = { ...start, items: start.test.items() };
  const smallest = await shrink(exam.roles, first, async (items) => {
    const test = testOf(exam.problem, exam.roles, start.test.name, items);
    if (tried.has(test.input)) return undefined;
    tried.add(test.input);
    const trial = await attempt(test, patience);
    return alike(trial) ? { ...trial, items } : undefined;
  }, spent);
  const minimal = !spent();
  if (!timedOut || smallest === first) return { smallest, minimal };
  const again = await attempt(smallest.test);
  return alike(again) ? { smallest: again, minimal } : { smallest: start, minimal: false };
}

function consistentMistakes(roles: Roles, trials: Trial[]): Failure["mistakes"] {
  // Wrong and short trials rule a mistake out soonest.
  const seen = trials.filter(({ run }) => !run.ending)
    .sort((a, b) =>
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
  return mistakes.map(({ id, does, rule }) => ({ id, does, rule }));
}

function* explain(problem: Problem, { test, expected, got, run }: Trial): Generator<Fact> {
  const difference = firstDifference(expected, got);
  if (!difference) return;
  if (!run.ending) yield differenceText(difference);
  if (!test.items) return;
  let index = 0;
  for (const { explain } of explanations(problem.solver(), textReader(test.input))) {
    if (index++ === difference.index) return yield* explain(difference.got);
  }
}

function differenceText({ index, expected, got }: Difference): Fact {
  return expected
    ? judgeFacts.shouldBe(index + 1, expected, got)
    : judgeFacts.oneTooMany(index + 1, got);
}

function detailOf({ verdict, expected, got, run }: Trial): Fact | undefined {
  if (run.ending) {
    return joined`${judgeFacts.programEnded(run.ending.how)}${`\n${run.stderr}`.trimEnd()}`;
  }
  if (verdict === "IC") return invalidCharacter(got);
  return verdict === "PE" ? presentationFault(expected, got) : undefined;
}
