import { type Card, formatCard } from "@naipe/cards/core";

/** The two ASCII bytes of a card, in each mix of cases, as little-endian numbers. */
export function spellingsOf(card: Card): number[] {
  const [rank, suit] = [...formatCard(card)].map((letter) =>
    [letter.toLowerCase(), letter.toUpperCase()].map((each) => each.charCodeAt(0))
  );
  return rank.flatMap((low) => suit.map((high) => low | high << 8));
}
