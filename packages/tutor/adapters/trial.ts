// The cases on which each guess at a form is tried.

import { seededRandom } from "@naipe/cards";
import { filledLines } from "@naipe/language/text";
import type { Exam } from "../exercise/exam.ts";
import { casesOf } from "../exercise/exercise.ts";
import { howMany, interleaved } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";
import { remembered } from "../exercise/remembered.ts";
import { type Test, testOf } from "../exercise/suite.ts";
import { agreementOf } from "../reading/answer.ts";
import { answersIn } from "../reading/reader.ts";
import type { Runner } from "../subject/runner.ts";
import { isCostly } from "../verdict/program.ts";

/** A wrong guess may agree this much better than the right one, by luck. */
export const LUCK = 0.03;

const DRAWN_CASES = 80;
/** Of each basic group and each answer: enough to learn a word from. */
const OF_EACH_KIND = 8;
/** A program that needs a run for each case is looked at again after each so many. */
const CASES_IN_A_STEP = 16;

export interface Trial {
  test: Test;
  items: unknown[];
  /** The meaning of each right answer. */
  rights: string[];
  /** A few cases, the easiest first. The first two have different answers. */
  easy: Case[];
  /** Chance gets less than this share right. */
  least: number;
}

/** The exam must have groups. */
export const trialOf: (exam: Exam) => Trial = remembered((exam) => {
  const reference = exam.reference!;
  const { meaning, choices } = reference.answers;
  const rightsOf = (items: unknown[]): string[] =>
    filledLines(testOf(reference, "form", items).expected).map((line) => meaning(line)!);
  function byAnswer(items: unknown[]): unknown[][] {
    const rights = rightsOf(items);
    return [...Map.groupBy(items, (_, i) => rights[i]).values()];
  }

  // The heaviest groups test what nearly any attempt gets right, and each set has several answers.
  const groups = exam.groups!;
  const heaviest = Math.max(...groups.map(({ weight }) => weight));
  const basics = groups.filter(({ weight }) => weight === heaviest)
    .flatMap(({ sets }) => sets[0].slice(0, OF_EACH_KIND));
  const drawn = [...reference.generate(seededRandom(7), DRAWN_CASES)];
  const items = !choices ? drawn : [
    // A constant must not do well on the first few.
    ...interleaved([...byAnswer(drawn), basics.flat()]),
    // Ties are rare.
    ...byAnswer(casesOf(groups).flat()).flatMap((some) => some.slice(0, OF_EACH_KIND)),
  ];

  const other = basics.find((given) => `${rightsOf(given)}` !== `${rightsOf(basics[0])}`)!;
  const spread = basics.filter((_, i) => i % OF_EACH_KIND === OF_EACH_KIND - 1).slice(0, 4);
  return {
    test: testOf(reference, "form", items),
    items,
    rights: rightsOf(items),
    easy: [...new Set([basics[0], other, ...spread])],
    least: choices ? 0.65 : 0.3,
  };
});

/** The share of the trial that a program gets right through a runner's adapter. */
export async function agreementOn(runner: Runner): Promise<number> {
  const trial = trialOf(runner.exam);
  if (runner.adapter.takesOneCase) return await agreementCaseByCase(runner, trial);
  await runner.run(trial.test);
  return agreementSoFar(runner);
}

function agreementSoFar(runner: Runner): number {
  const { answers } = runner.exam.reference!;
  const reader = runner.learnReader();
  return agreementOf(answers, runner.runs.flatMap((run) => answersIn(answers, reader, run)));
}

/** Most guesses are wrong, so each is given up as soon as that shows. */
async function agreementCaseByCase(runner: Runner, { easy, items, least }: Trial): Promise<number> {
  const { runs } = runner;
  const runEach = (cases: Case[]): Promise<void> =>
    runner.inLanes(cases, async (given) => {
      if (!runs.some(isCostly)) await runner.run(testOf(runner.exam.reference!, "form", given));
    });
  function isHopeless(): boolean {
    const pieces = runs.map(({ got, test }) =>
      runner.adapter.split?.(got, test.items!())[0] ?? got.trim()
    );
    const isMostlySilent = howMany(pieces, (piece) => !piece) > runs.length / 2;
    return isMostlySilent || new Set(pieces).size < 2 || runs.some(isCostly);
  }

  for (const cases of [easy.slice(0, 2), easy]) {
    await runEach(cases);
    if (isHopeless()) return 0;
  }
  for (let from = 0; from < items.length; from += CASES_IN_A_STEP) {
    await runEach(items.slice(from, from + CASES_IN_A_STEP).map((item) => [item]));
    // It may fall short by one standard deviation, through bad luck.
    if (isHopeless() || agreementSoFar(runner) < least - 0.5 / Math.sqrt(runs.length)) return 0;
  }
  return agreementSoFar(runner);
}
