import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { agreeing, all, any, counted, number } = SPANISH;

const MEANINGS = {
  AC: "aceptado",
  WA: "respuesta incorrecta",
  EE: "error de ejecución",
  IC: "carácter no válido",
  PE: "error de presentación",
  CE: "error de compilación",
};

export const phrases: Phrases = {
  run: (program) => `ejecutar ${program}`,
  judge: (path) => `juzgar ${path}`,
  remove: (path) => `borrar ${path}`,
  makeScratch: "crear una carpeta temporal",
  notInstalled: "no se encuentra; ¿está instalado?",
  onlyStub: (compiler) => `falla hasta \`${compiler} --version\`; ¿está instalado?`,
  largeTest: "una prueba tiene un límite de 8 MiB",
  unknownExtension: (known) =>
    `se esperaba un archivo acabado en ${any(known)}, o una orden tras --`,
  compilerEnded: (how) => `el compilador ${how}`,
  removedOwnFiles: "ha borrado sus propios archivos",
  badTest: (fault) =>
    `prueba incorrecta: ${fault}\nCorrígela, o añade --trust-tests para usarla tal como está.`,
  otherAnswer: (place, theirs, ours) =>
    `la respuesta ${place} es ${quote(theirs)}, pero naipe dice ${quote(ours)}`,
  tryBrief: "--brief pide solo los ganadores",
  emptyPart: (prefix) => `el nombre de ninguna prueba empieza por ${quote(prefix)}`,
  meaning: (verdict) => MEANINGS[verdict],
  score: (points) => `puntuación ${number(points)}`,
  nothing: "(nada)",
  moreLines: (count) => `… y ${counted(count, "línea")} más`,
  cause: "Causa",
  failingInput: (minimal, test) =>
    `${
      minimal
        ? "Entrada más pequeña en la que falla"
        : "Entrada en la que falla, quizá no la más pequeña"
    } (de la prueba ${test})`,
  expected: "Se esperaba",
  got: "Ha escrito",
  why: "Por qué",
  accepted: (count, programs) =>
    `Se ${agreeing(count, "acepta", "aceptan")} ${count} de ${counted(programs, "programa")}.`,
  largeSource: (files) =>
    `un programa tiene un límite de 16 MiB y ${counted(files, "archivo")} de código`,
  noSource: (known) => `no contiene ningún archivo acabado en ${any(known)}`,
  severalEntries: (paths) =>
    `contiene varios programas, que empiezan en ${all(paths)}: indica uno, o llámalo main`,
  notParts: "se esperaba una lista con part, prefix y points",
  badPart: (place, entry) =>
    `la entrada ${place}, ${entry}, necesita un prefix, y unos points que sean un número sin comillas`,
  input: "Entrada",
};
