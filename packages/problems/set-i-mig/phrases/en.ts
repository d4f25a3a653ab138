import type { SpanishCard } from "@naipe/cards";
import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { HalfPoints, Player } from "@naipe/set-i-mig";
import { drawn, points, spaced } from "./points.ts";

const { all, any, counted, number } = ENGLISH;

const NAMES = { anna: "Anna", ivet: "Ivet" };

const CREDITED = { ...NAMES, nobody: "nobody", ahead: "whoever is ahead" };

const ENDINGS = {
  "annaOver": "Anna goes over",
  "ivetOver": "Ivet goes over",
  "tie": "both stand on the same total",
  "annaHigher": "Anna stands on more than Ivet",
  "ivetHigher": "Ivet stands on more than Anna",
};

export const phrases = {
  games: (count: number) => counted(count, "game"),
  aGame: "a game",
  cardLetters: "1 to 7, S, C or R",
  unreadableCard: (text: string, expected: string) =>
    `cannot read card ${quote(text)}: expected ${expected}`,
  edgeComma: (text: string) =>
    `a comma at the edge of ${
      quote(text)
    }: white space separates games, so write the cards of one game with no spaces`,
  oneGameOrSeveral: (text: string) =>
    `${
      quote(text)
    } could be one game or several: put each game alone on its line, without row numbers`,
  longGame: (cards: number, most: number) =>
    `the game has ${number(cards)} cards: the statement allows ${number(most)}`,
  round: (count: number, outcome: string) => `Round ${count}: ${outcome}`,
  unfinished: "unfinished, so it does not count",
  annaWentOver: "Ivet wins without playing",
  ivetWentOver: "Anna wins, as Ivet goes over",
  tie: (total: HalfPoints) => `Ivet wins, as ties are hers: both have ${points(total)}`,
  higher: (winner: Player, high: HalfPoints, low: HalfPoints) =>
    `${NAMES[winner]} wins, ${points(high)} against ${points(low)}`,
  noCardLeft: (player: Player) => `${NAMES[player]} must draw, but no card is left.`,
  over: (player: Player, cards: SpanishCard[], limit: HalfPoints) =>
    `${NAMES[player]} draws ${drawn(cards)} and goes over ${points(limit)}.`,
  stands: (player: Player, cards: SpanishCard[], target: HalfPoints) =>
    `${NAMES[player]} draws ${drawn(cards)} and stands, as she has ${points(target)} or more.`,
  short: (player: Player, cards: SpanishCard[], target: HalfPoints) =>
    `${NAMES[player]} draws ${drawn(cards)} and is short of ${
      points(target)
    }, but no card is left.`,
  ivetSees: (cards: SpanishCard[], least: HalfPoints) =>
    `Ivet sees ${spaced(cards) || "no card"} of Anna's, so Anna has at least ${points(least)}`,
  mustReachThat: "Ivet must reach that.",
  mustReachOwn: (minimum: HalfPoints) => `Ivet must reach her own minimum, ${points(minimum)}.`,
  score: (anna: number, ivet: number) =>
    `Anna wins ${counted(anna, "round")} and Ivet ${number(ivet)}.`,
  ending: (ending: keyof typeof ENDINGS) => ENDINGS[ending],
  cutShort: (turn?: Player) => `the cards run out${turn ? ` in ${NAMES[turn]}'s turn` : ""}`,
  credits: (ending: string, credit: keyof typeof CREDITED) =>
    `When ${ending}, the program gives the round to ${CREDITED[credit]}`,
  swapsScores: "The program prints Ivet's score before Anna's",
  lowerWins: "The program gives the round to the lower total",
  standsOn: (player: Player, total: HalfPoints) =>
    `The program has ${NAMES[player]} draw until she has ${points(total)} or more`,
  noMinimum: "The program has Ivet stand below 5 once she matches what Anna shows",
  seesHidden: "The program lets Ivet see Anna's first card",
  ignoresAnna: "The program has Ivet stand whatever Anna shows",
  countsHidden: (worth: HalfPoints) =>
    `The program has Ivet aim for Anna's visible cards plus ${points(worth)}`,
  hidesLast: "The program hides Anna's last card from Ivet, and not her first",
  needsEither:
    "The program has Ivet stand once she reaches either 5 or the least that Anna can hold",
  playsOn: "The program has Ivet draw even after Anna goes over",
  limit: (players: Player[], limit: HalfPoints) =>
    `The program ${limit === Infinity ? "never has" : "has"} ${
      any(players.map((player) => NAMES[player]))
    } go over${limit === Infinity ? "" : ` from ${points(limit + 1)} up`}`,
  worth: (cards: SpanishCard[], worth: HalfPoints) =>
    `The program counts ${all(spaced(cards).split(" "))} as ${points(worth)}`,
  shiftsNumbers: (more: HalfPoints) =>
    `The program counts each card from 1 to 7 as ${points(Math.abs(more))} too ${
      more > 0 ? "much" : "little"
    }`,
  losesLastRound: "The program does not count a round that ends with the game's last card",
  firstRoundOnly: "The program plays only the first round of a game",
  skipsCard: "The program skips a card between one round and the next",
  startsAt: (anna: number, ivet: number) => `The program starts each game at ${anna} ${ivet}`,
  failsRounds: (endings: string[]) =>
    `The program misjudges rounds in which ${endings.join(", or ")}`,
  failsSingleRounds: "The program is wrong even in games of one round",
  failsLaterRounds: "The program plays a round alone rightly, but lets it affect the next",
  failsLongGames: "The program is right in short games and wrong in long ones",
  endingRule: (ending: string, winner: keyof typeof CREDITED) =>
    `${CREDITED[winner]} wins when ${ending}`,
  higherRule: "if both stand, the higher total wins",
  scoreRule: "the answer is the rounds that Anna wins and then Ivet's, each counted from 0",
  annaRule: "Anna stands on 6 or more",
  ivetRule: "Ivet draws until she has 5 and also the least that Anna can hold",
  leastRule:
    "Anna's first card is hidden, so the least that she can hold is her other cards plus ½, and to equal that is enough",
  overRule: "only a total above 7½ goes over, and that ends the round at once",
  worthRule: "1 to 7 are worth their number, and S, C and R are worth ½",
  unfinishedRule: "a round in which the cards run out does not count",
  roundsRule: "each round starts afresh with the next card, and every one that ends counts",
  lengthRule: (cards: number) => `a game may have ${counted(cards, "card")}`,
  wordsScore: (theirs: string, ours: string) =>
    `The program writes ${quote(theirs)} in place of ${quote(ours)}`,
  spaceRule: "an answer is two numbers with one space between them",
  startsWith: (player: Player, total: HalfPoints) =>
    `The program has ${NAMES[player]} start a round with ${points(total)}`,
  reaches: (player: Player, total: HalfPoints) =>
    `${NAMES[player]} reaches exactly ${points(total)}`,
  showsMore: (more: boolean) => `the least that Anna can hold is ${more ? "above" : "below"} 5`,
};

export type Phrases = typeof phrases;
