import { CATALAN } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { any, number } = CATALAN;

const CAUSES: Record<string, string> = {
  ENOENT: "no existeix",
  EACCES: "falta el permís",
  ENOSPC: "no queda espai al disc",
  ENOTDIR: "no és una carpeta",
  EROFS: "el disc és només de lectura",
};

export const phrases: Phrases = {
  warning: (text) => `avís: ${text}`,
  internalError: (text) => `error intern, que convé comunicar: ${text}`,
  usage: "Ús",
  unexpected: (word) => `sobra ${quote(word)}`,
  unknownFlag: (flag, known) => `no existeix l'opció ${quote(flag)}: s'esperava ${any(known)}`,
  unknownValue: (flag, value, known) =>
    `--${flag} no admet ${quote(value)}: s'esperava ${any(known)}`,
  negative: (flag, value) => `${flag} no admet nombres negatius, com ${quote(value)}`,
  notWhole: (flag, value, least, most) =>
    `--${flag} admet un nombre enter des de ${least} ${
      most ? `fins a ${number(most)}` : "en amunt"
    }, no ${quote(value)}`,
  clash: (first, second) => `--${first} i --${second} no poden anar juntes`,
  takesNoValue: (flag) => `--${flag} no duu cap valor`,
  givenTwice: (flag) => `--${flag} apareix dues vegades: posa-la un sol cop`,
  needsValue: (flag, value) => `--${flag} necessita un valor: --${flag} ${value}`,
  noProblem: (known) => `indica un problema: ${any(known)}`,
  foreignFlag: (flag, problem) => `--${flag} no s'aplica a ${problem}`,
  notWildRank: (lowest) => `--wild admet un valor: del ${lowest} al 10, J, Q, K o A`,
  taken: (path) => `${path} ja existeix: esborra'l, o tria una altra carpeta`,
  cannot: (action, cause) => `no es pot ${action}: ${cause}`,
  systemCause: (code, message) => CAUSES[code] ?? message,
  read: (what) => `llegir ${what}`,
  write: (what) => `escriure ${what}`,
  standardInput: "l'entrada estàndard",
  output: "la sortida",
  noAnswers: "no té fitxer de respostes",
  onlyTests: (folder) =>
    `${folder} és una carpeta, i només judge i grade admeten una carpeta de proves en lloc d'un problema`,
  notExercise: (known) =>
    `s'esperava ${known.join(", ")}, o un fitxer d'exercici (.yml) de fins a 64 KiB`,
  outOfReach:
    "naipe no té accés a les unitats de xarxa, ni a /dev, /proc o /sys: copia el fitxer a un disc local, i treballa-hi",
};
