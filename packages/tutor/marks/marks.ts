// Marks come from groups of tests, and from nothing else.

import { seededRandom } from "@naipe/cards";
import { type Fact, joined } from "@naipe/language/facts";
import { casesOf } from "../exercise/exercise.ts";
import { howMany, sample } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";
import { ALL_OR_NOTHING, partsHolding } from "../exercise/suite.ts";
import { type Answered, type Ask, asker } from "../subject/ask.ts";
import type { Form } from "../subject/form.ts";
import { asDemanded } from "../verdict/comparison.ts";
import { judgeFacts } from "../verdict/phrases/mod.ts";
import type { Exam, TestRun } from "../verdict/tester.ts";

export interface Mark {
  id: string;
  rule: Fact;
  weight: number;
  /** Of its cases or tests. */
  passed: number;
  tried: number;
}

export interface Marking {
  marks: Mark[];
  /** What had to be guessed to give them. */
  doubts: Fact[];
}

type Count = Pick<Mark, "passed" | "tried">;

const LONE_CASES = 5;
/** After so many cases that are wrong alone too, and none that is not, the others are believed. */
const ENOUGH_IN_VAIN = 10;
const UNTRIED = { passed: 0, tried: 0 };

export const isEarned = ({ passed, tried }: Count): boolean => tried > 0 && passed === tried;

