// Takes what a program printed apart, into answers and the rest.

import { filledLines } from "@naipe/language/text";
import type { Answers } from "../exercise/reference.ts";

export interface Output {
  answers: string[];
  /** Lines without an answer, and what shares a line with one. */
  otherLines: string[];
  otherText: string[];
  /** How many more answers it has than it should. */
  surplus: number;
  /** The answers were found only by moving the line ends. */
  relined?: boolean;
}

/** The meaning of a line in a program's own words. */
export type OwnWords = (line: string) => string | undefined;

export function takeApart(
  reading: Answers,
  items: unknown[],
  text: string,
  ownWords?: OwnWords,
): Output {
  const known = reading.finder(items);
  const find = (line: string): string | undefined => known(line) ?? (ownWords?.(line) && line);
  function parts(text: string): Output {
    const found = byLines(find, items.length, text);
    // A name that is printed twice does not make up for one that is left out.
    const different = reading.nameOf ? new Set(found.answers).size : Infinity;
    const count = different < items.length ? different : found.answers.length;
    return { ...found, surplus: count - items.length };
  }
  const asPrinted = parts(text);
  if (asPrinted.surplus >= 0) return asPrinted;
  const relined = parts(reading.relined(text));
  return relined.surplus === 0
    ? { answers: relined.answers, otherLines: [], otherText: [], surplus: 0, relined: true }
    : asPrinted;
}

function byLines(
  find: (line: string) => string | undefined,
  wanted: number,
  text: string,
): Omit<Output, "surplus"> {
  const lines = filledLines(text).map((line) => ({
    line: line.trim(),
    answer: find(line.slice(-500).trim()),
  }));
  // A line of debugging may mention an answer, so it is taken for one only if answers are lacking.
  const whole = lines.filter(({ line, answer }) => line === answer);
  const any = lines.filter(({ answer }) => answer);
  // Debugging would come with every case, so text before the first answer alone is a prompt.
  const promptedOnce = wanted > 1 && any.length === whole.length + 1 && any[0] !== whole[0];
  const taken = new Set(whole.length >= wanted && !promptedOnce ? whole : any);
  const otherText = Array.from(taken, ({ line, answer }) => line.replace(answer!, "").trim())
    .filter(Boolean);
  const prompts = new Set(otherText);
  const others = lines.filter((each) => !taken.has(each) && !prompts.has(each.line));
  return {
    answers: Array.from(taken, ({ answer }) => answer!),
    otherLines: others.map(({ line }) => line),
    otherText,
  };
}
