import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { agreeing, counted, number, percent } = SPANISH;

export const phrases: Phrases = {
  verdict: "Veredicto",
  points: (score) => number(score),
  percent: (credit) => percent(credit / 100),
  findings: "Qué falla",
  rules: "Regla por regla",
  overview: "La clase",
  students: "Estudiantes",
  name: "Nombre",
  accepted: "Aceptados",
  slips: "Fallos, de más a menos frecuente",
  evidence: (does, wrong, tried) => `${does} (en ${number(wrong)} de ${counted(tried, "prueba")}).`,
  rule: (rule) => `Regla: ${rule}.`,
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
  acceptedOf: (count, programs) =>
    `Se ${agreeing(count, "acepta", "aceptan")} ${count} de ${counted(programs, "programa")}.`,
  score: (points) => `puntuación ${number(points)}`,
  credit: "Nota",
  unsure: "Esta nota no es segura",
  needsReview: "Para revisar a mano",
  lowCredit: "Fallan muchos grupos de pruebas, y naipe no ha encontrado toda la causa.",
  neverRan: "El programa no se ha llegado a ejecutar, así que no se sabe nada de su lógica.",
  unsteadyCredit:
    "La salida del programa cambia de una ejecución a otra, así que la nota también puede cambiar.",
  acceptedButWrong:
    "El programa supera las pruebas que se han dado, pero falla en algunas de las de naipe.",
  tests: "Pruebas",
  firstFailing: (test) => `Entrada de la primera prueba que falla (${test})`,
  wrongButFull: "El programa no es aceptado, pero lo que falla no cuenta para la nota.",
  originalRules:
    "El programa parece resolver el problema original, que tiene otras reglas que este ejercicio.",
  statementRules: "Reglas",
  output: "Salida",
  sample: (place, count) => count > 1 ? `Ejemplo ${place}` : "Ejemplo",
  yourCode: "Tu programa",
  spread: "El reparto de las calificaciones",
  howManyPass: (programs) =>
    `Cuántos superan cada una, de ${
      counted(programs, "programa ejecutado", "programas ejecutados")
    }.`,
  studentCount: (count) => counted(count, "estudiante"),
  samePrograms: "Programas iguales",
  whatSameMeans:
    "Los programas de cada recuadro son iguales salvo por los comentarios, el formato y los nombres. Puede deberse al trabajo en equipo, a código que repartiste o a que el ejercicio es corto. Las páginas de los estudiantes no lo dicen.",
  addDialect: (dialect) => `Para probarlo en su dialecto, añade --dialect ${dialect}.`,
  notSearched:
    "naipe no ha buscado la línea del fallo. Solo puede buscarla en un programa en C, C++, Python, Java o JavaScript que tenga la forma que se pide y no sea muy largo.",
  noLine:
    "naipe no ha encontrado ninguna línea donde un cambio pequeño arregle el programa. El fallo puede estar en varios sitios, o en código que falta.",
  linesMend: (count) =>
    `Con un cambio pequeño ${
      count === 1 ? "en esta línea" : "en cualquiera de estas líneas"
    }, el programa pasa todas las pruebas. Puede que solo compense un fallo que está en otro sitio.`,
  lineMendsOne:
    "Un cambio pequeño en esta línea arregla uno de los fallos encontrados, y no estropea nada de lo que estaba bien. Quedan otros fallos.",
  whereToLook: "Dónde mirar",
  editsFound: "Cambios que arreglan un programa",
  editsAreYours: "Los estudiantes ven la línea, pero no el cambio.",
  secretTests: "Pruebas secretas que fallan",
  secretTest: (name, verdict, meaning) => `Prueba ${name}: ${verdict} (${meaning})`,
  inOwnForm:
    "Las respuestas del programa se han leído con sus propias palabras y su propio formato",
  readOwnWords:
    "El programa responde con sus propias palabras, y naipe ha deducido qué significan.",
  tookFor: (line, meaning) => `Ha entendido ${quote(line)} como la respuesta ${quote(meaning)}.`,
  unreadLines: (line) =>
    `naipe no sabe leer líneas como ${quote(line)}, y las ha contado como respuestas incorrectas.`,
  atPlace: (place, code, what, isFromChecks) =>
    `${
      isFromChecks ? "Compilado con comprobaciones, se detiene" : "Ocurre"
    } en ${place}, en \`${code}\`, con el error ${quote(what)}.`,
  noCredit:
    "No se ha superado ningún grupo de pruebas, así que la nota no dice nada de la lógica del programa.",
  builtWithHelp:
    "El programa no compila tal como está. Su lógica se ha puntuado compilándolo de forma más permisiva.",
  guessedForm:
    "naipe ha deducido cómo recibe los casos el programa, y el veredicto depende de ello.",
  cutShort:
    "El programa es demasiado lento para pasarle todas las pruebas, y las que han quedado fuera no puntúan.",
  doesNotCompile: (cause) => `No compila tal como está, porque ${cause}`,
  restsOn: (count) =>
    `El programa necesita una ejecución por caso, así que el veredicto se basa en ${
      counted(count, "caso")
    }`,
  searchCutShort:
    "naipe no ha encontrado ninguna línea, pero se le ha acabado el tiempo antes de probar todos los cambios pequeños.",
  notKnown: "Arregla los fallos de arriba, y se podrá comprobar esto:",
  readAs: "Leído como",
  nearMisses: (credit) =>
    `Algunas pruebas fallan solo por mensajes que piden datos, líneas de más, espacios, mayúsculas o acentos. Sin eso, la nota sería del ${
      percent(credit / 100)
    }.`,
  tally: (passed, marks, areTests) =>
    `${passed} de ${areTests ? counted(marks, "prueba") : `${counted(marks, "grupo")} de pruebas`}`,
  passes: (tally) => `El programa supera ${tally}.`,
  mark: "Calificación",
  meanMark: "Calificación media",
  markInPercent: (mark) => `${number(mark)}\u00a0%`,
  outOf: (points, maximum) => `${number(points)} / ${number(maximum)}`,
  pending: "pendiente de revisión",
  inGradebook: "consulta el libro de calificaciones",
  givenByHand: "Esta calificación la ha puesto tu docente.",
  teachersComment: "De tu docente",
  unsureMark: "Por qué debe revisarlo una persona",
  ruleNotKnown: "Estas pruebas pueden fallar por otro error. Corrige antes los demás.",
  suspectTests: "Pruebas que pueden estar mal",
  suspectTest: (name, count, fault) =>
    `La prueba ${name} es sospechosa. ${
      counted(count, "programa")
    } la fallan igual, entre ellos los mejores: ${fault}`,
  failsSuspect: (name) => `El programa falla la prueba ${name}, que puede estar mal.`,
  marking: "Calificación",
  howMarked: (total) =>
    `Tu programa recibe un grupo de pruebas por cada línea de abajo, y gana los puntos de esa línea si lo supera. Tu calificación es la parte de los ${
      number(total)
    } puntos que gane, salvo que tu docente ponga otra.`,
  worth: (points) => counted(points, "punto"),
  yourFile:
    "A continuación está tu archivo. Los números de línea de arriba se cuentan desde su primera línea.",
  prints: (output) => `la salida es ${quote(output)}`,
};
