import type { ProblemOptions } from "@naipe/exercise/problem";
import type { Exam } from "@naipe/judge/tester";
import { type Language, LANGUAGES, say, type Words } from "@naipe/language/facts";
import type { Step } from "@naipe/language/steps";
import { type Drawing, drawingOf } from "@naipe/report/drawing";
import { type Report, reportOf } from "@naipe/report/report";
import type { Result } from "@naipe/report/result";

export interface Progress {
  stage: "download" | "compile" | "judge" | "work";
  /** From 0 to 1, where it is known. */
  share?: number;
}

export interface Context {
  /** The address of the site's folder. */
  root: string;
  report(progress: Progress): void;
}

/** A text in every language, so that the switch needs no second run. */
export type Text = Record<Language, string>;

export async function inEveryLanguage(words: Words): Promise<Text> {
  return { en: await say(words, "en"), es: await say(words, "es"), ca: await say(words, "ca") };
}

export function drawing(step: Step): Promise<Drawing<Text>> {
  return drawingOf(step, inEveryLanguage);
}

export type Reports = Record<Language, Report>;

export async function reportsOf(exam: Exam, result: Result): Promise<Reports> {
  const [en, es, ca] = await Promise.all(LANGUAGES.map((each) => reportOf(exam, "", result, each)));
  return { en, es, ca };
}

export interface Choice {
  problem: string;
  options: ProblemOptions;
}
