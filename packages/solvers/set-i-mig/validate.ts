import type { InputError } from "@naipe/streaming/input_error";
import { errorAt, words } from "@naipe/streaming/line";
import type { LineReader } from "@naipe/streaming/line_reader";
import { emptyInput, strayCharacter, strictLines } from "@naipe/streaming/strict";
import { gameFacts } from "./phrases/mod.ts";

export const LONGEST_GAME = 10_000;

/** The statement speaks of words, not lines, so any ASCII white space may separate games. */
export function* violations(input: LineReader): Generator<InputError> {
  let games = 0;
  for (const line of strictLines(input)) {
    const stray = strayCharacter(line, /[^1-7SCR \t]/u, gameFacts.cardLetters());
    if (stray) yield stray;
    for (const { text, index } of words(line, /\S+/g)) {
      games++;
      if (text.length <= LONGEST_GAME) continue;
      yield errorAt(
        line,
        index,
        gameFacts.longGame(text.length, LONGEST_GAME),
      );
    }
  }
  if (games === 0) yield emptyInput(input, gameFacts.aGame());
}
