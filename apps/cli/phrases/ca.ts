import { CATALAN } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { agreeing, all, any, counted, number } = CATALAN;

export const phrases: Phrases = {
  unknownCommand: (name, known) => `no existeix l'ordre ${quote(name)}: s'esperava ${any(known)}`,
  unknownShell: (known, shell) =>
    `${
      shell === undefined ? "falta l'intèrpret" : `no es coneix l'intèrpret ${quote(shell)}`
    }: s'esperava ${any(known)}`,
  needsFlag: (flag, other) => `--${flag} necessita --${other}`,
  skipping: (first) => `s'omet el que no es pot llegir, començant per ${first}`,
  line: (line, text) => `Línia ${line}: ${text}`,
  answer: (text) => `Resposta: ${text}`,
  legality: (violations) =>
    violations === 0
      ? "entrada vàlida"
      : `entrada no vàlida, ${counted(violations, "infracció", "infraccions")}`,
  oversize: (most, size) =>
    `l'enunciat permet ${most} com a màxim, no ${
      number(size)
    }: afegeix --oversize per tenir una entrada vàlida en tot excepte la mida`,
  judged: "Jutjats",
  saved: (path, program) => `S'ha desat ${path} per a ${program}`,
  sourcesOrCommand: "indica fitxers de codi o bé una ordre",
  badTimeLimit: (text) => `--time-limit admet segons de 0.01 a 3600, no ${quote(text)}`,
  noHand: "indica almenys una mà",
  classAndOut: "indica la classe, i una carpeta per als resultats amb --out",
  outInsideClass: "--out ha de ser fora de la carpeta de la classe",
  interrupted: (out) =>
    `Interromput. Els estudiants ja corregits es desen a ${out}: repeteix la mateixa ordre per continuar.`,
  graded: (students, accepted, unjudged, out) =>
    `${
      counted(students, "estudiant")
    }: ${accepted} amb el programa acceptat, ${unjudged} sense res per jutjar. A ${out} hi ha grades.csv, overview.html i feedback.`,
  protocolAndFiles: "indica --protocol i tres camins",
  appesNeedsReport: "-appes necessita un quart camí, per a l'informe",
  noOutputFile: "el fitxer de sortida no existeix",
  needsChecker: (problem) =>
    `Aquestes respostes duen la redacció de naipe on l'enunciat la deixa lliure, així que un altre jutge necessita \`naipe checker ${problem}\`.`,
  singleCards:
    "cada mà té una sola carta: escriu cada mà en una paraula, com AhKh, o entre cometes",
  looksLikeOmaha:
    "cada mà té quatre cartes, i pot jugar qualsevol: per a Omaha, afegeix --rules omaha",
  badBets: (seats, text) =>
    `--bets admet ${counted(seats, "nombre enter", "nombres enters")} entre comes, un per mà, no ${
      quote(text)
    }`,
  folded: "retirada",
  pot: (place, chips, hands) =>
    `${place === 0 ? "Pot principal" : `Pot secundari ${place}`}: ${
      counted(chips, "fitxa", "fitxes")
    }, ${hands.length === 1 ? "només per a la mà" : "entre les mans"} ${all(hands.map(String))}`,
  takes: (hand, chips, odd) =>
    `La mà ${hand} s'endú ${number(chips)}${
      odd ? ", amb una fitxa sobrant, que es donen per ordre de seient després del botó" : ""
    }.`,
  returned: (hand, chips) => `La mà ${hand} recupera ${number(chips)} que ningú no ha igualat.`,
  payouts: (chips) => `Pagaments: ${chips.map((each) => number(each)).join("  ")}`,
  wrote: (tests, folder) =>
    `A ${folder} hi ha ara ${counted(tests, "prova", "proves")} amb les seves respostes`,
  needReview: (students) =>
    `Revisa tu ${
      counted(students, "estudiant")
    }: overview.html diu qui, i per què. Posa les teves notes a review.csv, i torna a executar això.`,
  notForFolder: (flag) => `--${flag} no s'aplica a una carpeta de proves`,
  threeBoards: "--board es pot indicar dues vegades com a molt",
  needsSource: (flag) => `--${flag} necessita un codi font, no una ordre`,
  noRowFor: (paths) => `no contenen codi, i no tenen fila: ${all(paths)}`,
  unchanged: (count) =>
    `${counted(count, "lliurament segueix", "lliuraments segueixen")} igual, i no es ${
      agreeing(count, "torna", "tornen")
    } a jutjar.`,
  oneProgram: "--protocol informa d'un sol programa: indica una font, o la seva carpeta",
  faultyValidator:
    "el validador de l'exercici ha fallat, així que no hi ha nota. El docent pot veure per què si jutja sense --protocol",
  badMaximum: (text) => `VPL_GRADEMAX ha de ser un nombre més gran que 0, i no ${quote(text)}`,
};
