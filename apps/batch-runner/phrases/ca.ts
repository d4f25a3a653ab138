import { CATALAN } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { agreeing, all, any, counted } = CATALAN;

export const phrases: Phrases = {
  isFolder: "és una carpeta, no un fitxer",
  folder: (path) => `la carpeta ${path}`,
  noPairs: (folder, kinds, lone) =>
    `no hi ha cap cas amb respostes a ${folder}${lone ? ` (${lone} no en té)` : ""}: s'esperava ${
      any(kinds.map(([input, answers]) => `NOM${input} amb NOM${answers}`))
    }`,
  twoStandardInputs: "només un fitxer pot ser l'entrada estàndard",
  nothingToCheck: "no hi ha res per comprovar",
  notFolder: (path) => `${path} no és una carpeta`,
  restInExplain: (line) => `… \`naipe explain --line ${line}\` mostra la resta`,
  tally: (answers, mismatches) =>
    `${counted(answers, "resposta", "respostes")}, ${
      counted(mismatches, "discrepància", "discrepàncies")
    }`,
  unreadable: (tally) => `no s'ha pogut llegir del tot (${tally})`,
  surplus: (answer) => `sobra la resposta ${answer}`,
  expected: "s'esperava:",
  fileEnded: "(res: el fitxer s'ha acabat)",
  inputEnded: "(res: l'entrada s'ha acabat)",
  passed: (count, inputs) =>
    `${agreeing(count, "Passa", "Passen")} ${count} de ${counted(inputs, "entrada", "entrades")}`,
  onlyReasons: "Només difereixen els motius. Afegeix --brief per comparar només els guanyadors.",
  cannotSplit: (problem) => `--shard no s'aplica a ${problem}, que té casos de diverses línies`,
  shardNeedsFile: "--shard necessita el nom d'un fitxer normal",
  badShard: (text) => `--shard admet K/N, amb K d'1 a N, no ${quote(text)}`,
  noInput: (paths) =>
    `${
      all(paths)
    }: semblen les respostes d'una prova sense entrada; afegeix l'entrada, o treu el fitxer`,
  unclearPair: (paths) =>
    `no se sap quins de ${all(paths)} van junts: dona a cada prova un nom propi`,
  damagedArchive: "no és un fitxer gzip sencer: pot estar tallat o malmès",
  shardOfArchive:
    "--shard no serveix amb un fitxer .gz, que només es pot descomprimir des del principi: descomprimeix-lo abans",
};
