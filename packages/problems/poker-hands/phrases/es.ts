import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import { letters } from "@naipe/table/phrases/vocabulary";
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
  noWheel: "Aquí A-2-3-4-5 no es escalera: el as solo cuenta como carta más alta.",
  labelsOnUva: "se esperaban diez cartas sin etiquetas, como en UVa",
  namesLoser: "El programa da por ganador al perdedor",
  firstIsBlack: "las cinco primeras cartas son de Black, y gana la mejor mano",
  givesTies: (player) => `El programa da los empates a ${player}`,
  tieRule: `con manos iguales, la respuesta es "Tie."`,
  favoursOnTies: "elige un ganador por su lado aunque son iguales",
  changesWithSides: "las juzga de otro modo si Black y White se las intercambian",
  treatsSidesDifferently: (categories) =>
    `El programa juzga ${
      categories[0] ?? "una mano"
    } de un modo en manos de Black y de otro en las de White`,
  sidesRule: "si los jugadores se intercambian las manos, el ganador también cambia",
  insteadOf: (theirs, ours) => `${quote(theirs)} en lugar de ${quote(ours)}`,
  wordsResult: (example) => `El programa escribe el resultado a su manera: ${example}`,
  addsReason: (example) => `El programa añade un motivo que no se pide: ${example}`,
  resultRule: `el resultado es "Black wins.", "White wins." o "Tie."`,
  givesNoReason: "El programa nombra al ganador sin dar el motivo, como pediría --brief",
  wordsReason: (example) => `El programa escribe el motivo a su manera: ${example}`,
  reasonRule: "una victoria por carta alta o con un full lo dice, como en el ejemplo del enunciado",
  spellsRanks: (example) => `El programa escribe los valores a su manera: ${example}`,
  spellingRule: "los valores se escriben del 2 al 10, Jack, Queen, King y Ace",
  namesOtherRank: (example) => `El programa nombra un valor equivocado en el motivo: ${example}`,
  namesTopCard: "El programa da siempre la carta más alta del ganador como motivo de carta alta",
  highCardRule: "el motivo nombra la primera carta distinta, que puede no ser la más alta",
  namesPairFirst: "El programa nombra la pareja de un full antes que su trío",
  fullHouseRule: `tres cuatros y dos doses se escriben "4 over 2"`,
  miscalls: (category, name) =>
    `En el motivo, el programa dice ${name} cuando el ganador tiene ${category}`,
};
