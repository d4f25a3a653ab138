import { displayCard, parseCards } from "@naipe/cards/core";
import { laidOut } from "@naipe/language/facts";
import type { Step } from "@naipe/language/steps";
import { table } from "@naipe/language/text";
import type { BestHand, Showdown } from "@naipe/poker-rules";
import { pokerFacts } from "./phrases/mod.ts";

/** A row for each hand: its name, its cards in the order that counts, and what they make. */
export function handRows(
  names: string[],
  { hands, winners, decision }: Showdown,
  isLow = false,
): Step {
  const rows = hands.map((hand, i) => {
    const position = decision?.position, won = winners.includes(i);
    // Against a lower category, the cards that make the winner's decide.
    const marked = !decision || !won && (position === undefined || i !== decision.runnerUp)
      ? []
      : position === undefined
      ? madePlaces(hand)
      : [position];
    return {
      name: names[i],
      cards: parseCards(hand.cards.join(" ")).map(displayCard),
      marked,
      note: pokerFacts.hand(hand, isLow),
    };
  });
  return {
    ...laidOut(table, rows.map(({ name, cards, note }) => [name, cards.join(" "), note])),
    rows,
  };
}

function madePlaces({ category, ranks }: BestHand): number[] {
  const repeated = [...ranks.keys()].filter((i) =>
    ranks.indexOf(ranks[i]) !== ranks.lastIndexOf(ranks[i])
  );
  return category === "high card"
    ? [0]
    : category === "flush" || repeated.length === 0
    ? [...ranks.keys()]
    : repeated;
}
