import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { agreeing, all, any, counted } = SPANISH;

export const phrases: Phrases = {
  isFolder: "es una carpeta, no un archivo",
  folder: (path) => `la carpeta ${path}`,
  noPairs: (folder, kinds, lone) =>
    `no hay ningún caso con respuestas en ${folder}${
      lone ? ` (${lone} no las tiene)` : ""
    }: se esperaba ${any(kinds.map(([input, answers]) => `NOMBRE${input} con NOMBRE${answers}`))}`,
  twoStandardInputs: "solo un archivo puede ser la entrada estándar",
  nothingToCheck: "no hay nada que comprobar",
  notFolder: (path) => `${path} no es una carpeta`,
  restInExplain: (line) => `… \`naipe explain --line ${line}\` muestra el resto`,
  tally: (answers, mismatches) =>
    `${counted(answers, "respuesta")}, ${counted(mismatches, "discrepancia")}`,
  unreadable: (tally) => `no se ha podido leer del todo (${tally})`,
  surplus: (answer) => `sobra la respuesta ${answer}`,
  expected: "se esperaba:",
  fileEnded: "(nada: el archivo se ha acabado)",
  inputEnded: "(nada: la entrada se ha acabado)",
  passed: (count, inputs) =>
    `${agreeing(count, "Pasa", "Pasan")} ${count} de ${counted(inputs, "entrada")}`,
  onlyReasons: "Solo difieren los motivos. Añade --brief para comparar solo los ganadores.",
  cannotSplit: (problem) => `--shard no se aplica a ${problem}, cuyos casos ocupan varias líneas`,
  shardNeedsFile: "--shard necesita el nombre de un archivo normal",
  badShard: (text) => `--shard admite K/N, con K de 1 a N, no ${quote(text)}`,
  noInput: (paths) =>
    `${
      all(paths)
    }: parecen las respuestas de una prueba sin entrada; añade la entrada, o quita el archivo`,
  unclearPair: (paths) =>
    `no se sabe cuáles de ${all(paths)} van juntos: da a cada prueba un nombre propio`,
  damagedArchive: "no es un archivo gzip completo: puede estar cortado o dañado",
  shardOfArchive:
    "--shard no sirve con un archivo .gz, que solo se puede descomprimir desde el principio: descomprímelo antes",
};
