import { SPANISH } from "@naipe/language/grammar";
import { type Phrases, phrases as english } from "./en.ts";

const { counted, number } = SPANISH;

export const phrases: Phrases = {
  screens: { check: "Comprobar mi programa", explain: "Explicar", table: "Mesa" },
  language: "Idioma",
  problem: "Problema",
  problemNames: english.problemNames,
  problems: {
    "poker-race":
      "Hasta 2500 corredores tienen cinco cartas cada uno, de muchas barajas. Ordénalos de la mano más débil a la más fuerte, y los empates por nombre. De Omer Giménez, en Jutge.org.",
    "poker-hands":
      "Black y White tienen cinco cartas cada uno, de una sola baraja. Di quién gana, y por qué. De Coding Dojo.",
    "poker-hands-uva":
      "Cada línea tiene diez cartas: las cinco de Black y luego las de White. Di solo quién gana. Problema 10315 de UVa Online Judge.",
    "set-i-mig":
      "Anna e Ivet juegan rondas de siete y medio con estrategias fijas, hasta que se acaban las cartas. Cuenta las rondas que gana cada una. De la OICat 2025, problema Z12317 de Jutge.org.",
  },
  welcome: "¿Por qué está mal mi respuesta?",
  howItWorks: [
    "Pega tu programa, o suelta su archivo en el editor. naipe lo ejecuta con miles de casos pensados para cada regla.",
    "Si falla, verás qué hace mal, la regla que se aplica y la entrada más pequeña que lo muestra.",
  ],
  privacy: "Tu código y tus archivos no salen de este navegador.",
  licences: "Licencias",
  writtenIn: "Escrito en",
  yourProgram: "Tu programa",
  pasteHere: "Pega tu programa, o suelta su archivo.",
  openFile: "Abrir un archivo",
  notSource: (name) => `${name} no es un archivo de C, C++, Python o JavaScript de hasta 1 MiB.`,
  example: "Probar un ejemplo",
  check: "Comprobar",
  firstDownload: (megabytes) =>
    `La primera comprobación descarga hasta ${megabytes} MB para ejecutar este lenguaje.`,
  downloading: (megabytes) => `Descargando el compilador (${megabytes} MB)…`,
  stages: { compile: "Compilando…", judge: "Ejecutando tu programa…", work: "Calculando…" },
  stop: "Parar",
  failed: (cause) => `No se ha podido acabar, quizá porque ha fallado una descarga (${cause}).`,
  retry: "Reintentar",
  allRight: "Todas las respuestas son correctas.",
  speaks: (name) => `El programa lee y escribe como en ${name}.`,
  checkAs: (name) => `Comprobar como ${name}`,
  errorOnLine: (line) => `El primer error está en la línea ${line}, marcada en el editor.`,
  noExceptions:
    "El compilador de esta página no admite excepciones. Quita try y throw, o ejecuta una prueba en tu ordenador como con otro lenguaje.",
  explainCase: "Explicar este caso",
  otherLanguage: "¿Está en otro lenguaje?",
  runAtHome:
    "Descarga la prueba, ejecuta tu programa con ella como entrada y suelta aquí la salida.",
  downloadTest: "Descargar la prueba",
  openOutput: "Abrir la salida",
  decides: (card) => `${card} (decide)`,
  typeInput: "Escribe una entrada, o suelta un archivo de cualquier tamaño",
  startOf: (name) => `El principio de ${name}`,
  checkAnswers: "Comprobar un archivo de respuestas",
  copyLink: "Copiar un enlace",
  copied: "Copiado",
  line: (line) => `Línea ${number(line)}`,
  onlyFirst: (count) => `Solo se explican los primeros ${count} casos.`,
  solved: (count) => counted(count, "respuesta"),
  compared: (count, wrong) =>
    `${counted(wrong, "error", "errores")} en ${counted(count, "respuesta")}`,
  mismatch: (place, theirs, ours) =>
    `Respuesta ${number(place)}\nel archivo: ${theirs}\nnaipe:      ${ours}`,
  downloadAnswers: "Descargar las respuestas",
  rules: "Reglas",
  board: "Cartas comunes",
  dead: "Cartas descartadas",
  hand: (place) => `Mano ${place}`,
  addHand: "Añadir una mano",
  removeHand: "Quitar una",
  pickCards: "Cartas",
  pickRange: "Rango",
  twoHands: "Elige o escribe al menos dos manos.",
  score: (points) => `puntuación ${number(points)}`,
  credit: "Nota",
};
