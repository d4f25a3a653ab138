import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { any, number } = SPANISH;

const CAUSES: Record<string, string> = {
  ENOENT: "no existe",
  EACCES: "falta el permiso",
  ENOSPC: "no queda espacio en el disco",
  ENOTDIR: "no es una carpeta",
  EROFS: "el disco es de solo lectura",
};

export const phrases: Phrases = {
  warning: (text) => `aviso: ${text}`,
  internalError: (text) => `error interno, del que conviene informar: ${text}`,
  usage: "Uso",
  unexpected: (word) => `sobra ${quote(word)}`,
  unknownFlag: (flag, known) => `no existe la opción ${quote(flag)}: se esperaba ${any(known)}`,
  unknownValue: (flag, value, known) =>
    `--${flag} no admite ${quote(value)}: se esperaba ${any(known)}`,
  negative: (flag, value) => `${flag} no admite números negativos, como ${quote(value)}`,
  notWhole: (flag, value, least, most) =>
    `--${flag} admite un número entero de ${least} ${
      most ? `a ${number(most)}` : "en adelante"
    }, no ${quote(value)}`,
  clash: (first, second) => `--${first} y --${second} no pueden ir juntas`,
  takesNoValue: (flag) => `--${flag} no lleva ningún valor`,
  givenTwice: (flag) => `--${flag} aparece dos veces: ponla una sola vez`,
  needsValue: (flag, value) => `--${flag} necesita un valor: --${flag} ${value}`,
  noProblem: (known) => `indica un problema: ${any(known)}`,
  foreignFlag: (flag, problem) => `--${flag} no se aplica a ${problem}`,
  notWildRank: (lowest) => `--wild admite un valor: del ${lowest} al 10, J, Q, K o A`,
  taken: (path) => `${path} ya existe: bórralo, o elige otra carpeta`,
  cannot: (action, cause) => `no se puede ${action}: ${cause}`,
  systemCause: (code, message) => CAUSES[code] ?? message,
  read: (what) => `leer ${what}`,
  write: (what) => `escribir ${what}`,
  standardInput: "la entrada estándar",
  output: "la salida",
  noAnswers: "no tiene archivo de respuestas",
  onlyTests: (folder) =>
    `${folder} es una carpeta, y solo judge y grade admiten una carpeta de pruebas en lugar de un problema`,
  notExercise: (known) =>
    `se esperaba ${known.join(", ")}, o un archivo de ejercicio (.yml) de hasta 64 KiB`,
  outOfReach:
    "naipe no tiene acceso a las unidades de red, ni a /dev, /proc o /sys: copia el archivo a un disco local, y trabaja allí",
};
