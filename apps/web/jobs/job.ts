import type { ProblemOptions } from "@naipe/exercise/problem";
import { type Language, say, type Words } from "@naipe/language/facts";
import type { CardRow, Step } from "@naipe/language/steps";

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

/** A step of an explanation: a sentence, cards, or cards with a note each. */
export interface Drawing {
  text?: Text;
  rows: (Omit<CardRow, "note"> & { note?: Text })[];
}

export async function drawing(step: Step): Promise<Drawing> {
  const rows = await Promise.all(
    (step.rows ?? []).map(async (row) => ({
      ...row,
      note: row.note && await inEveryLanguage(row.note),
    })),
  );
  return { rows, text: rows.length > 0 ? undefined : await inEveryLanguage(step) };
}

export interface Choice {
  problem: string;
  options: ProblemOptions;
}
