import { filledLines } from "@naipe/language/text";
import type { Answers, Case } from "../exercise/reference.ts";
import { remembered } from "../exercise/remembered.ts";
import type { Test } from "../exercise/suite.ts";
import type { TestRun } from "../verdict/test_run.ts";
import type { Answer, Said } from "./answer.ts";

/** How to read one program's output. It is learnt from that program's runs. */
export interface Reader {
  /** The run's test must have items. */
  read(run: TestRun): Output;
  /** How many answers too many it always gives, or below 0 too few. */
  surplus: number;
  isSurplusFirst: boolean;
}

/** What a program printed, taken apart. */
export interface Output {
  answers: Said[];
  /** Lines without an answer, and what shares a line with one. */
  otherLines: string[];
  otherText: string[];
  /** How many more answers it has than it should. */
  surplus: number;
  /** The answers were found only by moving the line ends. */
  isRelined?: boolean;
}

/** The answers in a run, to the `cases` that make up its test. */
export function answersIn(
  reading: Answers,
  reader: Reader,
  run: TestRun,
  cases: Case[] = casesIn(reading, run),
): Answer[] {
  const right = rightAnswersTo(run.test, reading);
  const { nameOf } = reading;
  const expected = nameOf ? ordersOf(cases, nameOf, right) : right;
  const actual = nameOf ? ordersOf(cases, nameOf, reader.read(run).answers) : aligned(reader, run);
  return cases.map((each, i) => ({ case: each, expected: expected[i]!, actual: actual[i], run }));
}

/** A whole class is given the same tests, so each is read once. */
const rightAnswersTo = remembered(({ expected }: Test, reading: Answers): Said[] =>
  filledLines(expected).map((text) => ({ text, meaning: reading.meaning(text) }))
);

/** Each item of a test, or where the output puts them in order, each two that should be neighbours. */
function casesIn({ nameOf }: Answers, { test }: TestRun): Case[] {
  const items = test.items!();
  if (!nameOf) return items.map((item) => [item]);
  const places = new Map(items.map((item, place) => [nameOf(item), place]));
  const order = filledLines(test.expected).map((name) => places.get(name)!);
  return order.slice(1).map((place, i) => [
    items[Math.min(order[i], place)],
    items[Math.max(order[i], place)],
  ]);
}

/** For each case, its names in the order in which they are printed. */
function ordersOf(
  cases: Case[],
  nameOf: (item: unknown) => string,
  printed: Said[],
): (Said | undefined)[] {
  const places = new Map(printed.map(({ text }, place) => [text, place]));
  return cases.map((items) => {
    const names = items.map(nameOf);
    if (!names.every((name) => places.has(name))) return undefined;
    const text = names.sort((a, b) => places.get(a)! - places.get(b)!).join("\n");
    return { text, meaning: text };
  });
}

/** Each answer in the place of its item. There are none if some were added or lost on the way. */
function aligned(reader: Reader, run: TestRun): (Said | undefined)[] {
  const { answers, surplus } = reader.read(run);
  const isInStep = run.ending ? surplus >= 0 : surplus === reader.surplus;
  if (!isInStep) return [];
  const shift = reader.isSurplusFirst ? reader.surplus : 0;
  return Array.from({ length: answers.length - surplus }, (_, i) => answers[i + shift]);
}
