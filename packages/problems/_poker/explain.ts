import { displayCard, parseCards } from "@naipe/cards";
import type { BestHand } from "@naipe/poker-rules";

/** The cells of an explanation's row: the cards in the order that counts, and what they make. */
export function describeHand(hand: BestHand): string[] {
  return [parseCards(hand.cards.join(" ")).map(displayCard).join(" "), hand.description];
}
