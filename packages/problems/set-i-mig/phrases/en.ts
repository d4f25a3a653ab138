import type { SpanishCard } from "@naipe/cards";
import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { HalfPoints, Player } from "@naipe/set-i-mig";
import { drawn, points, spaced } from "./points.ts";

const { counted, number } = ENGLISH;

const NAMES = { anna: "Anna", ivet: "Ivet" };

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
};

export type Phrases = typeof phrases;
