// How a program takes cases and words its answers, as its runs on the suite show it.

import { seededRandom } from "@naipe/cards";
import { filledLines } from "@naipe/language/text";
import { best, howMany } from "../exercise/lists.ts";
import type { Reference } from "../exercise/reference.ts";
import { examOf, shortest, Tester, type TestRun } from "../verdict/tester.ts";
import { type Output, type OwnWords, takeApart } from "./output.ts";
import { learnWords, type Sample } from "./own_words.ts";

/** More items than this in one run gain nothing. */
const MOST_ITEMS = 4000;

export interface Form {
  /** Its exam is in the program's own dialect. */
  tester: Tester;
  reference: Reference;
  /** The runs on those tests of the suite that are legal. */
  runs: ReadRun[];
  ownWords?: OwnWords;
  /** How many answers too many it always gives, or below 0 too few, and whether at the start. */
  surplus: number;
  surplusFirst: boolean;
  /** The most items that it is given at once. */
  mostItems: number;
}

export interface ReadRun extends TestRun, Output {
  items: unknown[];
}

/** The run's test must have items. */
export function readRun(
  { reference, ownWords }: Pick<Form, "reference" | "ownWords">,
  run: TestRun,
): ReadRun {
  const items = run.test.items!();
  return { ...run, ...takeApart(reference.answers, items, run.got, ownWords), items };
}

export function formOf(tester: Tester, reference: Reference, suiteRuns: TestRun[]): Form {
  const legal = suiteRuns.filter(({ test }) => test.items);
  const learnt = learnWords(reference.answers, legal.flatMap((run) => samplesIn(reference, run)));
  // Learning alone would read a program that always names the loser as a right one.
  const ownWords = learnt &&
    ((line: string) => learnt(line) && (reference.answers.plainly?.(line) ?? learnt(line)));
  const runs = legal.map((run) => readRun({ reference, ownWords }, run));
  const ended = runs.filter(({ ending }) => !ending);
  const isSteady = ended.length > 1 &&
    ended.every(({ surplus, answers }) => surplus === ended[0].surplus && answers.length > 0);
  // A program may be too slow, or have too little room, for the largest inputs alone.
  const managed = Math.max(...ended.map(({ items }) => items.length));
  const form = {
    tester,
    reference,
    runs,
    ownWords,
    surplus: isSteady ? ended[0].surplus : 0,
    surplusFirst: false,
    mostItems: Math.min(
      reference.format.size.most,
      ended.length < runs.length && managed >= 100 ? managed : MOST_ITEMS,
    ),
  };
  if (form.surplus === 0) return form;
  return best([form, { ...form, surplusFirst: true }], (each) => agreement(each, ended))!;
}

function samplesIn({ answers }: Reference, { test, got, verdict }: TestRun): Sample[] {
  if (verdict === "AC" || !answers.choices) return [];
  const ours = filledLines(test.expected), theirs = filledLines(got);
  // One line more may be a last prompt.
  if (![0, 1].includes(theirs.length - ours.length)) return [];
  return ours.map((answer, i) => ({ right: answers.meaning(answer), line: theirs[i].trim() }));
}

export function gistOf({ reference, ownWords }: Form, answer?: string): string | undefined {
  if (answer === undefined) return undefined;
  return reference.answers.finder([])(answer) === undefined && ownWords
    ? ownWords(answer)
    : reference.answers.meaning(answer);
}

/** Whether it always ends badly, even where it has given all its answers, as one that reads past the end does. */
export function alwaysEndsBadly({ runs }: Form): boolean {
  return runs.every(({ ending }) => ending) && shortest(runs)!.surplus >= 0 &&
    (runs.length === 1 || new Set(runs.map(({ answers }) => answers[0])).size > 1);
}

/** Each answer in the place of its item. There are none if some were added or lost on the way. */
export function aligned(
  form: Form,
  { answers, surplus, ending, items }: ReadRun,
): (string | undefined)[] {
  if (ending ? surplus < 0 : surplus !== form.surplus) return [];
  const shift = form.surplusFirst ? form.surplus : 0;
  return items.map((_, i) => answers[i + shift]);
}

/** The share of the answers whose meaning is right. */
export function agreement(form: Form, runs: ReadRun[]): number {
  const right = runs.flatMap((run) => {
    const theirs = aligned(form, run);
    return filledLines(run.test.expected).map((ours, i) =>
      gistOf(form, ours) === gistOf(form, theirs[i])
    );
  });
  return howMany(right, Boolean) / right.length;
}

/** A tester in the other dialect, if the program does far better there. */
export async function otherDialect(asked: Form): Promise<Tester | undefined> {
  const { exam, program } = asked.tester, random = seededRandom(2);
  if (!exam.dialect || asked.runs.length === 0 || agreement(asked, asked.runs) > 0.8) return;

  async function agreementOf(tester: Tester): Promise<number> {
    const reference = tester.exam.reference!;
    const runs = [];
    for (const size of [50, 100]) runs.push(await tester.on([...reference.generate(random, size)]));
    const form = formOf(tester, reference, runs);
    return agreement(form, form.runs);
  }
  const other = await exam.dialect.other();
  const there = await agreementOf(new Tester({ ...exam, reference: other.reference }, program));
  if (there < 0.6 || there < await agreementOf(asked.tester) + 0.2) return;
  return new Tester(examOf(other, exam.milliseconds), program);
}
