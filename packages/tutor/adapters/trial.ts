// The cases on which each guess at a form is tried, and how what comes back is read.

import { seededRandom } from "@naipe/cards";
import { filledLines } from "@naipe/language/text";
import { textReader } from "@naipe/streaming/solve";
import { casesOf } from "../exercise/exercise.ts";
import { best, howMany, interleaved } from "../exercise/lists.ts";
import type { Reference, Spelling } from "../exercise/reference.ts";
import { type Test, testOf } from "../exercise/suite.ts";
import { agreement, formOf } from "../subject/form.ts";
import { learnWords } from "../subject/own_words.ts";
import type { Limits, Program, Run } from "../verdict/program.ts";
import { type Exam, Tester } from "../verdict/tester.ts";

const CASES = 80, OF_EACH_BASIC = 6, OF_EACH_ANSWER = 8;
/** Which line of what a case gives may hold its answer. */
const LINES = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, 6, 7, 8, 9, 10, 11];

export interface Trial {
  exam: Exam;
  reference: Reference;
  test: Test;
  items: unknown[];
  /** The meaning of each right answer. */
  rights: (string | undefined)[];
  /** A few items, the easiest first, whose answers differ. */
  easy: unknown[];
  /** Chance gets less than this share right. */
  least: number;
  limits: Limits;
}

/** The exam must have a reference. */
export function trialOf(exam: Exam): Trial {
  const reference = exam.reference!, { meaning, choices } = reference.answers;
  function byAnswer(items: unknown[]): Map<string | undefined, unknown[]> {
    const meanings = filledLines(testOf(reference, "form", items).expected).map(meaning);
    return Map.groupBy(items, (_, i) => meanings[i]);
  }
  // The heaviest groups test what nearly any attempt gets right, and each set has several answers.
  const groups = exam.groups ?? [], most = Math.max(...groups.map(({ weight }) => weight));
  const basics = groups.filter(({ weight }) => weight === most).flatMap(({ sets }) =>
    sets[0].slice(0, OF_EACH_BASIC).flat()
  );
  const drawn = [...reference.generate(seededRandom(7), CASES)];
  const items = !choices ? drawn : [
    // A constant must not do well on the first few.
    ...interleaved([...byAnswer(drawn).values(), basics]),
    // A word is learnt from several uses, and ties are rare.
    ...byAnswer(casesOf(groups).flat()).values().flatMap((some) => some.slice(0, OF_EACH_ANSWER)),
  ];
  const test = testOf(reference, "form", items), rights = filledLines(test.expected).map(meaning);
  const easy = [...basics.slice(0, 2), ...drawn.slice(0, 4)];
  return {
    exam,
    reference,
    test,
    items,
    rights,
    easy,
    least: choices ? 0.65 : 0.3,
    limits: { milliseconds: exam.milliseconds, outputBytes: 1 << 18 },
  };
}

/** The share of the trial that a program gets right, given all of it at once. */
export async function agreementOf(
  { exam, reference, test, items }: Trial,
  program: Program,
): Promise<number> {
  const tester = new Tester(exam, program),
    form = formOf(tester, reference, [await tester.run(test)]);
  if (!reference.answers.nameOf) return agreement(form, form.runs);
  // One runner out of place moves all the others, so an order is judged by its neighbours.
  const right = filledLines(test.expected), [{ answers }] = form.runs;
  return howMany(
    answers.slice(1).map((name, i) => right.indexOf(answers[i]) < right.indexOf(name)),
    Boolean,
  ) /
    (items.length - 1);
}

export interface Reading {
  /** The meaning in what a program gave for one case. */
  read(text: string): string | undefined;
  /** The line in which that is looked for. */
  line(text: string): string;
  agreement: number;
}

/** `texts` are what the first cases of the trial gave. */
export function readingOf({ reference: { answers }, rights }: Trial, texts: string[]): Reading {
  const isKnown = answers.finder([]), all = texts.map(filledLines);
  const at = (place: number) => (lines: string[]): string => lines.at(place)?.trim() ?? "";
  const signed = (line: string): string => Number(line) ? `${Math.sign(Number(line))}` : line;
  const longest = Math.max(...all.map(({ length }) => length));
  const pickers: ((lines: string[]) => string)[] = [
    (lines) => lines.findLast(isKnown) ?? "",
    ...LINES.filter((place) => place < longest && -place <= longest).flatMap((place) => [
      at(place),
      ...all.some((lines) => Number(at(place)(lines)))
        ? [(lines: string[]) => signed(at(place)(lines))]
        : [],
    ]),
    (lines) => lines.join(" "),
  ];
  const readings = pickers.map((pick): Reading => {
    const samples = all.map((lines, i) => ({ right: rights[i], line: pick(lines) }));
    const ownWords = learnWords(answers, samples);
    function gistIn(line: string): string | undefined {
      const known = isKnown(line);
      return known === undefined ? ownWords?.(line) : answers.meaning(known);
    }
    return {
      read: (text) => gistIn(pick(filledLines(text))),
      line: (text) => pick(filledLines(text)),
      agreement: howMany(samples, ({ line, right }) => gistIn(line) === right) / texts.length,
    };
  });
  // A line that held the answer throughout the trial may look new in a rarer case.
  const chosen = best(readings, ({ agreement }) => agreement)!;
  const asGood = readings.filter(({ agreement }) => agreement === chosen.agreement);
  return { ...chosen, read: (text) => asGood.values().map(({ read }) => read(text)).find(Boolean) };
}

/** A program may give the winning hand for an answer, which then has to read alike in every case. */
export function withSidesNamed(text: string, { sides }: Spelling): string {
  const sideOf = new Map(
    sides.flatMap(({ cards }, i) => cards.map((card) => [card.text, `<${i}>`])),
  );
  return text.replace(/\b\w{2,3}\b/g, (word) => sideOf.get(word) ?? word);
}

/** What some items gave, up to one that ended its run badly. */
export interface Given extends Omit<Run, "stdout"> {
  texts: string[];
}

/** A program that prints the meaning of what each item gives. */
export function translated(
  { reference }: Trial,
  { read, line }: Reading,
  give: (items: unknown[], limits: Limits) => Promise<Given>,
): Program {
  return async (input, limits) => {
    const { texts, ...run } = await give(reference.format.read(textReader(input)), limits);
    return {
      ...run,
      stdout: texts.map((text) => `${read(text) ?? (line(text) || "?")}\n`).join(""),
    };
  };
}
