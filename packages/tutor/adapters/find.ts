// Finds, by experiment, how to reach a program that is not in the form that was asked for.

import { howMany } from "../exercise/lists.ts";
import { ALL_OR_NOTHING, testOf } from "../exercise/suite.ts";
import type { Judgement } from "../marks/judge.ts";
import { creditOf, isEarned } from "../marks/marks.ts";
import { aligned } from "../subject/form.ts";
import type { Exam } from "../verdict/tester.ts";
import { calledWays } from "./called.ts";
import { byGists } from "./free_form.ts";
import { Samples } from "./samples.ts";
import { openedWays, startedWays } from "./starts.ts";
import { type Trial, trialOf } from "./trial.ts";
import type { Handles, Way } from "./way.ts";

/** No other way is looked for once one agrees so well. */
const GOOD_ENOUGH = 0.97;
/** A program with this credit has been reached, whatever else is wrong with it. */
export const REACHED = 50;

/** `asked` is how it did in the form that was asked for, if it could be run. */
export async function otherWay(
  exam: Exam,
  handles: Handles,
  asked: Judgement | undefined,
  isFree: boolean,
): Promise<Way | undefined> {
  if (!exam.reference || !exam.groups || exam.suite.tests.some(({ items }) => !items)) return;
  const { form, marks = [] } = asked ?? {};
  // One that crashes on a common card has little credit, but has shown that it reads the input.
  const readsMany = marks.some((mark) => mark.id === "long-inputs" && isEarned(mark));
  const isReached = readsMany || creditOf(marks) >= REACHED;
  if (form) {
    const ended = form.runs.filter(({ ending, items }) => !ending && items.length > 1);
    const answers = form.runs.flatMap((run) => run.surplus < -1 ? [] : aligned(form, run));
    const cases = form.runs.reduce((sum, { items }) => sum + items.length, 0);
    const doesAnswer = new Set(answers).size > 2 && howMany(answers, Boolean) > cases / 2;
    const answersOnce = ended.length > 0 && ended.every(({ answers }) => answers.length <= 1);
    if (doesAnswer || isReached && !isFree && !answersOnce) return;
  }

  const trial = trialOf(exam);
  let found: Way | undefined;
  for await (const way of waysOf(trial, handles, isReached, () => found)) {
    if (way.oneAtATime && readsMany) break;
    if (way.agreement >= trial.least && way.agreement > (found?.agreement ?? 0)) found = way;
    if (way.agreement >= GOOD_ENOUGH) break;
  }
  return found;
}

/** A program that can be started is not taken apart, since a fault may lie in its main. */
async function* waysOf(
  trial: Trial,
  handles: Handles,
  isReached: boolean,
  found: () => unknown,
): AsyncGenerator<Way> {
  const samples = new Samples(trial), { all = [], inEntry = [] } = handles.quoted?.() ?? {};
  const patterns = samples.patternsIn(all);
  yield* startedWays(trial, handles, patterns);
  if (isReached || found() || !trial.reference.spellings) return;
  const probe = await handles.probe?.();
  if (probe) yield* calledWays(trial, probe, patterns);
  // This too runs its main, but needs a run for each case.
  const isOpen = (text: string): boolean => samples.isSample(text), fixed = inEntry.filter(isOpen);
  const opened = samples.holdACase(fixed) && await handles.opened?.(isOpen);
  if (opened) {
    yield* openedWays(trial, (cards, limits) => opened(samples.filled(fixed, cards), limits));
  }
}

/** A run for each case is slow, so where the suite gives no verdict, it is cut down to what marks need. */
export function examFor(exam: Exam, { givesGists, oneAtATime }: Way, isFree: boolean): Exam {
  const own = { ...givesGists ? byGists(exam) : exam, oneAtATime, dialect: undefined };
  if (!oneAtATime || isFree) return own;
  const tests = exam.groups!.map(({ id, sets }) => testOf(exam.reference!, id, sets[0].flat()));
  return { ...own, suite: { tests: [...tests, trialOf(exam).test], parts: ALL_OR_NOTHING } };
}
