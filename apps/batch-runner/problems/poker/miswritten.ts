import { parseCard } from "@naipe/cards";
import type { InputError } from "../../errors.ts";
import { errorAt, type Line, type Word } from "../../streaming/line.ts";
import { quote } from "../../text.ts";
import { statementCards } from "./scan_card.ts";

/** The first of these readable cards that the statement would write in another way. */
export function miswrittenCard(line: Line, cards: Word[], ten: "T" | "10"): InputError | undefined {
  for (const { text, index } of cards) {
    const proper = statementCards([parseCard(text)], ten);
    if (text !== proper) {
      return errorAt(line, index, `the statement writes ${quote(text)} as ${quote(proper)}`);
    }
  }
  return undefined;
}
