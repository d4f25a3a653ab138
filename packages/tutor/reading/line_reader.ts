// Reads an output that has a line for each answer, and perhaps prompts and debugging among them.

import { filledLines } from "@naipe/language/text";
import { best } from "../exercise/lists.ts";
import type { Answers } from "../exercise/reference.ts";
import { remembered } from "../exercise/remembered.ts";
import { fails, type TestRun } from "../verdict/test_run.ts";
import { agreementOf, type Said } from "./answer.ts";
import { learnWords, type OwnWords, type Sample } from "./own_words.ts";
import { answersIn, type Output, type Reader } from "./reader.ts";

/** Of a longer line only the end is searched, since a flood may be one line of a megabyte. */
const LONGEST_LINE = 500;

export function lineReader(reading: Answers, runs: TestRun[]): Reader {
  const ownWords = learnWords(
    reading,
    runs.filter(fails).flatMap((run) => samplesIn(reading, run)),
  );
  // One case cannot show whether text comes once or with every case, but several can.
  const several = runs.find(({ test, ending }) => !ending && test.items!().length > 1);
  const promptsOnce = !!several &&
    takeApart(reading, several, { ownWords, promptsOnce: true }).otherText.length === 1;
  const read = remembered((run: TestRun) => takeApart(reading, run, { ownWords, promptsOnce }));
  const ended = runs.filter(({ ending }) => !ending);
  const surplus = steadySurplus(ended.map(read));
  const atEnd = { read, surplus, isSurplusFirst: false };
  if (surplus === 0) return atEnd;
  return best(
    [atEnd, { ...atEnd, isSurplusFirst: true }],
    (reader) => agreementOf(reading, ended.flatMap((run) => answersIn(reading, reader, run))),
  )!;
}

function steadySurplus(outputs: Output[]): number {
  const isSteady = outputs.length > 1 &&
    outputs.every(({ surplus, answers }) => surplus === outputs[0].surplus && answers.length > 0);
  return isSteady ? outputs[0].surplus : 0;
}

function samplesIn(reading: Answers, { test, got }: TestRun): Sample[] {
  if (!reading.choices) return [];
  const ours = filledLines(test.expected);
  const theirs = filledLines(got);
  // One line more may be a last prompt.
  if (![0, 1].includes(theirs.length - ours.length)) return [];
  return ours.map((answer, i) => ({ right: reading.meaning(answer)!, line: theirs[i].trim() }));
}

function takeApart(
  reading: Answers,
  { test, got: text }: TestRun,
  { ownWords, promptsOnce }: { ownWords?: OwnWords; promptsOnce: boolean },
): Output {
  const items = test.items!();
  const findKnown = reading.finder(items);
  function find(line: string): Said | undefined {
    const known = findKnown(line);
    if (known !== undefined) return { text: known, meaning: reading.meaning(known) };
    const meaning = ownWords?.(line);
    return meaning === undefined ? undefined : { text: line, meaning, isLearnt: true };
  }
  function outputOf(text: string): Output {
    const found = byLines(find, items.length, text, promptsOnce || items.length > 1);
    // A name that is printed twice does not make up for one that is left out.
    const different = new Set(found.answers.map(({ text }) => text)).size;
    const count = reading.nameOf && different < items.length ? different : found.answers.length;
    return { ...found, surplus: count - items.length };
  }

  const asPrinted = outputOf(text);
  if (asPrinted.surplus >= 0) return asPrinted;
  const { answers, surplus } = outputOf(reading.relined(text));
  if (surplus !== 0) return asPrinted;
  return { answers, otherLines: [], otherText: [], surplus, isRelined: true };
}

function byLines(
  find: (line: string) => Said | undefined,
  wanted: number,
  text: string,
  mayPromptOnce: boolean,
): Omit<Output, "surplus"> {
  const lines = filledLines(text).map((line) => ({
    line: line.trim(),
    answer: find(line.slice(-LONGEST_LINE).trim()),
  }));
  const withAnswer = lines.filter(({ answer }) => answer);
  const onlyAnswer = withAnswer.filter(({ line, answer }) => line === answer!.text);
  // Debugging would come with every case, so text before the first answer alone is a prompt.
  const isPromptedOnce = mayPromptOnce && withAnswer.length === onlyAnswer.length + 1 &&
    withAnswer[0] !== onlyAnswer[0];
  // A line of debugging may mention an answer, so it is taken for one only if answers are lacking.
  const taken = new Set(onlyAnswer.length >= wanted && !isPromptedOnce ? onlyAnswer : withAnswer);
  const otherText = Array.from(taken, ({ line, answer }) => line.replace(answer!.text, "").trim())
    .filter(Boolean);
  const prompts = new Set(otherText);
  const others = lines.filter((each) => !taken.has(each) && !prompts.has(each.line));
  return {
    answers: Array.from(taken, ({ answer }) => answer!),
    otherLines: others.map(({ line }) => line),
    otherText,
  };
}
