// A program that needs a run for each case cannot be given the thousands that a suite has.

import { seededRandom } from "@naipe/cards";
import type { Catalogue, Model } from "../exercise/catalogue.ts";
import type { Exam } from "../exercise/exam.ts";
import { shuffled } from "../exercise/lists.ts";
import { type Case, inputText } from "../exercise/reference.ts";
import { remembered } from "../exercise/remembered.ts";
import { type Suite, testOf } from "../exercise/suite.ts";

/** Random cases make up this number, so that a small suite is kept whole. */
const LEAST_CASES = 300;
/** Enough to learn a program's words for it, though an answer is rare. */
const OF_EACH_ANSWER = 80;

/** A test for each case that the marks need, that exposes a slip, or that has a trait and an answer. */
export const fewCases: (suite: Suite, exam: Exam) => Suite = remembered((suite, exam) => {
  const reference = exam.reference!;
  const inputOf = (given: Case): string => inputText(reference.format, given);
  const testBy = new Map(
    suite.tests.flatMap((test) => test.items!().map((item) => [[item] as Case, test] as const)),
  );
  const distinct = new Map(testBy.keys().map((given) => [inputOf(given), given]));
  const all = shuffled([...distinct.values()], seededRandom(1));

  const marked = exam.groups!.flatMap(({ sets }) => sets[0]);
  const chosen = new Set(
    marked.flatMap((given) => [distinct.get(inputOf(given))]).filter((each) => !!each),
  );
  const { choices } = reference.answers;
  const rightOf = remembered(exam.catalogue!.model([]).meaning);
  for (const isWanted of wantsOf(exam.catalogue!, rightOf, choices)) {
    const given = chosen.values().find(isWanted) ?? all.find(isWanted);
    if (given) chosen.add(given);
  }
  for (const choice of choices ?? []) {
    const some = all.values().filter((given) => rightOf(given) === choice).take(OF_EACH_ANSWER);
    for (const given of some) chosen.add(given);
  }
  for (const given of all) if (chosen.size < LEAST_CASES) chosen.add(given);

  const tests = Array.from(chosen, (given) => {
    const { name, isSecret } = testBy.get(given)!;
    return { ...testOf(reference, name, given), isSecret };
  });
  return { tests, parts: suite.parts };
});

/** What some case must satisfy. Each pairing of categories is a trait, and is wanted with each winner. */
function wantsOf(
  catalogue: Catalogue,
  rightOf: Model["meaning"],
  choices?: string[],
): ((given: Case) => boolean)[] {
  const exposing = catalogue.slips.filter(({ wording }) => !wording).map((slip) => {
    const model = catalogue.model([slip]);
    const isAbout = slip.isAbout ?? (() => true);
    return (given: Case) =>
      isAbout(given) && (model.meaning(given) ?? rightOf(given)) !== rightOf(given);
  });
  const having = catalogue.traits.flatMap(({ holds }) =>
    choices?.map((choice) => (given: Case) => rightOf(given) === choice && holds(given)) ?? holds
  );
  return [...exposing, ...having];
}
