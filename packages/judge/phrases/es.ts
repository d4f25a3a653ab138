import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { counted, number } = SPANISH;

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
  evidence: (does, wrong, tried) => `${does} (en ${number(wrong)} de ${counted(tried, "prueba")}).`,
  rule: (rule) => `Regla: ${rule}.`,
  speaksOther: (dialect) =>
    `El programa está escrito para el dialecto ${dialect}, así que júzgalo con --dialect ${dialect}: en este sus respuestas fallan`,
  dialectRule: (dialect) =>
    dialect === "uva"
      ? "en UVa un duelo son diez cartas sin etiquetas, y la respuesta es solo el ganador"
      : "en la kata cada mano lleva su etiqueta, y la respuesta da un motivo",
  goesOnAfterAnswers: (how) =>
    `El programa da todas las respuestas pero no para al final de la entrada: ${how}`,
  endRule: "cuando no queda nada que leer, el programa debe acabar, con el código 0",
  noAnswers: (line) =>
    `El programa no escribe ${
      line ? `nada que parezca una respuesta, solo líneas como ${quote(line, 60)}` : "nada"
    }`,
  otherLines: (line) => `El programa escribe líneas que no son respuestas, como ${quote(line, 60)}`,
  otherText: (text) =>
    `El programa escribe otro texto en la línea de una respuesta, como ${quote(text, 60)}`,
  onlyAnswersRule:
    "la salida solo lleva las respuestas; los avisos y la depuración van a la salida de error",
  extraAnswers: (count) =>
    `El programa escribe ${counted(count, "respuesta")} de más${
      count === 1
        ? ", como pasa con un bucle que mira si se ha acabado la entrada antes de leer"
        : ""
    }`,
  missingAnswers: (given, wanted) =>
    `El programa se deja respuestas, y da ${number(given)} donde debería haber ${number(wanted)}`,
  countRule: "a cada caso o corredor le toca una línea, hasta el final de la entrada",
  misprints: (fault) => `El programa tiene las respuestas correctas, pero ${fault}`,
  exactRule: "la salida debe coincidir carácter a carácter",
  unstable: "El programa da salidas distintas para una misma entrada, y entonces falla",
  stableRule:
    "una entrada tiene una sola respuesta; busca una variable sin valor inicial, o algo que dependa del azar o de la hora",
  missteps: (place, code, what) =>
    `El programa hace algo que su lenguaje no permite (${what}) en ${place}, en \`${code}\``,
  boundsRule:
    "todo índice debe caer dentro de su vector, y una cadena de C necesita una posición más que letras tiene",
  carriesOver:
    "El programa responde un caso de un modo u otro según lo que venga antes, como si no se reiniciara una variable",
  freshStartRule: "cada caso se responde por separado",
  ranTooLong: (seconds) => `ha calculado durante más de ${number(seconds)} s`,
  waited: (seconds) => `seguía esperando al cabo de ${number(seconds)} s`,
  streamsRule:
    "un programa lee de la entrada estándar y escribe en la salida estándar, nunca en archivos",
  formatRule: "la entrada y la salida tienen el formato que se pide",
  reliableRule: "todos los demás casos se responden bien, a tiempo y sin errores de ejecución",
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
  input: "Entrada",
  compilerEnded: (how) => `el compilador ${how}`,
  alwaysAnswers: (answer) =>
    `El programa responde ${quote(answer, 60)} sean cuales sean las cartas`,
};
