// The page has one state, made of texts. The browser's storage and the address are views of it.

import { type Language, LANGUAGES } from "@naipe/language/facts";
import { RULE_SETS } from "@naipe/table/table";
import type { Variant } from "../jobs/job.ts";
import type { SourceLanguage } from "../site/assets.ts";
import { gameOf } from "../site/games.ts";

export const SCREENS = ["check", "explain", "table"] as const;
export const SOURCE_LANGUAGES = { cpp: "C++", c: "C", python: "Python", javascript: "JavaScript" };
export const MOST_HANDS = 9;

interface Choices {
  "screen": typeof SCREENS[number];
  "language": Language;
  "problem": Variant;
  "source-language": SourceLanguage;
  /** The language of the example that is shown in place of the user's program. */
  "example": SourceLanguage | "";
  "rules": string;
}

/**
 * A text, and what it is for: a problem and a language, a problem, or a game. An `example` is one
 * that the user has changed, and a `replaced` is another slot's former text, as JSON.
 */
export type Slot = `${"program" | "example" | "trial" | "input" | "table" | "replaced"}:${string}`;

/** All the rest was typed, or came from a file or a link. A slot that is absent has its sample. */
export interface State extends Choices {
  /** A teacher's exercise file. */
  house?: string;
  [slot: Slot]: string | undefined;
}

export type Patch = Partial<State>;

const CHOICES: Record<keyof Choices, readonly string[]> = {
  "screen": SCREENS,
  "language": LANGUAGES,
  "problem": ["poker-race", "poker-hands", "poker-hands-uva", "set-i-mig", "house"],
  "source-language": Object.keys(SOURCE_LANGUAGES),
  "example": ["", ...Object.keys(SOURCE_LANGUAGES)],
  "rules": Object.keys(RULE_SETS),
};

export const isChoice = (key: string): boolean => Object.hasOwn(CHOICES, key);

/** Without the fields that the page could not show. */
export function possible(fields: Record<string, string | null | undefined>): Patch {
  const isPossible = ([key, value]: [string, unknown]): boolean =>
    typeof value === "string" && (!isChoice(key) || CHOICES[key as keyof Choices].includes(value));
  return Object.fromEntries(Object.entries(fields).filter(isPossible)) as Patch;
}

export function programSlot({ problem, example, "source-language": language }: State): Slot {
  return example ? `example:${problem}:${example}` : `program:${problem}:${language}`;
}

export function tableOf(state: State): string {
  return state[`table:${state.rules}`] ?? gameOf(state.rules).example;
}

/** The choices that put a text on the screen. */
export function choicesShowing(key: string): Patch {
  const [kind, name, language] = key.split(":");
  const choices: Record<string, Record<string, string>> = {
    program: { screen: "check", problem: name, "source-language": language, example: "" },
    example: { screen: "check", problem: name, example: language },
    trial: { screen: "check", problem: name },
    input: { screen: "explain", problem: name },
    table: { screen: "table", rules: name },
    house: { problem: "house" },
  };
  return possible(choices[kind] ?? {});
}
