import type { Rank } from "@naipe/cards";
import { quote } from "@naipe/language/text";

export const phrases = {
  belowDeck: (card: string, lowest: Rank) =>
    `${quote(card)} is not in this exercise's deck, whose lowest rank is ${lowest}`,
  listedTwice: (category: string) => `${quote(category)} is listed twice`,
  notListed: (category: string) =>
    `${
      quote(category)
    } is missing: only "five of a kind" and "straight flush" may be left out, and with the latter also "straight" and "flush"`,
  neverCounts: (category: string, other: string) =>
    `no hand would count as ${quote(category)}, since it also fits ${
      quote(other)
    }, which comes later: list them from the weakest`,
};

export type Phrases = typeof phrases;
