import type { UnknownCardError } from "@naipe/cards";
import { quote } from "@naipe/language/text";
import type { BestHand, CardCountError, RepeatedCardError, Showdown } from "@naipe/poker-rules";

export const phrases = {
  hand: (hand: BestHand) => hand.description,
  reason: (showdown: Showdown) => showdown.reason,
  unreadableCard: (error: UnknownCardError) => error.message,
  cardNotInDeck: (error: UnknownCardError) => error.message,
  repeatedCard: (error: RepeatedCardError) => error.message,
  cardCount: (error: CardCountError) => error.message,
  controlInName: (name: string) => `cannot read name ${quote(name)}: it holds a control character`,
  miswritten: (text: string, proper: string) =>
    `the statement writes ${quote(text)} as ${quote(proper)}`,
};

export type Phrases = typeof phrases;
