import { type Rank, rankName } from "@naipe/cards";
import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import { wheel } from "../../_poker/phrases/wheel.ts";

const { counted } = ENGLISH;

export const phrases = {
  duels: (count: number) => counted(count, "duel"),
  aDuel: "a duel",
  thirdHand: "expected two hands, but a third starts here",
  notTenCards: (text: string, count: number) =>
    `expected 10 cards, but ${quote(text)} has ${count}`,
  onlyLabel: (label: string) => `${quote(label)} is the only label: expected two, or none`,
  noName: `expected a name before ":"`,
  notFiveCards: (name: string, count: number) =>
    `${quote(name)} has ${counted(count, "card")}: expected 5`,
  sameLabels: (name: string) =>
    `both hands are labelled ${quote(name)}: expected two different names`,
  fiveOfOneRank: (rank: Rank) =>
    `five cards of one rank (${rankName(rank)}) have no category in poker-hands`,
  repeats: (count: number, line: number) =>
    `a card is repeated in ${
      counted(count, "duel")
    }, first on line ${line}; one deck cannot deal that, but the hands are ranked as they stand`,
  blank: "the line is blank: expected a duel",
  unlikeFirst: (labelled: boolean) =>
    `expected ${labelled ? "labels" : "no labels"}, as in the first duel`,
  wrongLabel: (proper: string, text: string) =>
    `expected the label ${quote(proper)}, not ${quote(text)}`,
  repeated: (card: string) => `${quote(card)} is repeated: a duel is dealt from one deck`,
  wins: (name: string, reason: string) => `${name} wins: ${reason}.`,
  tie: (reason: string) => `Tie: ${reason}.`,
  noWheel: (lowest: Rank) => `${wheel(lowest)} is not a straight here: the ace is only high.`,
  labelsOnUva: "expected ten bare cards, as on UVa",
};

export type Phrases = typeof phrases;
