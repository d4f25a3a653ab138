import { type Language, LANGUAGES, say, type Words } from "@naipe/language/facts";
import type { Step } from "@naipe/language/steps";
import { exerciseOf } from "@naipe/lessons";
import { loadProblem } from "@naipe/solvers";
import type { Choice, Problem } from "@naipe/solvers/contract/problem";
import { type Exam, examOf } from "@naipe/tutor/exercise/exam";
import type { Assessment } from "@naipe/tutor/report/assessment";
import { type Drawing, drawingOf } from "@naipe/tutor/report/drawing";
import { type Report, reportOf } from "@naipe/tutor/report/report";

export interface Progress {
  stage: "download" | "compile" | "judge" | "search" | "work";
  /** From 0 to 1, where it is known. */
  share?: number;
  /** Those of an input, so far. */
  errors?: LineError[];
}

export interface LineError {
  line: number;
  fault: Text;
  /** What comes before the fault on its line, the faulty word, and what follows. */
  around: string[];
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

export async function reportsOf(exam: Exam, result: Assessment): Promise<Reports> {
  const [en, es, ca] = await Promise.all(LANGUAGES.map((each) => reportOf(exam, "", result, each)));
  return { en, es, ca };
}

/** `poker-hands` has two variants, one for each dialect. `house` is the exercise of a teacher's file. */
export type Variant = "poker-race" | "poker-hands" | "poker-hands-uva" | "set-i-mig" | "house";

export interface Chosen {
  variant: Variant;
  /** The text of that file. */
  house: string;
}

export async function problemOf({ variant, house }: Chosen): Promise<Problem & { choice: Choice }> {
  const choice: Choice = variant === "house"
    ? await (await import("@naipe/solvers/exercise_file")).readExerciseFile("rules.yml", house)
    : variant === "poker-hands-uva"
    ? { name: "poker-hands", options: { dialect: "uva" } }
    : { name: variant, options: {} };
  return { ...await loadProblem(choice.name, choice.options, choice), choice };
}

export async function examFor(chosen: Chosen, milliseconds: number): Promise<Exam> {
  return examOf(await exerciseOf((await problemOf(chosen)).choice), milliseconds);
}
