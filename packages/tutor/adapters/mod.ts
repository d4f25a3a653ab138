// Finds, by experiment, how to reach a program that is not in the form that was asked for.

import { agreementOf, isAnswered } from "../reading/answer.ts";
import { MOSTLY } from "../reading/certainty.ts";
import { examine, type Options } from "../subject/examine.ts";
import { Runner } from "../subject/runner.ts";
import type { Subject } from "../subject/subject.ts";
import { isCostly, MOST_STOPPED } from "../verdict/program.ts";
import { passes } from "../verdict/test_run.ts";
import { blocks } from "./blocks.ts";
import { calls } from "./calls.ts";
import { fixedHands } from "./fixed_hands.ts";
import { inputFile } from "./input_file.ts";
import { oneCaseARun } from "./one_case.ts";
import { otherDialect } from "./other_dialect.ts";
import { otherLayout } from "./other_layout.ts";
import { outputFile } from "./output_file.ts";
import { pathArgument } from "./path_argument.ts";
import type { AdapterSource, Search } from "./search.ts";
import { agreementOn, LUCK, trialOf } from "./trial.ts";

/**
 * A round is tried only if those before it found nothing. A program that can be started is not
 * taken apart, since a fault may lie in its main.
 */
const ROUNDS: AdapterSource[][] = [
  [otherDialect, inputFile, otherLayout, outputFile, pathArgument, blocks],
  [oneCaseARun],
  [calls],
  [fixedHands],
];

/** By how much an adapter must beat the form that was asked for. */
const CLEARLY_BETTER = 0.2;

/** The program through the adapter that agrees best with the right answers, if that clearly beats chance. */
export async function adaptedSubject(
  given: Omit<Search, "trial">,
  asWritten: Subject | undefined,
  options: Options,
): Promise<Subject | undefined> {
  const { exam, budget } = given;
  if (!exam.groups || exam.suite.tests.some(({ items }) => !items)) return undefined;
  if (asWritten && isMostlyRight(asWritten)) return undefined;

  const search = { ...given, trial: trialOf(exam) };
  const agreement = asWritten && await budget.within(1 / 5, () => agreementAsIs(asWritten, search));
  const isInForm = agreement !== undefined;
  // A program that answers several cases as it is needs no adapter, unless it is for the other
  // dialect: it may then take labels for cards, and still answer every case.
  const rounds = isInForm ? [[otherDialect]] : ROUNDS;
  const least = Math.max(search.trial.least, (agreement ?? 0) + CLEARLY_BETTER);
  for (const sources of rounds) {
    const runner = await bestRunner(search, sources, least);
    if (!runner) continue;
    const subject = await examine(runner, options);
    return subject.suiteRuns.length > 0 ? subject : undefined;
  }
  return undefined;
}

function isMostlyRight(subject: Subject): boolean {
  if (subject.suiteRuns.every(passes)) return true;
  const answers = subject.suiteRuns.flatMap((run) => subject.answersIn(run));
  return agreementOf(subject.reference.answers, answers) > MOSTLY;
}

/**
 * How well a program does as it is, or nothing if it is not in the form that was asked for. To be
 * in that form, it must answer several cases in one input. Cases that crash it alone are left out.
 */
async function agreementAsIs(subject: Subject, { trial }: Search): Promise<number | undefined> {
  let answers = await subject.ask(trial.easy);
  if (!answers.every(isAnswered)) {
    const alone = await subject.askAlone(trial.easy);
    answers = await subject.ask(alone.filter(isAnswered).map((answer) => answer.case));
  }
  const meanings = new Set(answers.map(({ actual }) => actual?.meaning));
  if (meanings.size < 2 || !answers.every(isAnswered)) return undefined;
  return agreementOf(subject.reference.answers, subject.answersIn(await subject.run(trial.test)));
}

async function bestRunner(
  search: Search,
  sources: AdapterSource[],
  least: number,
): Promise<Runner | undefined> {
  const { exam, budget } = search;
  let best: { runner: Runner; agreement: number } | undefined;
  let stopped = 0;
  await budget.within(1 / 2, async () => {
    for (const source of sources) {
      for await (const adapter of source(search)) {
        const runner = new Runner(exam, adapter, budget);
        const agreement = await agreementOn(runner);
        if (agreement >= least && agreement > (best?.agreement ?? 0)) best = { runner, agreement };
        if (runner.runs.some(isCostly)) stopped++;
        const isUnbeatable = agreement + LUCK >= 1;
        if (isUnbeatable || stopped === MOST_STOPPED) return;
      }
    }
  });
  return best?.runner;
}
