import { type Card, formatCard, parseCard, UnknownCardError } from "@naipe/cards";
import { badWord, type Line, type Word } from "../../streaming/line.ts";

export function scanCard(line: Line, word: Word): Card {
  try {
    return parseCard(word.text);
  } catch (error) {
    throw error instanceof UnknownCardError ? badWord(line, word, error.message) : error;
  }
}

/** Cards as a statement writes them: in capitals, with its own spelling of the ten. */
export function statementCards(cards: readonly Card[], ten: "T" | "10"): string {
  return cards.map(formatCard).join(" ").toUpperCase().replaceAll("T", ten);
}
