import { displayCard, parseCards } from "@naipe/cards";
import { type Fact, laidOut } from "@naipe/language/facts";
import { table } from "@naipe/language/text";
import type { BestHand } from "@naipe/poker-rules";
import { pokerFacts } from "./phrases/mod.ts";

/** A row for each hand: its name, its cards in the order that counts, and what they make. */
export function handRows(names: string[], hands: BestHand[]): Fact {
  const shown = ({ cards }: BestHand): string =>
    parseCards(cards.join(" ")).map(displayCard).join(" ");
  return laidOut(table, hands.map((hand, i) => [names[i], shown(hand), pokerFacts.hand(hand)]));
}
