import { CATALAN } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { any } = CATALAN;

export const phrases: Phrases = {
  unknownKey: (known, hasRules) =>
    `aquesta clau no existeix: s'esperava ${any(known)}${
      hasRules ? '; una regla va sagnada, sota "rules"' : ""
    }`,
  expected: (wanted, given) => `s'esperava ${wanted}${given ? `, no ${quote(given)}` : ""}`,
  keys: 'una sèrie de línies com "clau: valor", amb un espai després dels dos punts',
  text: "un text",
  oneOf: (words) => any(words),
  list: "una llista, com [primer, segon]",
  number: (least, most, step) =>
    `un nombre ${step === 1 ? "enter " : ""}entre ${least} i ${most}${
      step === 0.5 ? ", de mig en mig" : ""
    }`,
  noProblem: (known) => `un fitxer d'exercici necessita la clau "problem", amb ${any(known)}`,
  notYaml: (cause) =>
    `això no és YAML vàlid (${cause}); un text amb ":" o "#" necessita cometes, i les claus que van sota una altra duen totes el mateix sagnat`,
  contradicts: "també és a dalt del fitxer, amb un altre valor",
  noWeight: "algun pes ha de ser més gran que 0",
};
