import { CATALAN } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import { letters } from "@naipe/table/phrases/vocabulary";
import { wheel } from "../../_poker/phrases/wheel.ts";
import type { Phrases } from "./en.ts";

const { counted } = CATALAN;

export const phrases: Phrases = {
  duels: (count) => counted(count, "duel"),
  aDuel: "un duel",
  thirdHand: "s'esperaven dues mans, però aquí en comença una tercera",
  notTenCards: (text, count) => `s'esperaven 10 cartes, però ${quote(text)} en té ${count}`,
  onlyLabel: (label) => `${quote(label)} és l'única etiqueta: se n'esperaven dues, o cap`,
  noName: `s'esperava un nom abans de ":"`,
  notFiveCards: (name, count) =>
    `${quote(name)} té ${counted(count, "carta", "cartes")}: se n'esperaven 5`,
  sameLabels: (name) =>
    `totes dues mans duen l'etiqueta ${quote(name)}: s'esperaven dos noms diferents`,
  fiveOfOneRank: (rank) =>
    `cinc cartes del mateix valor (${letters([rank])}) no són cap jugada a poker-hands`,
  repeats: (count, line) =>
    `es repeteix una carta en ${
      counted(count, "duel")
    }, per primer cop a la línia ${line}; amb una sola baralla és impossible, però les mans es valoren tal com són`,
  blank: "la línia és en blanc: s'esperava un duel",
  unlikeFirst: (labelled) =>
    `${labelled ? "s'esperaven" : "no s'esperaven"} etiquetes, com al primer duel`,
  wrongLabel: (proper, text) => `s'esperava l'etiqueta ${quote(proper)}, no ${quote(text)}`,
  repeated: (card) =>
    `la carta ${quote(card)} està repetida: un duel es reparteix amb una sola baralla`,
  wins: (name, reason) => `Guanya ${name}: ${reason}.`,
  tie: (reason) => `Empat: ${reason}.`,
  noWheel: (lowest) =>
    `Aquí ${wheel(lowest)} no és escala: l'as només compta com a carta més alta.`,
  labelsOnUva: "s'esperaven deu cartes sense etiquetes, com a UVa",
};
