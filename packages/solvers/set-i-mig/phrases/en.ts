import type { SpanishCard } from "@naipe/cards";
import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { HalfPoints, Player } from "@naipe/set-i-mig";
import type { Aim } from "./aim.ts";
import { points, spaced } from "./points.ts";

const { agreeing, counted, number } = ENGLISH;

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
  higher: (winner: Player, high: HalfPoints, low: HalfPoints) =>
    `${NAMES[winner]} wins, ${points(high)} against ${points(low)}`,
  noCardLeft: (player: Player) => `${NAMES[player]} must draw, but no card is left.`,
  over: (player: Player, drawn: string, limit: HalfPoints) =>
    `${NAMES[player]} draws ${drawn} and goes over ${points(limit)}.`,
  stands: (player: Player, drawn: string, target: HalfPoints) =>
    `${NAMES[player]} draws ${drawn} and stands, as she has ${points(target)} or more.`,
  short: (player: Player, drawn: string, target: HalfPoints) =>
    `${NAMES[player]} draws ${drawn} and is short of ${points(target)}, but no card is left.`,
  ivetSees: (cards: SpanishCard[], least: HalfPoints, aim: Aim) =>
    aim === "seen"
      ? `Ivet sees that Anna has ${points(least)}`
      : `Ivet sees ${
        cards.length > 0
          ? `Anna's ${agreeing(cards.length, "card", "cards")} ${spaced(cards)}`
          : "none of Anna's cards"
      }, so ${aim === "least" ? "Anna has at least" : "she guesses that Anna has"} ${
        points(least)
      }`,
  mustReachThat: "Ivet must reach that.",
  mustReachOwn: (minimum: HalfPoints) => `Ivet must reach her own minimum, ${points(minimum)}.`,
  score: (anna: number, ivet: number) =>
    `Anna wins ${counted(anna, "round")} and Ivet ${number(ivet)}.`,
  tie: (winner: Player, total: HalfPoints) =>
    `${NAMES[winner]} wins, as ties are hers: both have ${points(total)}`,
  pastLimit: (key: string, value: HalfPoints, limit: HalfPoints) =>
    `${key} is ${value / 2} and limit is ${limit / 2}, so ${
      key === "faceCard" ? "a face card would always go over" : "she could never stand"
    }`,
};

export type Phrases = typeof phrases;
