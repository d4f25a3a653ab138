import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { any, number } = SPANISH;

const CHARACTERS: Record<string, string> = {
  "\0": "un byte nulo",
  "\t": "un tabulador",
  "\x1a": "un Ctrl-Z",
  "\x1b": "un carácter de escape, como los de los códigos de color",
  ",": "una coma",
  "\xa0": "un espacio de no separación",
  "\u200b": "un espacio de anchura cero",
  "\ufeff": "una marca de orden de bytes",
  "\ufffd": "un byte que no es ASCII ni UTF-8",
};

export const phrases: Phrases = {
  unknownProblem: (name, known) =>
    `no existe el problema ${quote(name)}: se esperaba ${any(known)}`,
  notUtf8:
    "esto no es texto UTF-8: guarda el archivo como UTF-8, o descomprímelo si está comprimido",
  loneCr: "una línea acaba solo en CR: guarda el archivo con saltos de línea LF o CRLF",
  longLine: "la línea supera el límite de 16 MiB",
  character: (text) => CHARACTERS[text] ?? quote(text),
  stray: (found, expected) => `hay ${found} en lugar de ${expected}`,
  plainWords: "palabras en ASCII separadas por espacios",
  empty: (item) => `la entrada está vacía: se esperaba ${item}`,
  noCaseOnLine: (line, file) =>
    `no se puede explicar la línea ${number(line)} de ${file}: no contiene ningún caso`,
  pastLastLine: (line, file, last) =>
    `no se puede explicar la línea ${number(line)} de ${file}: la última es la ${number(last)}`,
  controlInName: (name) =>
    `no se puede leer el nombre ${quote(name)}: contiene un carácter de control`,
  miswritten: (text, proper) => `el enunciado escribe ${quote(text)} como ${quote(proper)}`,
};
