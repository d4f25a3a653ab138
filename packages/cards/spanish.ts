import { UnknownCardError } from "./unknown_card_error.ts";

/** A Spanish card, suit aside, by its printed number: 1 to 7, sota 10, cavall 11, rei 12. */
export type SpanishCard = number;

/** The ten ranks of the 40-card Spanish deck. */
export const SPANISH_CARDS: readonly SpanishCard[] = [1, 2, 3, 4, 5, 6, 7, 10, 11, 12];

const LETTERS = "1234567SCR";
const SPELLINGS = LETTERS + LETTERS.toLowerCase();

/**
 * Reads a word with one character for each card: `1` to `7`, `S`, `C` or `R`, in either case.
 *
 * ```ts
 * import { parseSpanishCards } from "@naipe/cards";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(parseSpanishCards("7Sr"), [7, 10, 12]);
 * ```
 */
export function parseSpanishCards(word: string): SpanishCard[] {
  const cards: SpanishCard[] = [];
  for (const letter of word) {
    const index = SPELLINGS.indexOf(letter);
    if (index < 0) throw new UnknownCardError(letter, "expected 1 to 7, S, C or R");
    cards.push(SPANISH_CARDS[index % LETTERS.length]);
  }
  return cards;
}

/** The word that {@linkcode parseSpanishCards} reads as these cards. */
export function formatSpanishCards(cards: readonly SpanishCard[]): string {
  return cards.map((card) => LETTERS[SPANISH_CARDS.indexOf(card)]).join("");
}
