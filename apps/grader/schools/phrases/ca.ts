import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const SHEETS = {
  moodle: "un full de qualificacions de Moodle",
  canvas: "un llibre de qualificacions de Canvas",
};
const CLASSES = {
  "moodle": "la classe és una baixada de Moodle",
  "canvas": "la classe és una baixada de Canvas",
  "vpl":
    "la classe és una baixada de VPL, que té uns identificadors que no són els d'un fitxer així",
  "canvas-anonymous": "la classe és una baixada anònima, que no diu qui és qui",
  "none": "la classe no té identificadors: corregeix la baixada amb els noms que duia",
};
export const phrases: Phrases = {
  use: (path) => `fer servir ${path}`,
  notSheet:
    "s'esperava el full de qualificacions de Moodle en anglès, castellà o català, o el llibre de qualificacions de Canvas, amb la capçalera i de fins a 32 MiB",
  notCsvInUtf8: `no és un CSV en UTF-8: desa'l com a "CSV UTF-8", o torna'l a baixar`,
  longRow: (first) => `la fila que comença per ${quote(first)} té més cel·les que la capçalera`,
  hasScale:
    "la tasca es qualifica amb una escala, i naipe només dona punts: canvia'n el tipus de qualificació a puntuació",
  noGradeColumns:
    "hi falta la columna de la qualificació, o la de la qualificació màxima: la tasca s'ha de qualificar amb punts",
  noPointsRow: 'hi falta la fila "Points Possible", que té la nota màxima',
  badMaximum: (cell) =>
    `la nota màxima és ${quote(cell)}: s'esperava un nombre més gran que 0, com 10 o 10.00`,
  whichAssignment: (titles) =>
    `indica una tasca amb --assignment, pel títol o pel número. Té: ${
      titles.map((each) => quote(each)).join(", ") || "cap"
    }`,
  onlyForCanvas: "és un full de Moodle, i --assignment és només per a Canvas",
  otherSystem: (sheet, other) => `és ${SHEETS[sheet]}, però ${CLASSES[other]}`,
  otherAssignment: "no té cap estudiant de la baixada, així que sembla d'una altra tasca",
  moodleAdvice:
    "En pujar worksheet.csv, marca la casella que permet l'actualització de registres modificats més recentment a Moodle, o es pot saltar tots els estudiants. Així també substitueix qualsevol nota posada després de baixar el full.",
  canvasAdvice:
    "Importa worksheet.csv a les qualificacions, i puja feedback.zip amb l'opció de tornar a carregar els lliuraments.",
};
