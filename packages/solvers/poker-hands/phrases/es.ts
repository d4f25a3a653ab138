import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import { letters } from "@naipe/table/phrases/vocabulary";
import { wheel } from "../../_poker/phrases/wheel.ts";
import type { Phrases } from "./en.ts";

const { counted } = SPANISH;

export const phrases: Phrases = {
  duels: (count) => counted(count, "duelo"),
  aDuel: "un duelo",
  thirdHand: "se esperaban dos manos, pero aquí empieza una tercera",
  notTenCards: (text, count) => `se esperaban 10 cartas, pero ${quote(text)} tiene ${count}`,
  onlyLabel: (label) => `${quote(label)} es la única etiqueta: se esperaban dos, o ninguna`,
  noName: `se esperaba un nombre antes de ":"`,
  notFiveCards: (name, count) => `${quote(name)} tiene ${counted(count, "carta")}: se esperaban 5`,
  sameLabels: (name) =>
    `las dos manos llevan la etiqueta ${quote(name)}: se esperaban dos nombres distintos`,
  fiveOfOneRank: (rank) =>
    `cinco cartas del mismo valor (${letters([rank])}) no son ninguna jugada en poker-hands`,
  repeats: (count, line) =>
    `se repite una carta en ${
      counted(count, "duelo")
    }, por primera vez en la línea ${line}; con una sola baraja es imposible, pero las manos se valoran tal como están`,
  blank: "la línea está en blanco: se esperaba un duelo",
  unlikeFirst: (labelled) =>
    `${labelled ? "se esperaban" : "no se esperaban"} etiquetas, como en el primer duelo`,
  wrongLabel: (proper, text) => `se esperaba la etiqueta ${quote(proper)}, no ${quote(text)}`,
  repeated: (card) =>
    `la carta ${quote(card)} está repetida: un duelo se reparte con una sola baraja`,
  wins: (name, reason) => `Gana ${name}: ${reason}.`,
  tie: (reason) => `Empate: ${reason}.`,
  noWheel: (lowest) =>
    `Aquí ${wheel(lowest)} no es escalera: el as solo cuenta como carta más alta.`,
  labelsOnUva: "se esperaban diez cartas sin etiquetas, como en UVa",
};
