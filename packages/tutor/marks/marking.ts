import type { Exam } from "../exercise/exam.ts";
import { howMany } from "../exercise/lists.ts";
import { type Answer, isRight } from "../reading/answer.ts";
import type { Subject } from "../subject/subject.ts";
import { asDemanded } from "../verdict/comparison.ts";
import { passes, type TestRun } from "../verdict/test_run.ts";
import { GroupCounter } from "./groups.ts";
import { type Count, isEarned, type Mark, marksOf } from "./marks.ts";

const BROKEN: Count = { passed: 0, tried: 1 };

/** `judged` is the subject that gave the verdict. There is none for a program that did not compile. */
export async function mark(exam: Exam, subject: Subject, judged?: Subject): Promise<Mark[]> {
  const runs: TestRun[] = judged?.suiteRuns ?? [];
  const counts: Record<string, Count> = {};
  if (exam.groups) {
    await subject.budget.within(2 / 3, () => countGroups(subject, subject === judged, counts));
  }
  return marksOf(exam, runs, counts);
}

/** It fills `counts` as it goes, so that they are kept if the budget ends. */
async function countGroups(
  subject: Subject,
  givesVerdict: boolean,
  counts: Record<string, Count>,
): Promise<void> {
  const { adapter } = subject;
  const counter = await GroupCounter.of(subject);
  if (await counter.printsOneThing()) return;
  for (const group of subject.exam.groups!) {
    const count = await counter.count(group);
    const mayMislead = adapter.mayBeHelper && !isEarned(count);
    counts[group.id] = mayMislead ? { ...count, basis: "no guide" } : count;
  }

  // Only answers that are known to be right can show the form, and one group may have been luck.
  if (counter.proven.length < 2) return;
  const isInOtherForm = adapter.form && !givesVerdict;
  const long = isInOtherForm && adapter.takesOneCase ? BROKEN : await longCount(subject, counter);
  counts["long-inputs"] = adapter.split && long !== BROKEN ? { ...long, basis: "no guide" } : long;
  const form = isInOtherForm ? BROKEN : await formCount(subject, counter, isEarned(long));
  counts.form = subject.isByMeaning && form !== BROKEN ? { ...form, basis: "no guide" } : form;
}

/** Whether the answers that earned the groups stay right when they are all in one input. */
async function longCount(subject: Subject, counter: GroupCounter): Promise<Count> {
  const answers = isFlawless(counter)
    ? counter.together
    : await subject.ask(counter.proven.flat().map((answer) => answer.case));
  const passed = howMany(answers, (answer) => counter.isSound(answer) || isRight(answer));
  return { passed, tried: answers.length, basis: "every set" };
}

/** Whether those answers are also printed as the statement demands. */
async function formCount(
  subject: Subject,
  counter: GroupCounter,
  mayAskMany: boolean,
): Promise<Count> {
  // A reason that is free may be false for the logic's sake, and so may the order of a whole race.
  const hasFixedWords = ({ expected: { text } }: Answer): boolean =>
    asDemanded(`${text}\n`, `${text} x\n`, subject.exam.checker).match === "different";
  const proven = counter.proven.flat();
  const telling = proven.some(hasFixedWords) ? proven.filter(hasFixedWords) : proven;
  const size = mayAskMany && !subject.reference.answers.nameOf ? telling.length : 1;
  const answers = isFlawless(counter)
    ? counter.together
    : await subject.ask(telling.slice(0, size).map((answer) => answer.case));
  const passed = howMany(answers, ({ run }) => passes(run));
  return { passed, tried: answers.length, basis: "every set" };
}

function isFlawless({ together }: GroupCounter): boolean {
  return together.every(({ run }) => passes(run));
}
