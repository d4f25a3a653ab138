/**
 * All of the library but its shuffles and their generator, for programs that must start fast.
 *
 * @module
 */
export { ACE, card, deck, JOKER, rankOf, suitOf } from "./french.ts";
export type { Card, Rank, Suit } from "./french.ts";
export { displayCard, formatCard, parseCard, parseCards, rankName } from "./notation.ts";
export { formatSpanishCards, parseSpanishCards, SPANISH_CARDS } from "./spanish.ts";
export type { SpanishCard } from "./spanish.ts";
export { UnknownCardError } from "./unknown_card_error.ts";
