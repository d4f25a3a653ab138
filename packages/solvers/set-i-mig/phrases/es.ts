import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";
import { points, spaced } from "./points.ts";

const { agreeing, counted, number } = SPANISH;

const NAMES = { anna: "Anna", ivet: "Ivet" };

export const phrases: Phrases = {
  games: (count) => counted(count, "partida"),
  aGame: "una partida",
  cardLetters: "una cifra del 1 al 7, S, C o R",
  unreadableCard: (text, expected) =>
    `no se puede leer la carta ${quote(text)}: se esperaba ${expected}`,
  edgeComma: (text) =>
    `hay una coma en un extremo de ${
      quote(text)
    }: los espacios separan partidas, así que escribe sin espacios las cartas de una partida`,
  oneGameOrSeveral: (text) =>
    `${
      quote(text)
    } puede ser una partida o varias: pon cada partida sola en su línea, sin número de fila`,
  longGame: (cards, most) =>
    `la partida tiene ${counted(cards, "carta")}: el enunciado permite ${number(most)}`,
  round: (count, outcome) => `Ronda ${count}: ${outcome}`,
  unfinished: "inacabada, así que no cuenta",
  annaWentOver: "gana Ivet sin jugar",
  ivetWentOver: "gana Anna, porque Ivet se pasa",
  higher: (winner, high, low) => `gana ${NAMES[winner]}, ${points(high)} contra ${points(low)}`,
  noCardLeft: (player) => `${NAMES[player]} tiene que pedir, pero no quedan cartas.`,
  over: (player, drawn, limit) => `${NAMES[player]} saca ${drawn} y se pasa de ${points(limit)}.`,
  stands: (player, drawn, target) =>
    `${NAMES[player]} saca ${drawn} y se planta, porque tiene ${points(target)} o más.`,
  short: (player, drawn, target) =>
    `${NAMES[player]} saca ${drawn} y no llega a ${points(target)}, pero no quedan cartas.`,
  ivetSees: (cards, least, aim) =>
    aim === "seen"
      ? `Ivet ve que Anna tiene ${points(least)}`
      : `Ivet ${
        cards.length > 0
          ? `ve ${agreeing(cards.length, "la carta", "las cartas")} ${spaced(cards)}`
          : "no ve ninguna carta"
      } de Anna, así que ${aim === "least" ? "Anna tiene como mínimo" : "supone que Anna tiene"} ${
        points(least)
      }`,
  mustReachThat: "Ivet tiene que llegar a eso.",
  mustReachOwn: (minimum) => `Ivet tiene que llegar a su propio mínimo, ${points(minimum)}.`,
  score: (anna, ivet) => `Anna gana ${counted(anna, "ronda")} e Ivet, ${number(ivet)}.`,
  tie: (winner, total) =>
    `gana ${NAMES[winner]}, porque los empates son suyos: ambas tienen ${points(total)}`,
  pastLimit: (key, value, limit) =>
    `${key} es ${value / 2} y limit es ${limit / 2}, así que ${
      key === "faceCard" ? "con una figura siempre se pasarían" : "nunca podría plantarse"
    }`,
};
