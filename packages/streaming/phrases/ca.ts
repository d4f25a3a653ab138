import { CATALAN, de } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { any, number } = CATALAN;

const CHARACTERS: Record<string, string> = {
  "\0": "un byte nul",
  "\t": "un tabulador",
  "\x1a": "un Ctrl-Z",
  "\x1b": "un caràcter d'escapada, com els dels codis de color",
  ",": "una coma",
  "\xa0": "un espai no separable",
  "\u200b": "un espai d'amplada zero",
  "\ufeff": "una marca d'ordre de bytes",
  "\ufffd": "un byte que no és ASCII ni UTF-8",
};

export const phrases: Phrases = {
  unknownProblem: (name, known) =>
    `no existeix el problema ${quote(name)}: s'esperava ${any(known)}`,
  notUtf8:
    "això no és text UTF-8: desa el fitxer com a UTF-8, o descomprimeix-lo si està comprimit",
  loneCr: "una línia acaba només en CR: desa el fitxer amb salts de línia LF o CRLF",
  longLine: "la línia supera el límit de 16 MiB",
  character: (text) => CHARACTERS[text] ?? quote(text),
  stray: (found, expected) => `hi ha ${found} en lloc ${de(expected)}`,
  plainWords: "paraules en ASCII separades per espais",
  empty: (item) => `l'entrada és buida: s'esperava ${item}`,
  noCaseOnLine: (line, file) =>
    `no es pot explicar la línia ${number(line)} de ${file}: no conté cap cas`,
  pastLastLine: (line, file, last) =>
    `no es pot explicar la línia ${number(line)} de ${file}: l'última és la ${number(last)}`,
  controlInName: (name) => `no es pot llegir el nom ${quote(name)}: conté un caràcter de control`,
  miswritten: (text, proper) => `l'enunciat escriu ${quote(text)} com a ${quote(proper)}`,
};
