import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const SHEETS = {
  moodle: "una hoja de calificaciones de Moodle",
  canvas: "un libro de calificaciones de Canvas",
};
const CLASSES = {
  "moodle": "la clase es una descarga de Moodle",
  "canvas": "la clase es una descarga de Canvas",
  "vpl": "la clase es una descarga de VPL, cuyos identificadores no son los de un archivo así",
  "canvas-anonymous": "la clase es una descarga anónima, que no dice quién es quién",
  "none": "la clase no tiene identificadores: corrige la descarga con los nombres que traía",
};
export const phrases: Phrases = {
  use: (path) => `usar ${path}`,
  notSheet:
    "se esperaba la hoja de calificaciones de Moodle en inglés, español o catalán, o el libro de calificaciones de Canvas, con su cabecera y de hasta 32 MiB",
  notCsvInUtf8: 'no es un CSV en UTF-8: guárdalo como "CSV UTF-8", o descárgalo de nuevo',
  longRow: (first) => `la fila que empieza por ${quote(first)} tiene más celdas que la cabecera`,
  hasScale:
    "la tarea se califica con una escala, y naipe solo da puntos: cambia su tipo de calificación a puntuación",
  noGradeColumns:
    "le falta la columna de la calificación, o la de la calificación máxima: la tarea debe calificarse con puntos",
  noPointsRow: 'le falta la fila "Points Possible", que tiene la nota máxima',
  badMaximum: (cell) =>
    `la nota máxima es ${quote(cell)}: se esperaba un número mayor que 0, como 10 o 10.00`,
  whichAssignment: (titles) =>
    `indica una tarea con --assignment, por su título o su número. Tiene: ${
      titles.map((each) => quote(each)).join(", ") || "ninguna"
    }`,
  onlyForCanvas: "es una hoja de Moodle, y --assignment es solo para Canvas",
  otherSystem: (sheet, other) => `es ${SHEETS[sheet]}, pero ${CLASSES[other]}`,
  otherAssignment: "no tiene a ningún estudiante de la descarga, así que parece de otra tarea",
  moodleAdvice:
    "Al subir worksheet.csv, marca la casilla que permite actualizar los registros modificados más recientemente en Moodle, o puede saltarse a todos los estudiantes. Así también sustituye cualquier nota puesta después de descargar la hoja.",
  canvasAdvice:
    "Importa worksheet.csv en las calificaciones, y sube feedback.zip con la opción de volver a cargar las entregas.",
};
