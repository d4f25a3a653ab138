/**
 * French and Spanish playing cards as small integers: notations, decks and seeded shuffles.
 *
 * ```ts
 * import { formatCard, parseCards, rankOf } from "@naipe/cards";
 * import { assertEquals } from "@std/assert";
 *
 * const cards = parseCards("AhKh, 10♠");
 * assertEquals(cards.map(rankOf), [14, 13, 10]);
 * assertEquals(cards.map(formatCard), ["Ah", "Kh", "Ts"]);
 * ```
 *
 * @module
 */
export { ACE, card, deck, JOKER, rankOf, suitOf } from "./french.ts";
export type { Card, Rank, Suit } from "./french.ts";
export { displayCard, formatCard, parseCard, parseCards, rankName } from "./notation.ts";
export { formatSpanishCards, parseSpanishCards, SPANISH_CARDS } from "./spanish.ts";
export type { SpanishCard } from "./spanish.ts";
export { deal, pick, seededRandom, shuffledShoe } from "./shoe.ts";
export type { Random, Shoe } from "./shoe.ts";
export { UnknownCardError } from "./unknown_card_error.ts";
