import {
  type Card,
  formatCard,
  parseCard,
  type Rank,
  rankOf,
  UnknownCardError,
} from "@naipe/cards/core";
import { badWord, type Line, type Word } from "@naipe/streaming/line";
import { inputFacts } from "@naipe/streaming/phrases/mod";
import { pokerFacts } from "@naipe/table/phrases/mod";
import { deckFacts } from "./phrases/mod.ts";

export function scanCard(line: Line, word: Word, lowestRank: Rank): Card {
  try {
    const card = parseCard(word.text);
    if (rankOf(card) >= lowestRank) return card;
    throw badWord(line, word, deckFacts.belowDeck(word.text, lowestRank));
  } catch (error) {
    throw error instanceof UnknownCardError
      ? badWord(line, word, pokerFacts.unreadableCard(error))
      : error;
  }
}

/** Cards as a statement writes them: in capitals, with its own spelling of the ten. */
export function statementCards(cards: readonly Card[], ten: "T" | "10"): string {
  return cards.map(formatCard).join(" ").toUpperCase().replaceAll("T", ten);
}

/** Names are echoed in the answers, so they may hold nothing that a terminal would obey. */
export function scanName(line: Line, word: Word): string {
  // Most runs need never build the Unicode classes.
  if (/^[ -~]*$/.test(word.text)) return word.text;
  if (!/[\p{Cc}\p{Bidi_Control}\ufffd]/u.test(word.text)) return word.text;
  throw badWord(line, word, inputFacts.controlInName(word.text));
}
