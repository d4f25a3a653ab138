import type { Fact } from "@naipe/language/facts";
import { InputError } from "./input_error.ts";
import { inputFacts } from "./phrases/mod.ts";

export interface Line {
  file: string;
  number: number;
  /** Without its line end. Bytes that are not UTF-8 are U+FFFD. For a line that is too long, it throws. */
  text: string;
}

/** A piece of a line, and the index at which it starts. */
export interface Word {
  text: string;
  index: number;
}

/** The matches of a global `pattern`. JavaScript's `\s` covers no-break spaces and the BOM. */
export function* words(line: Line, pattern: RegExp): Generator<Word> {
  for (const match of line.text.matchAll(pattern)) yield { text: match[0], index: match.index };
}

export function errorAt(line: Line, index: number, cause: Fact): InputError {
  const column = index + (index > 0 && line.text.startsWith("\ufeff") ? 0 : 1);
  return new InputError({ file: line.file, line: line.number, column }, cause);
}

/** A word that cannot be read: for `cause`, unless its bytes were not text to begin with. */
export function badWord(line: Line, word: Word, cause: Fact): InputError {
  return encodingError(line, word) ?? errorAt(line, word.index, cause);
}

export function encodingError(line: Line, word: Word): InputError | undefined {
  const offset = word.text.search(/[\0\ufffd]/);
  if (offset < 0) return undefined;
  return errorAt(line, word.index + offset, inputFacts.notUtf8());
}

/** Lines that end in CR alone would all be read as one. */
export function refuseLoneCr(line: Line): void {
  const index = line.text.trimEnd().indexOf("\r");
  if (index < 0) return;
  throw encodingError(line, { text: line.text, index: 0 }) ??
    errorAt(line, index, inputFacts.loneCr());
}

/** The value of `read`, or the `InputError` that it throws. */
export function orInputError<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
