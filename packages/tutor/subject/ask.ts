// The one way in which marks and slips reach a program: cases go in, and answers come out.

import { filledLines } from "@naipe/language/text";
import { times } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";
import { type Test, testOf } from "../exercise/suite.ts";
import { isCostly } from "../verdict/program.ts";
import { aligned, type Form, gistOf, type ReadRun, readRun } from "./form.ts";

/** A program is asked no more once so many runs have timed out, or it has used so many time limits. */
const MOST_TIME_OUTS = 6, MOST_TIME_LIMITS = 60;

export interface Answered {
  case: Case;
  /** The right answer, and the program's if it gave one. */
  expected: string;
  got?: string;
  /** Their meanings. */
  right: string;
  said?: string;
  /** Absent if the program was asked no more. */
  run?: ReadRun;
}

/** The cases go in as few runs as they can. To keep one from the others, ask it alone. */
export type Ask = (cases: Case[]) => Promise<Answered[]>;

export function asker(form: Form): Ask {
  const { tester, reference } = form;
  let timeOuts = 0, milliseconds = 0;

  async function runOn(test: Test): Promise<ReadRun | undefined> {
    if (timeOuts === MOST_TIME_OUTS) return undefined;
    if (milliseconds > MOST_TIME_LIMITS * tester.exam.milliseconds) return undefined;
    const run = await tester.run(test);
    milliseconds += run.milliseconds;
    if (isCostly(run)) timeOuts++;
    return readRun(form, run);
  }

  return async (cases) => {
    const answers = new Map<Case, Answered>();
    for (const batch of batchesOf(form, [...new Set(cases)])) {
      // A program that always loses its first or last case is given one to lose.
      const spare = reference.answers.nameOf ? [] : times(-form.surplus, () => [...batch[0]]);
      const sent = form.surplusFirst ? [...spare, ...batch] : [...batch, ...spare];
      const test = testOf(reference, "fresh", sent.flat());
      for (const each of answersIn(form, sent, test, await runOn(test))) {
        answers.set(each.case, each);
      }
    }
    return cases.map((each) => answers.get(each)!);
  };
}

/** The answers to the cases that make up a test. */
export function answersIn(form: Form, cases: Case[], test: Test, run?: ReadRun): Answered[] {
  const { nameOf } = form.reference.answers;
  function byCase(lines: (string | undefined)[]): (string | undefined)[] {
    if (!nameOf) return lines;
    const places = new Map(lines.map((name, place) => [name, place]));
    return cases.map((items) => items.map(nameOf)).map((names) =>
      names.every((name) => places.has(name))
        ? names.sort((a, b) => places.get(a)! - places.get(b)!).join("\n")
        : undefined
    );
  }
  const ours = byCase(filledLines(test.expected));
  const theirs = byCase(!run ? [] : nameOf ? run.answers : aligned(form, run));
  return cases.map((each, i) => ({
    case: each,
    expected: ours[i]!,
    got: theirs[i],
    right: gistOf(form, ours[i])!,
    said: gistOf(form, theirs[i]),
    run,
  }));
}

/** No batch is too large, or has a name twice. */
function batchesOf({ reference, mostItems }: Form, cases: Case[]): Case[][] {
  const batches: { cases: Case[]; names: Set<unknown> }[] = [];
  for (const items of cases) {
    const names = items.map((item) => reference.answers.nameOf?.(item) ?? Symbol());
    let batch = batches.find((each) =>
      each.names.size + names.length <= mostItems && !names.some((name) => each.names.has(name))
    );
    if (!batch) batches.push(batch = { cases: [], names: new Set() });
    batch.cases.push(items);
    for (const name of names) batch.names.add(name);
  }
  return batches.map(({ cases }) => cases);
}
