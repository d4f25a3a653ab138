import type { Rank } from "@naipe/cards";
import { ENGLISH } from "@naipe/language/grammar";

const { any } = ENGLISH;

export const phrases = {
  namesLoser: "The program names the loser as the winner, or it takes White's hand first",
  firstIsBlack: "the first five cards are Black's, and the better hand wins",
  tieRule: `equal hands get the answer "Tie."`,
  sidesRule: "if the players swap hands, the winner must swap too",
  namesTopCard: "The program gives the winner's highest card as the reason for high card",
  highCardRule: "the reason names the first card that differs, which need not be the highest",
  namesPairFirst: "The program names a full house's pair before its three of a kind",
  fullHouseRule: `three nines and two sevens read "9 over 7"`,
  miscalls: (category: string, name: string) =>
    `In its reason, the program says ${name} where the winner has ${category}`,
  formRule: (brief: boolean) =>
    `each answer is a line such as ${
      brief ? '"Black wins."' : '"Black wins. - with high card: Ace"'
    } or "Tie."`,
  givesTies: (player: string, categories: string[]) =>
    `The program gives the win to ${player} when it finds the hands equal${
      categories.length > 0 ? ` and they have ${any(categories)}` : ""
    }`,
  alwaysFavours: (player: string) => `always gives the win to ${player}`,
  favoursAfterPair: (player: string) =>
    `When both hands have two pairs and their higher pairs are equal, the program always gives the win to ${player}`,
  dependsOnSides:
    "The program judges the same two hands differently when Black and White swap them",
  givesNoReason: "The program names the winner, but gives no reason",
  usesLetters: "In its reasons, the program writes ranks as letters, such as A or T",
  reasonRule:
    "a win by high card or with a full house must give its reason, as in the statement's example",
  spellingRule: (lowest: Rank) => `ranks are written ${lowest} to 10, Jack, Queen, King and Ace`,
  task:
    "Two players, Black and White, each hold a poker hand of five cards. All ten cards come from one deck. Say who has the better hand.",
  input: (bare: boolean, lowest: Rank) =>
    `Each line is a duel, up to the end of the input. It has ${
      bare
        ? "Black's five cards and then White's"
        : "`Black:` and five cards, and then `White:` and five cards"
    }, with spaces between them. A card is a rank and a suit. The rank is a digit from ${lowest} to 9, \`T\` for 10, \`J\`, \`Q\`, \`K\` or \`A\`. The suit is \`C\`, \`D\`, \`H\` or \`S\`.`,
  output:
    "For each duel, print a line with `Black wins.` or `White wins.`, or with `Tie.` if the hands are equal.",
  reasons:
    "After the winner, give the reason. A win with high card reads `White wins. - with high card: Ace`, and names the winner's highest card that decides. A win with a full house reads `Black wins. - with full house: 9 over 7`, and names the three of a kind first. There, a rank is written as its number, or as `Jack`, `Queen`, `King` or `Ace`. For any other category you may word the reason as you like, but it must not name a wrong category.",
  credit: `This exercise is based on "Poker Hands", from the Coding Dojo.`,
};

export type Phrases = typeof phrases;
