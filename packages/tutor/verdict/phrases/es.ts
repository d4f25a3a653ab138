import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { number } = SPANISH;

const MEANINGS = {
  NONE: "nada que juzgar",
  AC: "aceptado",
  WA: "respuesta incorrecta",
  EE: "error de ejecución",
  IC: "carácter no válido",
  PE: "error de presentación",
  CE: "error de compilación",
};

export const phrases: Phrases = {
  oneTooMany: (place, got) => `Sobra la respuesta ${number(place)}, ${quote(got)}.`,
  shouldBe: (place, expected, got) =>
    `La respuesta ${number(place)} debería ser ${quote(expected)}, ${
      got ? `no ${quote(got)}` : "y falta"
    }.`,
  programEnded: (how) => `el programa ${how}`,
  flooded: "ha escrito mucho más de lo que ocupan las respuestas",
  killed: (signal) => `ha muerto por la señal ${signal}`,
  exited: (code) => `ha acabado con el código ${code}`,
  invalidCharacter: (line, column, name, code) =>
    `en la línea ${line}, columna ${column}, hay ${name} (U+${code}), que no es ASCII imprimible`,
  noLastLineEnd: "falta el salto de línea al final de la última",
  trailingBlank: "hay espacio en blanco tras la última respuesta",
  line: (line, fault) => `la línea ${line} ${fault}`,
  isBlank: "está en blanco",
  hasLoneCr: "tiene un retorno de carro sin salto de línea",
  hasTab: "tiene un tabulador",
  runsOn: "sigue con la respuesta siguiente: cada una va en su línea",
  endsEarly: "acaba a mitad de una respuesta",
  endsInSpace: "acaba en un espacio",
  startsWithSpace: "empieza con un espacio",
  hasTwoSpaces: "tiene dos espacios seguidos",
  differsInCase: (got, expected) =>
    `difiere en mayúsculas y minúsculas: ${quote(got)} debería ser ${quote(expected)}`,
  ranTooLong: (seconds) => `ha calculado durante más de ${number(seconds)} s`,
  waited: (seconds) => `seguía esperando al cabo de ${number(seconds)} s`,
  meaning: (verdict) => MEANINGS[verdict],
  compilerEnded: (how) => `el compilador ${how}`,
  longInputsRule:
    "varios casos en una entrada, por muchos que sean, se responden igual de bien que uno solo",
  suiteRule: "hay que superar todas las pruebas",
  lineDiffers: (line, column, expected, got) =>
    `la línea ${line} debería ser ${quote(expected)}, pero es ${
      quote(got)
    }: difieren desde la columna ${column}`,
  lineMissing: (line, expected) =>
    `la línea ${line} debería ser ${quote(expected)}, pero la salida acaba antes`,
  lineTooMany: (line, got) =>
    `la salida debería acabar antes de la línea ${line}, que es ${quote(got)}`,
  test: (name) => `prueba ${name}`,
  part: (name) => `parte ${name}`,
  outOfMemory: "se ha quedado sin memoria",
};
