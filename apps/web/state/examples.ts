// An example never becomes the user's program, nor their program an example.

import { filledLines } from "@naipe/language/text";
import type { Assets } from "../site/assets.ts";

export type Examples = Assets["examples"];

/** The one in C serves for C++ too. */
export function exampleIn(
  examples: Examples,
  problem: string,
  language: string,
): string | undefined {
  if (language === "javascript") return undefined;
  return examples[problem]?.[language === "python" ? "python" : "c"];
}

/** Whether most of a text's lines are still the example's. */
export function isChangedExample(text: string, example: string | undefined): boolean {
  if (example === undefined) return false;
  const known = new Set(filledLines(example));
  const lines = filledLines(text);
  return lines.filter((line) => known.has(line)).length >= lines.length / 2;
}
