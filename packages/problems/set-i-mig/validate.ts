import { grouped } from "@naipe/language/text";
import { InputError } from "../reading/input_error.ts";
import { errorAt, words } from "../reading/line.ts";
import type { LineReader } from "../reading/line_reader.ts";
import { strayCharacter } from "../reading/strict.ts";

export const LONGEST_GAME = 10_000;

/** The statement speaks of words, not lines, so any ASCII white space may separate games. */
export function* violations(input: LineReader): Generator<InputError> {
  let games = 0;
  for (const line of input.lines()) {
    const stray = strayCharacter(line, /[^1-7SCR \t]/u, "1 to 7, S, C or R");
    if (stray) yield stray;
    for (const { text, index } of words(line, /\S+/g)) {
      games++;
      if (text.length <= LONGEST_GAME) continue;
      yield errorAt(
        line,
        index,
        `the game has ${grouped(text.length)} cards: the statement allows ${grouped(LONGEST_GAME)}`,
      );
    }
  }
  if (games === 0) {
    yield new InputError(
      { file: input.source.name, line: 1, column: 1 },
      "the input is empty: expected a game",
    );
  }
}
