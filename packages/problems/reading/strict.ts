// What the validators of all the problems ask of a line.

import { quote } from "@naipe/language/text";
import type { InputError } from "./input_error.ts";
import { badWord, type Line } from "./line.ts";

const NAMES: Record<string, string> = {
  "\ufeff": "a byte-order mark",
  "\t": "a tab",
  "\xa0": "a no-break space",
  ",": "a comma",
};

/** The first character that matches `forbidden`, as a violation that says what was `expected`. */
export function strayCharacter(
  line: Line,
  forbidden: RegExp,
  expected: string,
): InputError | undefined {
  const match = forbidden.exec(line.text);
  if (!match) return undefined;
  const { 0: text, index } = match;
  return badWord(
    line,
    { text, index },
    `found ${NAMES[text] ?? quote(text)}: expected ${expected}`,
  );
}

export const NOT_PLAIN = /[^\x20-\x7e]|,/u;
export const PLAIN = "plain ASCII words with spaces between them";
