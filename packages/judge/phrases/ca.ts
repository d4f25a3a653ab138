import { CATALAN } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { counted, number } = CATALAN;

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
  evidence: (does, wrong, tried) =>
    `${does} (en ${number(wrong)} de ${counted(tried, "prova", "proves")}).`,
  rule: (rule) => `Regla: ${rule}.`,
  speaksOther: (dialect) =>
    `El programa està escrit per al dialecte ${dialect}, així que jutja'l amb --dialect ${dialect}: en aquest les respostes fallen`,
  dialectRule: (dialect) =>
    dialect === "uva"
      ? "a UVa un duel són deu cartes sense etiquetes, i la resposta és només el guanyador"
      : "a la kata cada mà duu la seva etiqueta, i la resposta dona un motiu",
  goesOnAfterAnswers: (how) =>
    `El programa dona totes les respostes però no s'atura al final de l'entrada: ${how}`,
  endRule: "quan no queda res per llegir, el programa ha d'acabar, amb el codi 0",
  noAnswers: (line) =>
    `El programa no escriu ${
      line ? `res que sembli una resposta, només línies com ${quote(line, 60)}` : "res"
    }`,
  otherLines: (line) => `El programa escriu línies que no són respostes, com ${quote(line, 60)}`,
  otherText: (text) =>
    `El programa escriu un altre text a la línia d'una resposta, com ${quote(text, 60)}`,
  onlyAnswersRule:
    "la sortida només duu les respostes; els avisos i la depuració van a la sortida d'error",
  extraAnswers: (count) =>
    `El programa escriu ${counted(count, "resposta", "respostes")} de més${
      count === 1
        ? ", com passa amb un bucle que mira si s'ha acabat l'entrada abans de llegir"
        : ""
    }`,
  missingAnswers: (given, wanted) =>
    `El programa es deixa respostes, i en dona ${number(given)} on n'hi hauria d'haver ${
      number(wanted)
    }`,
  countRule: "a cada cas o corredor li toca una línia, fins al final de l'entrada",
  misprints: (fault) => `El programa té les respostes correctes, però ${fault}`,
  exactRule: "la sortida ha de coincidir caràcter a caràcter",
  unstable: "El programa dona sortides diferents per a una mateixa entrada, i llavors falla",
  stableRule:
    "una entrada té una sola resposta; busca una variable sense valor inicial, o alguna cosa que depengui de l'atzar o de l'hora",
  missteps: (place, code, what) =>
    `El programa fa una cosa que el llenguatge no permet (${what}) a ${place}, a \`${code}\``,
  boundsRule:
    "tot índex ha de caure dins del seu vector, i una cadena de C necessita una posició més que lletres té",
  carriesOver:
    "El programa respon un cas d'una manera o d'una altra segons el que hi hagi abans, com si no es reiniciés una variable",
  freshStartRule: "cada cas es respon per separat",
  ranTooLong: (seconds) => `ha calculat durant més de ${number(seconds)} s`,
  waited: (seconds) => `encara esperava al cap de ${number(seconds)} s`,
  streamsRule:
    "un programa llegeix de l'entrada estàndard i escriu a la sortida estàndard, mai en fitxers",
  formatRule: "l'entrada i la sortida tenen el format que es demana",
  reliableRule: "tots els altres casos es responen bé, a temps i sense errors d'execució",
  meaning: (verdict) => MEANINGS[verdict],
  score: (points) => `puntuació ${number(points)}`,
  nothing: "(res)",
  moreLines: (count) => `… i ${counted(count, "línia", "línies")} més`,
  cause: "Causa",
  failingInput: (minimal, test) =>
    `${
      minimal ? "Entrada més petita en què falla" : "Entrada en què falla, potser no la més petita"
    } (de la prova ${test})`,
  expected: "S'esperava",
  got: "Ha escrit",
  why: "Per què",
  input: "Entrada",
  compilerEnded: (how) => `el compilador ${how}`,
  alwaysAnswers: (answer) =>
    `El programa respon ${quote(answer, 60)} siguin quines siguin les cartes`,
};
