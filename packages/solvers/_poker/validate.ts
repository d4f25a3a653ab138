import { parseCard } from "@naipe/cards";
import type { InputError } from "@naipe/streaming/input_error";
import { errorAt, type Line, type Word } from "@naipe/streaming/line";
import { inputFacts } from "@naipe/streaming/phrases/mod";
import { statementCards } from "./read.ts";

/** The first of these readable cards that the statement would write in another way. */
export function miswrittenCard(line: Line, cards: Word[], ten: "T" | "10"): InputError | undefined {
  for (const { text, index } of cards) {
    const proper = statementCards([parseCard(text)], ten);
    if (text !== proper) {
      return errorAt(line, index, inputFacts.miswritten(text, proper));
    }
  }
  return undefined;
}
