import { CATALAN } from "@naipe/language/grammar";
import type { Phrases } from "./en.ts";

const { any } = CATALAN;

export const phrases: Phrases = {
  namesLoser: "El programa dona per guanyador el perdedor, o pren primer la mà de White",
  firstIsBlack: "les cinc primeres cartes són de Black, i guanya la millor mà",
  tieRule: `amb mans iguals, la resposta és "Tie."`,
  sidesRule: "si els jugadors s'intercanvien les mans, el guanyador també canvia",
  namesTopCard: "El programa dona sempre la carta més alta del guanyador com a motiu de carta alta",
  highCardRule: "el motiu diu la primera carta diferent, que pot no ser la més alta",
  namesPairFirst: "El programa diu la parella d'un full abans que el trio",
  fullHouseRule: `tres nous i dos sets s'escriuen "9 over 7"`,
  miscalls: (category, name) =>
    `Al motiu, el programa diu ${name} quan el guanyador té ${category}`,
  formRule: (brief) =>
    `cada resposta és una línia com ${
      brief ? '"Black wins."' : '"Black wins. - with high card: Ace"'
    } o "Tie."`,
  givesTies: (player, categories) =>
    `El programa dona la victòria a ${player} quan veu les mans iguals${
      categories.length > 0 ? ` i tenen ${any(categories)}` : ""
    }`,
  alwaysFavours: (player) => `dona sempre la victòria a ${player}`,
  favoursAfterPair: (player) =>
    `Quan totes dues mans tenen doble parella i coincideixen en la parella alta, el programa dona sempre la victòria a ${player}`,
  dependsOnSides:
    "El programa jutja d'una altra manera les mateixes dues mans si Black i White se les intercanvien",
  givesNoReason: "El programa diu el guanyador, però no en dona el motiu",
  usesLetters: "Als motius, el programa escriu els valors amb lletres, com A o T",
  reasonRule:
    "una victòria per carta alta o amb un full ha de donar el motiu, com a l'exemple de l'enunciat",
  spellingRule: (lowest) => `els valors s'escriuen del ${lowest} al 10, Jack, Queen, King i Ace`,
  task:
    "Dos jugadors, Black i White, tenen cadascun una mà de pòquer de cinc cartes. Totes deu cartes surten d'una sola baralla. Digues qui té la millor mà.",
  input: (bare, lowest) =>
    `Cada línia és un duel, fins al final de l'entrada. Té ${
      bare
        ? "les cinc cartes de Black i després les de White"
        : "`Black:` i cinc cartes, i després `White:` i cinc cartes"
    }, separades per espais. Una carta és un valor i un pal. El valor és una xifra del ${lowest} al 9, \`T\` per al 10, \`J\`, \`Q\`, \`K\` o \`A\`. El pal és \`C\`, \`D\`, \`H\` o \`S\`.`,
  output:
    "Per a cada duel, escriu una línia amb `Black wins.` o `White wins.`, o amb `Tie.` si les mans són iguals.",
  reasons:
    "Després del guanyador, dona'n el motiu. Una victòria amb carta alta s'escriu `White wins. - with high card: Ace`, i esmenta la carta més alta del guanyador que decideix. Una victòria amb un full s'escriu `Black wins. - with full house: 9 over 7`, i esmenta primer el trio. Aquí, un valor s'escriu amb el seu número, o com a `Jack`, `Queen`, `King` o `Ace`. Amb qualsevol altra jugada pots redactar el motiu com vulguis, però sense esmentar una jugada equivocada.",
  credit: `Aquest exercici es basa en "Poker Hands", del Coding Dojo.`,
};
