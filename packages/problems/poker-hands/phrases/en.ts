import { type Rank, rankName } from "@naipe/cards";
import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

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
  noWheel: "A-2-3-4-5 is not a straight here: the ace is only high.",
  labelsOnUva: "expected ten bare cards, as on UVa",
  namesLoser: "The program names the loser as the winner",
  firstIsBlack: "the first five cards are Black's, and the better hand wins",
  givesTies: (player: string) => `The program gives ties to ${player}`,
  tieRule: `equal hands get the answer "Tie."`,
  favoursOnTies: "names a winner by its side although they are equal",
  changesWithSides: "judges them differently when Black and White swap hands",
  treatsSidesDifferently: (categories: string[]) =>
    `The program judges ${
      categories[0] ?? "a hand"
    } differently when Black holds it than when White does`,
  sidesRule: "if the players swap hands, the winner must swap too",
  insteadOf: (theirs: string, ours: string) => `${quote(theirs)} in place of ${quote(ours)}`,
  wordsResult: (example: string) => `The program words the result in its own way: ${example}`,
  addsReason: (example: string) => `The program adds a reason that is not asked for: ${example}`,
  resultRule: `the result is "Black wins.", "White wins." or "Tie."`,
  givesNoReason: "The program names the winner and gives no reason, as --brief would ask",
  wordsReason: (example: string) => `The program words the reason in its own way: ${example}`,
  reasonRule: "a win by high card or with a full house says so, as in the statement's example",
  spellsRanks: (example: string) => `The program spells ranks in its own way: ${example}`,
  spellingRule: "ranks read 2 to 10, Jack, Queen, King and Ace",
  namesOtherRank: (example: string) => `The program names the wrong rank in its reason: ${example}`,
  namesTopCard: "The program gives the winner's highest card as the reason for high card",
  highCardRule: "the reason names the first card that differs, which need not be the highest",
  namesPairFirst: "The program names a full house's pair before its three of a kind",
  fullHouseRule: `three fours and two twos read "4 over 2"`,
  miscalls: (category: string, name: string) =>
    `In its reason, the program says ${name} where the winner has ${category}`,
};

export type Phrases = typeof phrases;
