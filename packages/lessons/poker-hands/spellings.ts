import { type Card, rankName, rankOf, suitOf } from "@naipe/cards";
import { statementCards } from "@naipe/solvers/_poker/read";
import { type Duel, PLAYERS } from "@naipe/solvers/poker-hands/read";
import type { CardSpelling, Spelling } from "@naipe/tutor/exercise/spelling";

const NUMBERS = "Two Three Four Five Six Seven Eight Nine Ten".split(" ");
const SUITS: Record<string, string> = { C: "Club", D: "Diamond", H: "Heart", S: "Spade" };

function spelled(card: Card, ten: "T" | "10", isSuitFirst: boolean): CardSpelling {
  const text = statementCards([card], ten), rank = text.slice(0, -1), suit = text.slice(-1);
  const value = rankOf(card), rankWord = NUMBERS[value - 2] ?? rankName(value);
  return {
    text: isSuitFirst ? suit + rank : text,
    rank,
    suit,
    value,
    rankWord,
    suitWord: SUITS[suit],
    suitPlace: suitOf(card),
  };
}

export function spellings({ hands }: Duel): Spelling[] {
  return ([["T", false], ["10", false], ["T", true]] as const).map(([ten, isSuitFirst]) => {
    const sides = hands.map((hand, i) => {
      const cards = hand.map((card) => spelled(card, ten, isSuitFirst));
      return { name: PLAYERS[i], hand: cards.map(({ text }) => text).join(" "), cards };
    });
    return { line: sides.map(({ name, hand }) => `${name}: ${hand}`).join("  "), sides };
  });
}
