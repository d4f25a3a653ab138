import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import { letters } from "@naipe/table/phrases/vocabulary";
import type { Phrases } from "./en.ts";

const { any, counted } = SPANISH;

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
  tieRule: `con manos iguales, la respuesta es "Tie."`,
  sidesRule: "si los jugadores se intercambian las manos, el ganador también cambia",
  namesTopCard: "El programa da siempre la carta más alta del ganador como motivo de carta alta",
  highCardRule: "el motivo nombra la primera carta distinta, que puede no ser la más alta",
  namesPairFirst: "El programa nombra la pareja de un full antes que su trío",
  fullHouseRule: `tres cuatros y dos doses se escriben "4 over 2"`,
  miscalls: (category, name) =>
    `En el motivo, el programa dice ${name} cuando el ganador tiene ${category}`,
  formRule: (brief) =>
    `cada respuesta es una línea como ${
      brief ? '"Black wins."' : '"Black wins. - with high card: Ace"'
    } o "Tie."`,
  givesTies: (player, categories) =>
    `El programa da la victoria a ${player} cuando ve las manos iguales${
      categories.length > 0 ? ` y tienen ${any(categories)}` : ""
    }`,
  alwaysFavours: (player) => `da siempre la victoria a ${player}`,
  dependsOnSides:
    "El programa juzga de otro modo las mismas dos manos si Black y White se las intercambian",
  givesNoReason: "El programa nombra al ganador, pero no da el motivo",
  usesLetters: "En los motivos, el programa escribe los valores con letras, como A o T",
  reasonRule:
    "una victoria por carta alta o con un full tiene que dar el motivo, como en el ejemplo del enunciado",
  spellingRule: "los valores se escriben del 2 al 10, Jack, Queen, King y Ace",
};
