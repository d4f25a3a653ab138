import { CATALAN } from "@naipe/language/grammar";
import type { Phrases } from "./en.ts";

const { counted, number } = CATALAN;

export const phrases: Phrases = {
  strongestFirst: "El programa comença per la mà més forta",
  ownCardsRule: "entre dos corredors només decideixen les seves cartes i els seus noms",
  namesBackwards: "El programa posa les mans iguals en ordre invers de noms",
  namesAsListed: "El programa deixa les mans iguals en l'ordre de l'entrada",
  namesAsListedBackwards: "El programa posa les mans iguals en l'ordre invers al de l'entrada",
  namesByLength: "El programa ordena les mans iguals per la llargada dels noms",
  namesCut: (letters) =>
    `El programa ordena les mans iguals mirant només ${
      counted(letters, "lletra", "lletres")
    } de cada nom`,
  namesInNoOrder: "El programa no ordena les mans iguals pels noms",
  formRule: "la sortida té un nom a cada línia, i comença per la mà més feble",
  allBackwards: "El programa escriu tota la cursa al revés, començant per la mà més forta",
  doesNotSort:
    "El programa escriu els corredors en l'ordre de l'entrada, així que potser està inacabat",
  sortsByName: "El programa ordena els corredors pel nom, siguin quines siguin les cartes",
  dependsOnListing:
    "El programa ordena d'una altra manera els mateixos dos corredors si se n'intercanvien les línies",
  longName: (letters) => `un nom té més de ${letters} lletres`,
  title: "Una cursa de pòquer",
  task:
    "Els corredors d'una cursa decideixen l'ordre de sortida al pòquer. Cadascun rep una mà de cinc cartes. Les cartes surten de moltes baralles, així que una carta es pot repetir, fins i tot en una mateixa mà. Esbrina en quin ordre surten.",
  input: (least, most, lowest) =>
    `La primera línia té el nombre de corredors, de ${least} a ${
      number(most)
    }. Després hi ha una línia per corredor, amb un nom i cinc cartes, separats per espais. Un nom només té lletres, i no n'hi ha dos d'iguals. Una carta és un valor i un pal. El valor és un número del ${lowest} al 10, \`J\`, \`Q\`, \`K\` o \`A\`. El pal és \`C\`, \`D\`, \`H\` o \`S\`.`,
  output: "Escriu els noms dels corredors en l'ordre en què surten, un a cada línia.",
  credit: `Aquest exercici es basa en "Póker", d'Omer Giménez, a Jutge.org.`,
};
