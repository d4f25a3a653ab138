// Counts what a program gets right in each group of tests. It is asked through its own adapter, so
// that a fault of form costs only its own mark.

import { casesOf, type TestGroup } from "../exercise/exercise.ts";
import { howMany, shuffled } from "../exercise/lists.ts";
import type { Answers, Case } from "../exercise/reference.ts";
import { type Answer, isAnswered, isRight } from "../reading/answer.ts";
import type { Subject } from "../subject/subject.ts";
import { fails } from "../verdict/test_run.ts";
import { type Count, isEarned } from "./marks.ts";

/** After so many sets that fail alone too, and no case that is better alone, the rest are believed. */
const MOST_TRIES_ALONE = 10;

export class GroupCounter {
  /** The answers to the groups' cases, asked all at once. */
  readonly together: Answer[];
  /** For each group that was earned, the answers to the set that earned it. */
  readonly proven: Answer[][] = [];
  /** Whether an answer is right, once what the program does to all of them is undone. */
  readonly isSound: (answer: Answer) => boolean;
  readonly #subject: Subject;
  #triesAlone = 0;
  #askingAloneHelped = false;

  static async of(subject: Subject): Promise<GroupCounter> {
    const groups = subject.exam.groups!;
    const cases = subject.adapter.takesOneCase
      ? groups.flatMap(({ sets }) => sets[0])
      : casesOf(groups);
    return new GroupCounter(subject, await subject.ask(cases));
  }

  private constructor(subject: Subject, together: Answer[]) {
    this.#subject = subject;
    this.together = together;
    this.isSound = soundnessIn(subject.reference.answers, together);
  }

  /** Then no group can be earned, and they need no runs of their own. */
  async printsOneThing(): Promise<boolean> {
    const printed = this.together[0].run.got;
    if (this.#subject.suiteRuns.some(({ got }) => got !== printed)) return false;
    const cases = shuffled(this.together.map((answer) => answer.case), this.#subject.random);
    for await (const { run } of this.#subject.askFewAlone(cases)) {
      if (run.got !== printed) return false;
    }
    return true;
  }

  /** Any one set earns the group. The one with the fewest wrong answers is tried first. */
  async count({ sets }: TestGroup): Promise<Count> {
    const wrongIn = (set: Case[]): number =>
      howMany(this.#togetherIn(set), (answer) => !this.isSound(answer));
    const { adapter, suiteRuns } = this.#subject;
    // One that takes a run for each case was asked only the first set, so the suite speaks for the rest.
    const hasUntriedSets = adapter.takesOneCase && suiteRuns.some(fails);
    const isRightInEverySet = !hasUntriedSets && !sets.some(wrongIn);
    let first: Count | undefined;
    for (const set of sets.toSorted((a, b) => wrongIn(a) - wrongIn(b))) {
      const answers = await this.#subject.budget.unlessSpent(() => this.#answersTo(set)) ??
        this.#togetherIn(set);
      const count = this.#countOf(answers);
      if (isEarned(count)) {
        this.proven.push(answers);
        return { ...count, basis: isRightInEverySet ? "every set" : "one set" };
      }
      first ??= count;
      // Waiting out another set would leave too little for the other groups.
      if (answers[0]?.run.ending?.kind === "time") break;
    }
    return first!;
  }

  #togetherIn(set: Case[]): Answer[] {
    return this.together.filter((answer) => set.includes(answer.case));
  }

  #countOf(answers: Answer[]): Count {
    const passed = Math.max(howMany(answers, this.isSound), howMany(answers, isRight));
    return { passed, tried: answers.length };
  }

  /** One case may have spoilt the others, so a set that fails is asked again, fewer at a time. */
  async #answersTo(set: Case[]): Promise<Answer[]> {
    let answers = this.#togetherIn(set);
    if (howMany(answers, isAnswered) < set.length) answers = await this.#subject.ask(set);
    const isSettled = isEarned(this.#countOf(answers)) || answers[0].run.ending?.kind === "time";
    const isHopeless = this.#triesAlone >= MOST_TRIES_ALONE && !this.#askingAloneHelped;
    if (isSettled || isHopeless) return answers;

    this.#triesAlone++;
    const alone: Answer[] = [];
    for (const answer of this.#likeliestWrongFirst(answers)) {
      const [again] = await this.#subject.askAlone([answer.case]);
      if (!this.isSound(again)) return answers;
      this.#askingAloneHelped = true;
      alone.push(again);
    }
    return alone;
  }

  /** The case at which the output stops, then the wrong ones, and then the rest. */
  #likeliestWrongFirst(answers: Answer[]): Answer[] {
    const atStop = answers[this.#subject.read(answers[0].run).answers.length];
    const wrong = answers.filter((answer) => !this.isSound(answer));
    return [
      ...wrong.filter((answer) => answer === atStop),
      ...wrong.filter((answer) => answer !== atStop),
      ...answers.filter(this.isSound),
    ];
  }
}

/** A program that gives every answer the wrong way round, say, has one fault, and not one in each rule. */
function soundnessIn({ distortions }: Answers, answers: Answer[]): (answer: Answer) => boolean {
  const tests = distortions.map((distort) => ({ expected, actual }: Answer) =>
    actual?.meaning === distort(expected.meaning!)
  );
  // A distortion fits some wrong answers by chance, so it must fit far more than are right.
  const least = 2 * howMany(answers, isRight) + answers.length / 4;
  return tests.find((fits) => howMany(answers, fits) > least) ?? isRight;
}
