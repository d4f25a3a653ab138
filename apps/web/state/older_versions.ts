// What versions 1 and 2 of the page left in a browser.

import { exampleIn, type Examples, isChangedExample } from "./examples.ts";
import type { Patch, Slot, State } from "./fields.ts";

type Older = State & Partial<Record<"source" | "input" | "replaced", string>>;

/** For each text that is not where it belongs now: its key, and its slot. */
export function misplaced(state: Older, examples: Examples): { from: string; to: Slot }[] {
  const { problem, "source-language": language } = state;
  const moves: { from: string; to: Slot }[] = [];
  // Version 1 kept one program, and both kept one input.
  if (state.source) moves.push({ from: "source", to: `program:${problem}:${language}` });
  if (state.input !== undefined) moves.push({ from: "input", to: `input:${problem}` });
  // Version 2 took whatever was typed over an example for that example.
  for (const [key, text] of Object.entries(state)) {
    const [kind, itsProblem, itsLanguage] = key.split(":");
    if (kind !== "example" || !itsProblem || !text) continue;
    if (isChangedExample(text, exampleIn(examples, itsProblem, itsLanguage))) continue;
    moves.push({ from: key, to: `program:${itsProblem}:${itsLanguage}` });
  }
  return moves;
}

/** Version 2 kept only what the last link or file had replaced, with the choices of that time. */
export function lastReplaced({ replaced, problem }: Older): Patch {
  const { input, ...rest } = JSON.parse(replaced || "{}");
  return { ...rest, [`input:${rest.problem ?? problem}`]: input };
}
