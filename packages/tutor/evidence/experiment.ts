// How a program's logic is put to the test: on which cases, and whether together or alone.

import type { Random } from "@naipe/cards";
import type { Catalogue } from "../exercise/catalogue.ts";
import { sample, times } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";
import { remembered } from "../exercise/remembered.ts";
import { type Answer, isAnswered, isWrong } from "../reading/answer.ts";
import type { Subject } from "../subject/subject.ts";
import { fails, type TestRun } from "../verdict/test_run.ts";
import { poolOf, smallestFirst } from "./fresh.ts";

/** How many cases are asked at first, and for a prediction. A run for each case is slow. */
const TOGETHER = { first: 1200, size: 100 };
const ALONE = { first: 100, size: 10 };
/** The cases of a run that crashed are asked again in so many runs. */
const PARTS_AFTER_CRASH = 8;

export interface Experiment {
  catalogue: Catalogue;
  random: Random;
  /** Gives only the answers that the program did give. */
  ask(cases: Case[]): Promise<Answer[]>;
  isAlone: boolean;
  /** To the first cases of the pool, and to some that it got wrong in the suite. */
  firstAnswers: Answer[];
  /** Cases that the program has not been asked, to choose from. */
  pool: Case[];
  /** A fresh case near this one, unless it would stop the program. */
  nearby(given: Case): Case[];
  /** How many cases test one side of a prediction. */
  size: number;
}

/** Cases are asked together if the program answers them so. */
export const experimentOn: (subject: Subject) => Promise<Experiment> = remembered(
  async (subject) => {
    if (subject.adapter.takesOneCase) return startExperiment(subject, true);
    const together = await startExperiment(subject, false);
    const isUsable = together.firstAnswers.length >= ALONE.first;
    return isUsable ? together : startExperiment(subject, true);
  },
);

/** The cases with which an experiment begins. */
export function firstCases(catalogue: Catalogue, isAlone = false): Case[] {
  return poolOf(catalogue).slice(0, (isAlone ? ALONE : TOGETHER).first);
}

export async function startExperiment(
  subject: Subject,
  isAlone: boolean,
): Promise<Experiment> {
  const { random } = subject;
  const catalogue = subject.exam.catalogue!;
  const { first, size } = isAlone ? ALONE : TOGETHER;
  const isSafe = (given: Case): boolean => !subject.stopsOn?.holds(given);
  async function ask(cases: Case[]): Promise<Answer[]> {
    const answers = await (isAlone ? subject.askAlone(cases) : askTogether(subject, cases));
    return answers.filter(isAnswered);
  }

  const suspects = sample(wrongInSuite(subject).filter(isSafe), first / 5, random);
  const fresh = firstCases(catalogue, isAlone).filter(isSafe);
  return {
    catalogue,
    random,
    ask,
    isAlone,
    firstAnswers: [...await ask(suspects), ...await ask(fresh)],
    pool: poolOf(catalogue).slice(first).filter(isSafe),
    nearby: (given) => [catalogue.nearby(given, random)].filter(isSafe),
    size,
  };
}

/** A rare crash need not take all the other answers with it. */
async function askTogether(subject: Subject, cases: Case[]): Promise<Answer[]> {
  const answers = await subject.ask(cases);
  const isLost = (answer: Answer): boolean =>
    !isAnswered(answer) && answer.run.ending?.kind === "crash";
  const lost = answers.filter(isLost).map((answer) => answer.case);
  const parts = times(
    PARTS_AFTER_CRASH,
    (part) => lost.filter((_, i) => i % PARTS_AFTER_CRASH === part),
  );
  for (const part of parts) answers.push(...await subject.ask(part));
  return answers;
}

/** Some from each test, so that a rare kind of fault is not lost among a common one. */
function wrongInSuite(subject: Subject): Case[] {
  return subject.runs.filter((run) => run.test.items && fails(run))
    .flatMap((run) => sample(subject.answersIn(run).filter(isWrong), ALONE.size, subject.random))
    .map((answer) => answer.case);
}

/** A run on the smallest of these cases that is wrong by itself too. */
export async function exampleAmong(
  subject: Subject,
  wrong: Answer[],
): Promise<TestRun | undefined> {
  const cases = smallestFirst(wrong.map((answer) => answer.case));
  for await (const alone of subject.askFewAlone(cases)) {
    if (isWrong(alone)) return alone.run;
  }
  return undefined;
}
