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
  hasFixedHands:
    "El programa solo juega las manos que están escritas en su código. Léelas de la entrada",
  called: (call) =>
    `Al ejecutarlo, el programa no da las respuestas de la entrada. Su lógica se ha puntuado con esta llamada, que puede ser solo una parte de él: \`${call}\``,
  rule:
    "un programa lee todos los casos de la entrada estándar, tal como los escribe el enunciado, y escribe las respuestas en la salida estándar",
  guessed: "naipe ha deducido cómo usar el programa, y ha puntuado así su lógica.",
  dialectRule: (dialect) =>
    dialect === "uva"
      ? "en UVa un duelo son diez cartas sin etiquetas, y la respuesta es solo el ganador"
      : "en la kata cada mano lleva su etiqueta, y la respuesta da un motivo",
  speaksOther: (dialect) => `El programa está escrito para el dialecto ${dialect} de este problema`,
  readsFirstCase:
    "El programa solo lee el primer caso. Sigue leyendo hasta que se acabe la entrada",
  readsOneCase: (pieces) =>
    `El programa lee un solo caso, y lo quiere escrito a su manera, como en ${
      all(pieces.map((piece) => quote(piece)))
    }`,
  takesArguments: (pieces) =>
    `El programa recibe un solo caso en la línea de órdenes, como en ${
      all(pieces.map((piece) => quote(piece)))
    }`,
};
