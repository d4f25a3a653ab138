// What the validators of all the problems ask of a line.

import type { Fact } from "@naipe/language/facts";
import { InputError } from "./input_error.ts";
import { badWord, type Line } from "./line.ts";
import type { LineReader } from "./line_reader.ts";
import { inputFacts } from "./phrases/mod.ts";

/** The first character that matches `forbidden`, as a violation that says what was `expected`. */
export function strayCharacter(
  line: Line,
  forbidden: RegExp,
  expected: Fact,
): InputError | undefined {
  const match = forbidden.exec(line.text);
  if (!match) return undefined;
  const { 0: text, index } = match;
  return badWord(
    line,
    { text, index },
    inputFacts.stray(inputFacts.character(text), expected),
  );
}

export function notPlain(line: Line): InputError | undefined {
  return strayCharacter(line, /[^\x20-\x7e]|[,;"]/u, inputFacts.plainWords());
}

export function emptyInput({ source }: LineReader, item: Fact): InputError {
  return new InputError({ file: source.name, line: 1, column: 1 }, inputFacts.empty(item));
}

export function* strictLines(input: LineReader): Generator<Line> {
  input.verbatim = true;
  // To copy a line reads its text, so one that is too long ends the validation here.
  for (const line of input.lines()) yield { ...line };
}
