import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

export const phrases: Phrases = {
  misnamed: (name) => `naipe no lee ajustes con este nombre: cámbialo por ${name}`,
  notFollowed: (word) =>
    `naipe no admite ${
      word ? quote(word) : "esto"
    }, así que no puede juzgar como lo haría el juez de este ejercicio`,
  unknownArgument: (word) =>
    `el validador por defecto no tiene el argumento ${
      quote(word)
    }: se esperaba case_sensitive, space_change_sensitive, float_tolerance, float_absolute_tolerance o float_relative_tolerance`,
  badTolerance: (name) => `tras ${name} debe ir un número, como 1e-6 o 0.001`,
  badTimeLimit: (path) => `${path}: se esperaba un límite de tiempo en segundos, como 2 o 0.5`,
  noMaxScore: (group) =>
    `el grupo ${group} no tiene max_score, y naipe no admite puntuaciones sin máximo`,
  noEarlierGroup: (name) => `ningún grupo anterior se llama ${quote(name)}`,
  noValidator: (folder) =>
    `${folder} pide "validation: custom", pero no tiene la carpeta output_validators`,
  whichValidator: (path) =>
    `problem.yaml no dice si hay que usar ${path}: añade "validation: custom" o "validation: default"`,
  severalValidators: "contiene varios programas, y naipe solo ejecuta un validador",
  validatorFailed: (path, test, how) =>
    `el fallo es del paquete, así que no hay veredicto. En la prueba ${test}, su validador ${path} solo debía terminar con el código 42 o 43, pero ${how}`,
  givesScore: (file) => `escribió ${file}, que naipe no admite`,
  rejected: "el validador del ejercicio rechaza la salida",
  wordDiffers: (line, expected, got) =>
    `la línea ${line} tiene ${quote(got)} en lugar de ${quote(expected)}`,
  wordMissing: (expected) => `la salida termina donde debería tener ${quote(expected)}`,
  wordTooMany: (line, got) =>
    `la salida debería terminar antes de ${quote(got)}, en la línea ${line}`,
  spaceDiffers: (line, expected, got) =>
    `la línea ${line} tiene los blancos ${quote(got)} en lugar de ${quote(expected)}`,
};
