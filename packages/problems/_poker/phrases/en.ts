import type { UnknownCardError } from "@naipe/cards";
import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { BestHand, CardCountError, RepeatedCardError, Showdown } from "@naipe/poker-rules";

const { all, counted, number, percent } = ENGLISH;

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
  plays: (cards: string) => `plays ${cards}`,
  without: (cards: string) => `not ${cards}`,
  winners: (hands: number[]) =>
    hands.length === 1 ? `Hand ${hands[0]} wins` : `Hands ${all(hands.map(String))} split the pot`,
  oddsHeading: (column: number) => ["Hand", "Wins", "Ties", "Share"][column],
  share: (share: number) => percent(share, 2),
  exact: (boards: number) => `Exact, over ${counted(boards, "board")}.`,
  sampled: (boards: number, margin: number) =>
    `Sampled from ${counted(boards, "board")}: each figure is within ${
      number(100 * margin, 2)
    } points, with 95% confidence.`,
  board: "Board",
  dead: "Dead",
};

export type Phrases = typeof phrases;
