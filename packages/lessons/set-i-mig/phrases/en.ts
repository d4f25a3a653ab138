import type { SpanishCard } from "@naipe/cards";
import { ENGLISH } from "@naipe/language/grammar";
import type { HalfPoints, Player } from "@naipe/set-i-mig";
import type { Aim } from "@naipe/solvers/set-i-mig/phrases/aim";
import { points, spaced } from "@naipe/solvers/set-i-mig/phrases/points";

const { all, any, counted, number } = ENGLISH;

const NAMES = { anna: "Anna", ivet: "Ivet" };

const CREDITED = { ...NAMES, nobody: "nobody", both: "both players" };

const ENDINGS = {
  "annaOver": "Anna goes over",
  "ivetOver": "Ivet goes over",
  "tie": "both stand on the same total",
  "higher": "both stand, on different totals",
  "cut": "the cards run out in the middle of a round",
  "annaCut": "the cards run out in Anna's turn",
  "ivetCut": "the cards run out in Ivet's turn",
};

const AIMS = {
  least: "the least that Anna can hold",
  guess: "Ivet's guess at Anna's total",
  seen: "Anna's total",
};

export const phrases = {
  ending: (ending: keyof typeof ENDINGS) => ENDINGS[ending],
  credits: (ending: string, credit: keyof typeof CREDITED) =>
    `When ${ending}, the program gives the round to ${CREDITED[credit]}`,
  swapsScores: "The program prints Ivet's score before Anna's",
  lowerWins: "The program gives the round to the lower total",
  hidesLast: "The program hides Anna's last card from Ivet, and not her first",
  worth: (cards: SpanishCard[], worth: HalfPoints) =>
    `The program counts ${all(spaced(cards).split(" "))} as ${points(worth)}`,
  firstRoundOnly: "The program plays only the first round of a game",
  skipsCard: "The program skips a card between one round and the next",
  startsAt: (anna: number, ivet: number) =>
    `The program starts each game with the score at ${anna} ${ivet}`,
  higherRule: "if both stand, the higher total wins",
  unfinishedRule: "a round in which the cards run out does not count",
  lengthRule: (cards: number) => `a game may have ${counted(cards, "card")}`,
  standsOn: (player: Player, total: HalfPoints, right: HalfPoints) =>
    `The program makes ${NAMES[player]} ${
      total > right ? "draw another card" : "stop drawing"
    } when she has ${points(total > right ? total - 1 : total)}`,
  noMinimum: (minimum: HalfPoints, aim: Aim) =>
    `The program lets Ivet stand below ${points(minimum)}, once she has ${AIMS[aim]}`,
  needsEither: (minimum: HalfPoints, aim: Aim) =>
    `The program lets Ivet stand when she has ${points(minimum)} or ${
      AIMS[aim]
    }, but she needs both`,
  passesBoth: (minimum: HalfPoints, aim: Aim) =>
    `The program makes Ivet draw until she has more than ${points(minimum)} and more than ${
      AIMS[aim]
    }, but to equal them is enough`,
  seesHidden:
    "The program makes Ivet draw up to Anna's real total, as if she saw Anna's first card",
  aimsPastTotal:
    "The program makes Ivet draw until she has more than Anna's real total, as if she saw Anna's first card",
  ignoresAnna: (minimum: HalfPoints) =>
    `The program lets Ivet stand on ${points(minimum)}, whatever cards Anna shows`,
  mustPass: (worth: HalfPoints, aim: Aim) =>
    `The program makes Ivet draw again when she has exactly ${
      AIMS[aim]
    }, as if the hidden card were worth ${points(worth)}`,
  countsHidden: (worth: HalfPoints) =>
    `The program makes Ivet draw up to the total of Anna's visible cards${
      worth === 0
        ? ", with nothing added for the hidden card"
        : ` ${worth > 0 ? "plus" : "minus"} ${points(Math.abs(worth))}`
    }`,
  roundsDown:
    "The program rounds the total of Anna's visible cards down to a whole number, so Ivet stops drawing too soon",
  aimsAtStand: (total: HalfPoints) =>
    `The program makes Ivet draw up to ${points(total)} at least, as if she knew when Anna stands`,
  keepsHidden:
    "The program keeps the hidden card of a game's first round, and uses it in the later rounds too",
  keepsScore:
    "The program does not reset the score between games, so it adds each game to those before it",
  bothStandWins: (player: Player) =>
    `When both stand, the program always gives the round to ${NAMES[player]}`,
  comparesWithLeast: "When both stand, the program gives the round to Ivet even if Anna has more",
  playsOn: "The program makes Ivet draw even after Anna goes over",
  neverOver: "The program does not notice when Anna goes over",
  limit: (players: Player[], limit: HalfPoints, right: HalfPoints) =>
    `The program ${limit < right ? "counts" : "does not count"} a total of ${
      points(limit < right ? limit + 1 : limit)
    } as going over${players.length === 1 ? `, for ${NAMES[players[0]]}` : ""}`,
  facesGoOver: "The program counts S, C and R as so much that whoever draws one goes over",
  losesLastRound: (player?: Player) =>
    `The program does not count a round that ends ${
      player ? `when ${NAMES[player]} draws` : "with"
    } the game's last card`,
  roundsAffectEachOther:
    "The program is right on each of these rounds alone, but wrong when one follows another. A variable may not be reset, or a round may use too many or too few cards",
  ivetPlays: "it is Ivet's turn to draw",
  severalRounds: "the game has more than one round",
  endsWithRound: "the game's last card ends a round",
  longerThan: (cards: number) => `the game has ${number(cards)} cards or more`,
  holds: (cards: SpanishCard[]) => `the game has the card ${any(spaced(cards).split(" "))}`,
  formRule:
    "each answer is a line with the rounds that Anna wins, one space, and the rounds that Ivet wins",
  newScoreRule: "each game starts with no rounds won",
  numbersRule: "the cards from 1 to 7 are worth their number",
  facesRule: (worth: HalfPoints) => `S, C and R are each worth ${points(worth)}`,
  annaRule: (total: HalfPoints) => `Anna draws until she has ${points(total)} or more`,
  ivetRule: (minimum: HalfPoints, aim: Aim) =>
    `Ivet draws until she has ${points(minimum)} or more, and has also reached ${AIMS[aim]}`,
  hiddenRule: (worth: HalfPoints) =>
    `Anna's first card is hidden, so Ivet must reach the total of Anna's other cards plus ${
      points(worth)
    }, and to equal that is enough`,
  seenRule: "Ivet sees all of Anna's cards, and must reach their total",
  overRule: (player: Player, limit: HalfPoints) =>
    `${NAMES[player]} goes over only with more than ${
      points(limit)
    }, and then she loses the round at once`,
  tieRule: (winner: Player) => `${NAMES[winner]} wins when ${ENDINGS.tie}`,
  roundsRule:
    "each round starts from nothing with the next card, and every round that ends is counted",
  keepsVisible:
    "The program does not reset the total of Anna's visible cards between rounds, so Ivet draws too much",
  roundsLeast: (isDown: boolean, aim: Aim) =>
    `The program rounds ${AIMS[aim]} ${
      isDown ? "down" : "up"
    } to a whole number, so Ivet draws too ${isDown ? "little" : "much"}`,
  countsAsTheyStand: (ending: string) =>
    `When ${ending}, the program still counts the round, with the totals that the players have`,
  skipsAfter: (ending: string, isOne: boolean) =>
    `When ${ending}, the program ${isOne ? "skips a card before the next round" : "ends the game"}`,
  leavesCards: (count: number) =>
    `The program starts no round when ${count} cards or fewer are left`,
  hidesFirst: (worth: HalfPoints) =>
    `The program hides Anna's first card from Ivet, and counts it as ${points(worth)}`,
  passesTotal: "The program makes Ivet draw again when she has exactly Anna's total",
  task:
    `Anna and Ivet play a card game, with cards from many decks. A game is a number of rounds, and goes on until its cards run out. In each round Anna draws first, and stands or goes over. If she stands, Ivet draws next. Given the cards in the order in which they are drawn, count the rounds that each of them wins.`,
  input: (cards: number) =>
    `Each line is a game, up to the end of the input. Each game is a word of 1 to ${
      number(cards)
    } cards, and each card is one of the characters \`1234567SCR\`.`,
  output:
    "For each game, print a line with the rounds that Anna wins, one space, and the rounds that Ivet wins.",
  credit: `This exercise is based on "Set i mig", problem Z12317 of Jutge.org, from OICat 2025.`,
  ivetNeverPlays:
    "The program never lets Ivet play: it gives Anna every round in which she does not go over",
};

export type Phrases = typeof phrases;
