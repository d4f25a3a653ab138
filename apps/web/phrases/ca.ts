import { CATALAN } from "@naipe/language/grammar";
import { type Phrases, phrases as english } from "./en.ts";

const { counted, number } = CATALAN;

export const phrases: Phrases = {
  screens: { check: "Comprova el programa", explain: "Explica", table: "Taula" },
  language: "Llengua",
  problem: "Problema",
  problemNames: english.problemNames,
  problems: {
    "poker-race":
      "Fins a 2.500 corredors tenen cinc cartes cadascun, de moltes baralles. Ordena'ls de la mà més feble a la més forta, i els empats pel nom. D'Omer Giménez, a Jutge.org.",
    "poker-hands":
      "Black i White tenen cinc cartes cadascun, d'una sola baralla. Digues qui guanya, i per què. De Coding Dojo.",
    "poker-hands-uva":
      "Cada línia té deu cartes: les cinc de Black i després les de White. Digues només qui guanya. Problema 10315 d'UVa Online Judge.",
    "set-i-mig":
      "L'Anna i la Ivet juguen rondes de set i mig amb estratègies fixes, fins que s'acaben les cartes. Compta les rondes que guanya cadascuna. De l'OICat 2025, problema Z12317 de Jutge.org.",
  },
  welcome: "Per què està malament la meva resposta?",
  howItWorks: [
    "Enganxa el teu programa, o deixa'n anar el fitxer a l'editor. naipe l'executa amb milers de casos pensats per a cada regla.",
    "Si falla, veuràs què fa malament, la regla que s'hi aplica i l'entrada més petita que ho mostra.",
  ],
  privacy: "El teu codi i els teus fitxers no surten d'aquest navegador.",
  licences: "Llicències",
  writtenIn: "Escrit en",
  yourProgram: "El teu programa",
  pasteHere: "Enganxa el teu programa, o deixa'n anar el fitxer.",
  openFile: "Obre un fitxer",
  notSource: (name) => `${name} no és un fitxer de C, C++, Python o JavaScript de fins a 1 MiB.`,
  example: "Prova un exemple",
  check: "Comprova",
  firstDownload: (megabytes) =>
    `La primera comprovació baixa fins a ${megabytes} MB per executar aquest llenguatge.`,
  downloading: (megabytes) => `Baixant el compilador (${megabytes} MB)…`,
  stages: { compile: "Compilant…", judge: "Executant el teu programa…", work: "Calculant…" },
  stop: "Atura",
  failed: (cause) => `No s'ha pogut acabar, potser perquè ha fallat una baixada (${cause}).`,
  retry: "Torna-ho a provar",
  allRight: "Totes les respostes són correctes.",
  speaks: (name) => `El programa llegeix i escriu com a ${name}.`,
  checkAs: (name) => `Comprova com a ${name}`,
  errorOnLine: (line) => `El primer error és a la línia ${line}, marcada a l'editor.`,
  noExceptions:
    "El compilador d'aquesta pàgina no admet excepcions. Treu try i throw, o executa una prova al teu ordinador com amb un altre llenguatge.",
  explainCase: "Explica aquest cas",
  otherLanguage: "És en un altre llenguatge?",
  runAtHome:
    "Baixa la prova, executa el teu programa amb ella com a entrada i deixa anar aquí la sortida.",
  downloadTest: "Baixa la prova",
  openOutput: "Obre la sortida",
  decides: (card) => `${card} (decideix)`,
  typeInput: "Escriu una entrada, o deixa anar un fitxer de qualsevol mida",
  startOf: (name) => `El començament de ${name}`,
  checkAnswers: "Comprova un fitxer de respostes",
  copyLink: "Copia un enllaç",
  copied: "Copiat",
  line: (line) => `Línia ${number(line)}`,
  onlyFirst: (count) => `Només s'expliquen els primers ${count} casos.`,
  solved: (count) => counted(count, "resposta", "respostes"),
  compared: (count, wrong) =>
    `${counted(wrong, "error")} en ${counted(count, "resposta", "respostes")}`,
  mismatch: (place, theirs, ours) =>
    `Resposta ${number(place)}\nel fitxer: ${theirs}\nnaipe:     ${ours}`,
  downloadAnswers: "Baixa les respostes",
  rules: "Regles",
  board: "Cartes comunes",
  dead: "Cartes descartades",
  hand: (place) => `Mà ${place}`,
  addHand: "Afegeix una mà",
  removeHand: "Treu-ne una",
  pickCards: "Cartes",
  pickRange: "Rang",
  twoHands: "Tria o escriu almenys dues mans.",
  score: (points) => `puntuació ${number(points)}`,
  credit: "Nota",
};
