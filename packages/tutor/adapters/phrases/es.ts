import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { all } = SPANISH;

export const phrases: Phrases = {
  readsFile: (name) => `El programa lee el archivo ${quote(name)}, y no la entrada estándar`,
  writesFile: "El programa escribe las respuestas en un archivo, y no en la salida estándar",
  printsLines: (lines) => `El programa escribe ${lines} líneas por caso`,
  takesPath: "El programa espera un argumento, que es el nombre de un archivo con la entrada",
  wantsLines: (line) =>
    `El programa necesita la entrada escrita de otra forma, como en ${quote(line)}`,
  takesOneCase: (asArguments, pieces) =>
    `El programa responde si recibe un solo caso, en ${
      (asArguments ? ["el argumento", "los argumentos"] : ["la línea", "las líneas"])[
        Number(pieces.length > 1)
      ]
    } ${all(pieces.map((piece) => quote(piece)))}, así que naipe lo ha ejecutado una vez por caso`,
  hasFixedHands:
    "El programa solo juega las manos que están escritas en su código, así que naipe ha puesto cada caso en su lugar y lo ha ejecutado una vez por caso",
  called: (call) =>
    `El programa no se ha podido examinar ejecutándolo, así que naipe ha examinado en su lugar esta llamada, que puede ser solo una parte de él: \`${call}\``,
  inOwnForm:
    "Las respuestas del programa se han leído con sus propias palabras y su propio formato",
  rule:
    "un programa lee todos los casos de la entrada estándar, tal como los escribe el enunciado, y escribe las respuestas en la salida estándar",
  guessed: "naipe ha deducido cómo usar el programa, y ha puntuado así su lógica.",
};
