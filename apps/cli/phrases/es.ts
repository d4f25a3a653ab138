import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { agreeing, all, any, counted, number } = SPANISH;

export const phrases: Phrases = {
  unknownCommand: (name, known) => `no existe la orden ${quote(name)}: se esperaba ${any(known)}`,
  unknownShell: (known, shell) =>
    `${
      shell === undefined ? "falta el intérprete" : `no se conoce el intérprete ${quote(shell)}`
    }: se esperaba ${any(known)}`,
  needsFlag: (flag, other) => `--${flag} necesita --${other}`,
  skipping: (first) => `se omite lo que no se puede leer, empezando por ${first}`,
  line: (line, text) => `Línea ${line}: ${text}`,
  answer: (text) => `Respuesta: ${text}`,
  legality: (violations) =>
    violations === 0
      ? "entrada válida"
      : `entrada no válida, ${counted(violations, "infracción", "infracciones")}`,
  oversize: (most, size) =>
    `el enunciado permite ${most} como mucho, no ${
      number(size)
    }: añade --oversize para tener una entrada válida en todo salvo el tamaño`,
  judged: "Juzgados",
  saved: (path, program) => `Se ha guardado ${path} para ${program}`,
  sourcesOrCommand: "indica archivos de código o bien una orden",
  badTimeLimit: (text) => `--time-limit admite segundos de 0.01 a 3600, no ${quote(text)}`,
  noHand: "indica al menos una mano",
  classAndOut: "indica la clase, y una carpeta para los resultados con --out",
  outInsideClass: "--out debe estar fuera de la carpeta de la clase",
  interrupted: (out) =>
    `Interrumpido. Los estudiantes ya corregidos se guardan en ${out}: repite la misma orden para seguir.`,
  graded: (students, accepted, unjudged, out) =>
    `${
      counted(students, "estudiante")
    }: ${accepted} con el programa aceptado, ${unjudged} sin nada que juzgar. En ${out} están grades.csv, overview.html y feedback.`,
  protocolAndFiles: "indica --protocol y tres rutas",
  appesNeedsReport: "-appes necesita una cuarta ruta, para el informe",
  noOutputFile: "el archivo de salida no existe",
  needsChecker: (problem) =>
    `Estas respuestas llevan la redacción de naipe donde el enunciado la deja libre, así que otro juez necesita \`naipe checker ${problem}\`.`,
  singleCards:
    "cada mano tiene una sola carta: escribe cada mano en una palabra, como AhKh, o entre comillas",
  looksLikeOmaha:
    "cada mano tiene cuatro cartas, y puede jugar cualquiera: para Omaha, añade --rules omaha",
  badBets: (seats, text) =>
    `--bets admite ${
      counted(seats, "número entero", "números enteros")
    } entre comas, uno por mano, no ${quote(text)}`,
  folded: "retirada",
  pot: (place, chips, hands) =>
    `${place === 0 ? "Bote principal" : `Bote secundario ${place}`}: ${counted(chips, "ficha")}, ${
      hands.length === 1 ? "solo para la mano" : "entre las manos"
    } ${all(hands.map(String))}`,
  takes: (hand, chips, odd) =>
    `La mano ${hand} se lleva ${number(chips)}${
      odd ? ", con una ficha sobrante, que se dan por orden de asiento después del botón" : ""
    }.`,
  returned: (hand, chips) => `La mano ${hand} recupera ${number(chips)} que nadie ha igualado.`,
  payouts: (chips) => `Pagos: ${chips.map((each) => number(each)).join("  ")}`,
  wrote: (tests, folder) => `En ${folder} hay ahora ${counted(tests, "prueba")} con sus respuestas`,
  needReview: (students) =>
    `Revisa tú a ${
      counted(students, "estudiante")
    }: overview.html dice a quién, y por qué. Pon tus notas en review.csv, y vuelve a ejecutar esto.`,
  notForFolder: (flag) => `--${flag} no se aplica a una carpeta de pruebas`,
  threeBoards: "--board se puede indicar dos veces como mucho",
  needsSource: (flag) => `--${flag} necesita un código fuente, no una orden`,
  noRowFor: (paths) => `no contienen código, y no tienen fila: ${all(paths)}`,
  unchanged: (count) =>
    `${counted(count, "entrega sigue", "entregas siguen")} igual, y no se ${
      agreeing(count, "juzga", "juzgan")
    } de nuevo.`,
  oneProgram: "--protocol informa de un solo programa: indica un fuente, o su carpeta",
  faultyValidator:
    "el validador del ejercicio ha fallado, así que no hay nota. El docente puede ver por qué si juzga sin --protocol",
  badMaximum: (text) => `VPL_GRADEMAX debe ser un número mayor que 0, y no ${quote(text)}`,
};