/** From 0 to 100. It is rounded down, so that only every mark gives 100. */
export function creditOf(marks: Mark[]): number {
  const weightOf = (some: Mark[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  // Weights in tenths do not add up exactly.
  return Math.floor(100 * weightOf(marks.filter(isEarned)) / (weightOf(marks) || 1) + 1e-9);
}

export function isMarkedByTests({ groups, suite }: Exam): boolean {
  return !groups && suite.parts === ALL_OR_NOTHING;
}

/** All the marks of an exam, with the counts of those that were tried. `runs` are those of its suite. */
export function marksOf(exam: Exam, runs: TestRun[], counts: Record<string, Count> = {}): Mark[] {
  const { tests, parts } = exam.suite, runsOn = Map.groupBy(runs, ({ test }) => test);
  const ofTests = tests.map((test) => {
    const own = runsOn.get(test) ?? [];
    const passed = Number(own.length > 0 && own.every(({ verdict }) => verdict === "AC"));
    return { id: test.name, rule: judgeFacts.test(test.name), weight: 1, passed, tried: 1 };
  });
  if (isMarkedByTests(exam)) return ofTests;
  if (!exam.groups) {
    return parts.map((part) => {
      const own = ofTests.filter((_, i) => partsHolding(tests[i], parts).includes(part));
      const id = part.part || part.prefix;
      return {
        id,
        rule: judgeFacts.part(id),
        weight: part.points,
        passed: howMany(own, isEarned),
        tried: own.length,
      };
    });
  }
  const suite = { passed: howMany(ofTests, isEarned), tried: runs.length && ofTests.length };
  return [
    ...exam.groups,
    { id: "form", rule: exam.reference!.answers.rule, weight: 1 },
    { id: "long-inputs", rule: judgeFacts.longInputsRule(), weight: 1 },
    { id: "suite", rule: judgeFacts.suiteRule(), weight: 1 },
  ].map(({ id, rule, weight }) => ({
    id,
    rule,
    weight: exam.weights?.[id] ?? weight,
    ...{ ...counts, suite }[id] ?? UNTRIED,
  }));
}

/** Runs the groups in the program's own form, so that a fault of form costs only its own mark. */
export async function mark(asked: Exam, runs: TestRun[], form: Form): Promise<Marking> {
  const { groups = [] } = form.tester.exam, { distortions } = form.reference.answers;
  const first = asked.oneAtATime ? groups.flatMap(({ sets }) => sets[0]) : casesOf(groups);
  const ask = asker(form), together = await ask(first);
  if (await printsOneThing(form, ask, together)) return { marks: marksOf(asked, runs), doubts: [] };
  const asPrinted = ({ said, right }: Answered): boolean => said === right;
  const isRight =
    distortions.map((distort) => ({ said, right }: Answered) => said === distort(right))
      .find((fits) =>
        howMany(together, fits) > 2 * howMany(together, asPrinted) + together.length / 4
      ) ?? asPrinted;
  const countOf = (answers: Answered[]): Count => ({
    passed: Math.max(howMany(answers, isRight), howMany(answers, asPrinted)),
    tried: answers.length,
  });

  let neededAlone = false, inVain = 0;
  /** One case may have spoilt the others, so a set that fails is asked again, fewer at a time. */
  async function answersTo(set: Case[]): Promise<Answered[]> {
    let answers = together.filter((each) => set.includes(each.case));
    if (howMany(answers, ({ said }) => said !== undefined) < set.length) answers = await ask(set);
    if (isEarned(countOf(answers)) || answers[0].run?.ending?.kind === "time") return answers;
    if (inVain >= ENOUGH_IN_VAIN) return answers;
    const alone = [];
    // The likeliest to be wrong alone go first: the one at which the output stops, and then the wrong ones.
    const stop = answers[answers[0].run?.answers.length ?? 0];
    const hope = (each: Answered): number => isRight(each) ? 2 : Number(each !== stop);
    for (const each of answers.toSorted((a, b) => hope(a) - hope(b))) {
      alone.push(...await ask([each.case]));
      if (!isRight(alone.at(-1)!)) {
        inVain++;
        return answers;
      }
      inVain = -Infinity;
    }
    neededAlone = true;
    return alone;
  }

  const counts: Record<string, Count> = {}, proven: Answered[][] = [];
  for (const { id, sets } of groups) {
    const wrongTogether = (set: Case[]): number =>
      howMany(together, (each) => !isRight(each) && set.includes(each.case));
    for (const set of sets.toSorted((a, b) => wrongTogether(a) - wrongTogether(b))) {
      const answers = await answersTo(set);
      counts[id] ??= countOf(answers);
      if (!isEarned(countOf(answers))) continue;
      counts[id] = countOf(answers);
      proven.push(answers);
      break;
    }
  }

  const isOwnDialect = form.tester.exam !== asked;
  // Only answers that are known to be right can show the form. One group may have been luck.
  if (proven.length > 1) {
    const isWhole = together.every(isRight) && together[0].run!.verdict === "AC";
    const again = isWhole ? together : await ask(proven.flat().map((each) => each.case));
    const stayRight = howMany(again, (each) => isRight(each) || asPrinted(each));
    counts["long-inputs"] = { passed: stayRight, tried: again.length };
    // A reason that is free may be false for the logic's sake, and so may the order of a whole race.
    const isFixed = ({ expected }: Answered): boolean =>
      asDemanded(`${expected}\n`, `${expected} x\n`, asked.checker).match === "different";
    const fixed = proven.flat().filter(proven.flat().some(isFixed) ? isFixed : Boolean)
      .map((each) => each.case);
    const isAlone = stayRight < again.length || form.reference.answers.nameOf;
    const shown = isWhole ? together : await ask(isAlone ? fixed.slice(0, 1) : fixed);
    const inForm = howMany(shown, ({ run }) => run?.verdict === "AC" && !isOwnDialect);
    counts.form = { passed: inForm, tried: shown.length };
  }
  const { surplus = 0, otherLines = [], ending } = together[0].run ?? {};
  const isUnread = !ending && surplus < 0 && otherLines.length === -surplus &&
    /\w/.test(otherLines[0]);
  const doubts = [
    ...isOwnDialect ? [judgeFacts.readInDialect(form.tester.exam.dialect!.name)] : [],
    ...form.ownWords ? [guessedWords(form, together)] : [],
    ...isUnread ? [judgeFacts.unreadLines(otherLines[0])] : [],
    ...isRight === asPrinted ? [] : [judgeFacts.readDistorted()],
    ...neededAlone ? [judgeFacts.askedAlone()] : [],
  ];
  return { marks: marksOf(asked, runs, counts), doubts: proven.length > 0 ? doubts : [] };
}

/** A program that always names the loser is read the wrong way round, which only a person can see. */
function guessedWords({ reference }: Form, answers: Answered[]): Fact {
  const { finder, choices } = reference.answers, isKnown = finder([]);
  const example = answers.find(({ got, said }) => said === choices![0] && !isKnown(got!));
  return joined`${judgeFacts.readOwnWords()}${
    example ? joined` ${judgeFacts.tookFor(example.got!, example.said!)}` : ""
  }`;
}

/** Whether it prints the same whatever it is asked. Then the groups need no runs of their own. */
async function printsOneThing({ runs }: Form, ask: Ask, together: Answered[]): Promise<boolean> {
  const printed = together[0].run?.got;
  if (runs.some(({ got }) => got !== printed)) return false;
  for (const each of sample(together, LONE_CASES, seededRandom(1))) {
    if ((await ask([each.case]))[0].run?.got !== printed) return false;
  }
  return true;
}
