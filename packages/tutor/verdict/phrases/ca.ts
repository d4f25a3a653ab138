import { CATALAN } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { number } = CATALAN;

const MEANINGS = {
  NONE: "res per jutjar",
  AC: "acceptat",
  WA: "resposta incorrecta",
  EE: "error d'execució",
  IC: "caràcter no vàlid",
  PE: "error de presentació",
  CE: "error de compilació",
};

export const phrases: Phrases = {
  oneTooMany: (place, got) => `Sobra la resposta ${number(place)}, ${quote(got)}.`,
  shouldBe: (place, expected, got) =>
    `La resposta ${number(place)} hauria de ser ${quote(expected)}, ${
      got ? `no ${quote(got)}` : "i falta"
    }.`,
  programEnded: (how) => `el programa ${how}`,
  flooded: "ha escrit molt més del que ocupen les respostes",
  killed: (signal) => `ha mort pel senyal ${signal}`,
  exited: (code) => `ha acabat amb el codi ${code}`,
  invalidCharacter: (line, column, name, code) =>
    `a la línia ${line}, columna ${column}, hi ha ${name} (U+${code}), que no és ASCII imprimible`,
  noLastLineEnd: "falta el salt de línia al final de l'última",
  trailingBlank: "hi ha espai en blanc després de l'última resposta",
  line: (line, fault) => `la línia ${line} ${fault}`,
  isBlank: "és en blanc",
  hasLoneCr: "té un retorn de carro sense salt de línia",
  hasTab: "té un tabulador",
  runsOn: "continua amb la resposta següent: cadascuna va a la seva línia",
  endsEarly: "acaba a mitja resposta",
  endsInSpace: "acaba en un espai",
  startsWithSpace: "comença amb un espai",
  hasTwoSpaces: "té dos espais seguits",
  differsInCase: (got, expected) =>
    `difereix en majúscules i minúscules: ${quote(got)} hauria de ser ${quote(expected)}`,
  ranTooLong: (seconds) => `ha calculat durant més de ${number(seconds)} s`,
  waited: (seconds) => `encara esperava al cap de ${number(seconds)} s`,
  meaning: (verdict) => MEANINGS[verdict],
  compilerEnded: (how) => `el compilador ${how}`,
  longInputsRule:
    "diversos casos en una entrada, per molts que siguin, es responen igual de bé que un de sol",
  suiteRule: "cal superar totes les proves",
  lineDiffers: (line, column, expected, got) =>
    `la línia ${line} hauria de ser ${quote(expected)}, però és ${
      quote(got)
    }: difereixen des de la columna ${column}`,
  lineMissing: (line, expected) =>
    `la línia ${line} hauria de ser ${quote(expected)}, però la sortida s'acaba abans`,
  lineTooMany: (line, got) =>
    `la sortida s'hauria d'acabar abans de la línia ${line}, que és ${quote(got)}`,
  test: (name) => `prova ${name}`,
  part: (name) => `part ${name}`,
  outOfMemory: "s'ha quedat sense memòria",
};
