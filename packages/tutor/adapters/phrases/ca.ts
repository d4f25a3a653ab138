import { CATALAN } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { all } = CATALAN;

export const phrases: Phrases = {
  readsFile: (name) => `El programa llegeix el fitxer ${quote(name)}, i no l'entrada estàndard`,
  writesFile: "El programa escriu les respostes en un fitxer, i no a la sortida estàndard",
  printsLines: (lines) => `El programa escriu ${lines} línies per cas`,
  takesPath: "El programa espera un argument, que és el nom d'un fitxer amb l'entrada",
  wantsLines: (line) =>
    `El programa necessita l'entrada escrita d'una altra manera, com a ${quote(line)}`,
  takesOneCase: (asArguments, pieces) =>
    `El programa respon si rep un sol cas, ${
      (asArguments ? ["a l'argument", "als arguments"] : ["a la línia", "a les línies"])[
        Number(pieces.length > 1)
      ]
    } ${all(pieces.map((piece) => quote(piece)))}, així que naipe l'ha executat un cop per cas`,
  hasFixedHands:
    "El programa només juga les mans que hi ha escrites al seu codi, així que naipe hi ha posat cada cas en lloc seu i l'ha executat un cop per cas",
  called: (call) =>
    `El programa no s'ha pogut examinar executant-lo, així que naipe ha examinat en lloc seu aquesta crida, que potser només n'és una part: \`${call}\``,
  inOwnForm: "Les respostes del programa s'han llegit amb les seves paraules i el seu format",
  rule:
    "un programa llegeix tots els casos de l'entrada estàndard, tal com els escriu l'enunciat, i escriu les respostes a la sortida estàndard",
  guessed: "naipe ha deduït com fer servir el programa, i n'ha puntuat així la lògica.",
};
