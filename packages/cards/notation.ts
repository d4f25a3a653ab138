import { type Card, card, JOKER, type Rank, rankOf, suitOf } from "./french.ts";
import { UnknownCardError } from "./unknown_card_error.ts";

const RANK_LETTERS = "23456789TJQKA";
const SUIT_LETTERS = "cdhs";
const SUIT_SYMBOLS = "♣♦♥♠";
const SUIT_SPELLINGS = `${SUIT_LETTERS}CDHS${SUIT_SYMBOLS}♧♢♡♤`;

const RANK = "10|[2-9TJQKA]";
// Phones follow a suit symbol with an invisible selector of its style.
const SUIT = `[${SUIT_SPELLINGS}][\ufe0e\ufe0f]?`;
const ONE_CARD = new RegExp(`^(${RANK})(${SUIT})$`, "i");
const RANK_AND_ONE_MORE = new RegExp(`^(?:${RANK}).?$`, "i");
const CARD_AND_MORE = new RegExp(`^(?:${RANK})${SUIT}`, "i");
const CARDS_OR_REST = new RegExp(`joker|(?:${RANK})${SUIT}|(?:10|[^\\s,[\\]])[^\\s,[\\]]?`, "gi");

/** The spellings met so far. There are a few thousand at most. */
const known = new Map<string, Card>();

/**
 * Reads one card: a rank (`2` to `10` or `T`, `J`, `Q`, `K`, `A`) and a suit (`C`, `D`, `H`, `S`
 * or its symbol), in either letter case. It never guesses.
 *
 * ```ts
 * import { parseCard, UnknownCardError } from "@naipe/cards";
 * import { assertEquals, assertThrows } from "@std/assert";
 *
 * assertEquals(parseCard("10s"), parseCard("T♠"));
 * assertThrows(() => parseCard("Xx"), UnknownCardError);
 * ```
 */
export function parseCard(text: string): Card {
  if (!known.has(text)) known.set(text, readCard(text));
  return known.get(text)!;
}

function readCard(text: string): Card {
  const match = ONE_CARD.exec(text);
  if (!match) throw new UnknownCardError(text, expectedOf(text));
  const rank = match[1] === "10" ? 10 : RANK_LETTERS.indexOf(match[1].toUpperCase()) + 2;
  return card(rank, SUIT_SPELLINGS.indexOf(match[2][0]) % 4);
}

function expectedOf(text: string): string {
  if (CARD_AND_MORE.test(text)) return "expected nothing after the suit";
  if (RANK_AND_ONE_MORE.test(text)) return "the suit must be C, D, H or S";
  return "expected a rank (2 to 10, T, J, Q, K or A) and a suit (C, D, H or S)";
}

/** Reads cards with spaces, commas, square brackets or nothing between them. A joker is written `Joker`. */
export function parseCards(text: string): Card[] {
  const one = known.get(text);
  if (one !== undefined) return [one];
  return (text.match(CARDS_OR_REST) ?? [])
    .map((word) => word.toLowerCase() === "joker" ? JOKER : parseCard(word));
}

const formatted: string[] = new Array(JOKER);

/** A card as poker players type it: `Ah`, `Ts`, `Joker`. */
export function formatCard(card: Card): string {
  if (card === JOKER) return "Joker";
  return formatted[card] ??= RANK_LETTERS[rankOf(card) - 2] + SUIT_LETTERS[suitOf(card)];
}

/** A card as it is printed: `A♥`, `10♠`, `Joker`. */
export function displayCard(card: Card): string {
  if (card === JOKER) return "Joker";
  return RANK_LETTERS[rankOf(card) - 2].replace("T", "10") + SUIT_SYMBOLS[suitOf(card)];
}

/** `2` to `10`, `Jack`, `Queen`, `King` or `Ace`. */
export function rankName(rank: Rank): string {
  return ["Jack", "Queen", "King", "Ace"][rank - 11] ?? String(rank);
}
