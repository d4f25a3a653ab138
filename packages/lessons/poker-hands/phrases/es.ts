import { SPANISH } from "@naipe/language/grammar";
import type { Phrases } from "./en.ts";

const { any } = SPANISH;

export const phrases: Phrases = {
  namesLoser: "El programa da por ganador al perdedor, o toma primero la mano de White",
  firstIsBlack: "las cinco primeras cartas son de Black, y gana la mejor mano",
  tieRule: `con manos iguales, la respuesta es "Tie."`,
  sidesRule: "si los jugadores se intercambian las manos, el ganador también cambia",
  namesTopCard: "El programa da siempre la carta más alta del ganador como motivo de carta alta",
  highCardRule: "el motivo nombra la primera carta distinta, que puede no ser la más alta",
  namesPairFirst: "El programa nombra la pareja de un full antes que su trío",
  fullHouseRule: `tres nueves y dos sietes se escriben "9 over 7"`,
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
  favoursAfterPair: (player) =>
    `Cuando las dos manos tienen doble pareja y coinciden en la pareja alta, el programa da siempre la victoria a ${player}`,
  dependsOnSides:
    "El programa juzga de otro modo las mismas dos manos si Black y White se las intercambian",
  givesNoReason: "El programa nombra al ganador, pero no da el motivo",
  usesLetters: "En los motivos, el programa escribe los valores con letras, como A o T",
  reasonRule:
    "una victoria por carta alta o con un full tiene que dar el motivo, como en el ejemplo del enunciado",
  spellingRule: (lowest) => `los valores se escriben del ${lowest} al 10, Jack, Queen, King y Ace`,
  task:
    "Dos jugadores, Black y White, tienen cada uno una mano de póker de cinco cartas. Las diez cartas salen de una sola baraja. Di quién tiene la mejor mano.",
  input: (bare, lowest) =>
    `Cada línea es un duelo, hasta el final de la entrada. Tiene ${
      bare
        ? "las cinco cartas de Black y luego las de White"
        : "`Black:` y cinco cartas, y luego `White:` y cinco cartas"
    }, separadas por espacios. Una carta es un valor y un palo. El valor es una cifra del ${lowest} al 9, \`T\` para el 10, \`J\`, \`Q\`, \`K\` o \`A\`. El palo es \`C\`, \`D\`, \`H\` o \`S\`.`,
  output:
    "Para cada duelo, escribe una línea con `Black wins.` o `White wins.`, o con `Tie.` si las manos son iguales.",
  reasons:
    "Después del ganador, da el motivo. Una victoria con carta alta se escribe `White wins. - with high card: Ace`, y nombra la carta más alta del ganador que decide. Una victoria con un full se escribe `Black wins. - with full house: 9 over 7`, y nombra primero el trío. Ahí, un valor se escribe con su número, o como `Jack`, `Queen`, `King` o `Ace`. Con cualquier otra jugada puedes redactar el motivo como quieras, pero sin nombrar una jugada equivocada.",
  credit: `Este ejercicio se basa en "Poker Hands", del Coding Dojo.`,
};
