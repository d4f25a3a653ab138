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
  hasFixedHands:
    "El programa només juga les mans que hi ha escrites al seu codi. Llegeix-les de l'entrada",
  called: (call) =>
    `En executar-lo, el programa no dona les respostes de l'entrada. La seva lògica s'ha puntuat amb aquesta crida, que potser només n'és una part: \`${call}\``,
  rule:
    "un programa llegeix tots els casos de l'entrada estàndard, tal com els escriu l'enunciat, i escriu les respostes a la sortida estàndard",
  guessed: "naipe ha deduït com fer servir el programa, i n'ha puntuat així la lògica.",
  dialectRule: (dialect) =>
    dialect === "uva"
      ? "a UVa un duel són deu cartes sense etiquetes, i la resposta és només el guanyador"
      : "a la kata cada mà duu la seva etiqueta, i la resposta dona un motiu",
  speaksOther: (dialect) => `El programa està escrit per al dialecte ${dialect} d'aquest problema`,
  readsFirstCase:
    "El programa només llegeix el primer cas. Continua llegint fins que s'acabi l'entrada",
  readsOneCase: (pieces) =>
    `El programa llegeix un sol cas, i el vol escrit a la seva manera, com a ${
      all(pieces.map((piece) => quote(piece)))
    }`,
  takesArguments: (pieces) =>
    `El programa rep un sol cas a la línia d'ordres, com a ${
      all(pieces.map((piece) => quote(piece)))
    }`,
};
