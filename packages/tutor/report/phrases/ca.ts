import { CATALAN } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { agreeing, counted, number, percent } = CATALAN;

export const phrases: Phrases = {
  verdict: "Veredicte",
  points: (score) => number(score),
  percent: (credit) => percent(credit / 100),
  findings: "Què falla",
  rules: "Regla per regla",
  overview: "La classe",
  students: "Estudiants",
  name: "Nom",
  accepted: "Acceptats",
  slips: "Errors, de més a menys freqüent",
  evidence: (does, wrong, tried) =>
    `${does} (en ${number(wrong)} de ${counted(tried, "prova", "proves")}).`,
  rule: (rule) => `Regla: ${rule}.`,
  nothing: "(res)",
  moreLines: (count) => `… i ${counted(count, "línia", "línies")} més`,
  cause: "Causa",
  failingInput: (minimal, test) =>
    `${
      minimal ? "Entrada més petita en què falla" : "Entrada en què falla, potser no la més petita"
    } (de la prova ${test})`,
  expected: "S'esperava",
  got: "Ha escrit",
  why: "Per què",
  input: "Entrada",
  acceptedOf: (count, programs) =>
    `${agreeing(count, "S'accepta", "S'accepten")} ${count} de ${
      counted(programs, "programa", "programes")
    }.`,
  score: (points) => `puntuació ${number(points)}`,
  credit: "Nota",
  unsure: "Aquesta nota no és segura",
  needsReview: "Per revisar a mà",
  lowCredit: "Fallen molts grups de proves, i naipe no n'ha trobat tota la causa.",
  neverRan: "El programa no s'ha arribat a executar, així que no se sap res de la seva lògica.",
  unsteadyCredit:
    "La sortida del programa canvia d'una execució a l'altra, així que la nota també pot canviar.",
  acceptedButWrong:
    "El programa supera les proves que s'han donat, però falla en algunes de les de naipe.",
  tests: "Proves",
  firstFailing: (test) => `Entrada de la primera prova que falla (${test})`,
  wrongButFull: "El programa no és acceptat, però el que falla no compta per a la nota.",
  originalRules:
    "Sembla que el programa resol el problema original, que té unes altres regles que aquest exercici.",
  statementRules: "Regles",
  output: "Sortida",
  sample: (place, count) => count > 1 ? `Exemple ${place}` : "Exemple",
  yourCode: "El teu programa",
  spread: "El repartiment de les qualificacions",
  howManyPass: (programs) =>
    `Quants superen cadascuna, de ${
      counted(programs, "programa executat", "programes executats")
    }.`,
  studentCount: (count) => counted(count, "estudiant"),
  samePrograms: "Programes iguals",
  whatSameMeans:
    "Els programes de cada requadre són iguals llevat dels comentaris, el format i els noms. Pot ser pel treball en equip, per codi que vas repartir o perquè l'exercici és curt. Les pàgines dels estudiants no ho diuen.",
  addDialect: (dialect) => `Per provar-lo en el seu dialecte, afegeix --dialect ${dialect}.`,
  notSearched:
    "naipe no ha buscat la línia de l'error. Només la pot buscar en un programa en C, C++, Python, Java o JavaScript que tingui la forma que es demana i no sigui gaire llarg.",
  noLine:
    "naipe no ha trobat cap línia on un canvi petit arregli el programa. L'error pot ser en diversos llocs, o en codi que hi falta.",
  linesMend: (count) =>
    `Amb un canvi petit ${
      count === 1 ? "en aquesta línia" : "en qualsevol d'aquestes línies"
    }, el programa passa totes les proves. Potser només compensa un error que és en un altre lloc.`,
  lineMendsOne:
    "Un canvi petit en aquesta línia arregla un dels errors trobats, i no espatlla res del que estava bé. Queden altres errors.",
  whereToLook: "On mirar",
  editsFound: "Canvis que arreglen un programa",
  editsAreYours: "Els estudiants veuen la línia, però no el canvi.",
  secretTests: "Proves secretes que fallen",
  secretTest: (name, verdict, meaning) => `Prova ${name}: ${verdict} (${meaning})`,
  inOwnForm: "Les respostes del programa s'han llegit amb les seves paraules i el seu format",
  readOwnWords: "El programa respon amb paraules pròpies, i naipe n'ha deduït el significat.",
  tookFor: (line, meaning) => `Ha entès ${quote(line)} com la resposta ${quote(meaning)}.`,
  unreadLines: (line) =>
    `naipe no sap llegir línies com ${
      quote(line)
    }, i les ha comptades com a respostes incorrectes.`,
  atPlace: (place, code, what, isFromChecks) =>
    `${
      isFromChecks ? "Compilat amb comprovacions, s'atura" : "Passa"
    } a ${place}, a \`${code}\`, amb l'error ${quote(what)}.`,
  noCredit:
    "No s'ha superat cap grup de proves, així que la nota no diu res de la lògica del programa.",
  builtWithHelp:
    "El programa no compila tal com està. La seva lògica s'ha puntuat compilant-lo de manera més permissiva.",
  guessedForm: "naipe ha deduït com rep els casos el programa, i el veredicte en depèn.",
  cutShort:
    "El programa és massa lent per passar-li totes les proves, i les que han quedat fora no puntuen.",
  doesNotCompile: (cause) => `No compila tal com està, perquè ${cause}`,
  restsOn: (count) =>
    `El programa necessita una execució per cas, així que el veredicte es basa en ${
      counted(count, "cas", "casos")
    }`,
  searchCutShort:
    "naipe no ha trobat cap línia, però se li ha acabat el temps abans de provar tots els canvis petits.",
  notKnown: "Arregla els errors de dalt, i es podrà comprovar això:",
  readAs: "Llegit com a",
  nearMisses: (credit) =>
    `Algunes proves fallen només per missatges que demanen dades, línies de més, espais, majúscules o accents. Sense això, la nota seria del ${
      percent(credit / 100)
    }.`,
  tally: (passed, marks, areTests) =>
    `${passed} de ${
      areTests ? counted(marks, "prova", "proves") : `${counted(marks, "grup")} de proves`
    }`,
  passes: (tally) => `El programa supera ${tally}.`,
  mark: "Qualificació",
  meanMark: "Qualificació mitjana",
  markInPercent: (mark) => `${number(mark)}\u00a0%`,
  outOf: (points, maximum) => `${number(points)} / ${number(maximum)}`,
  pending: "pendent de revisió",
  inGradebook: "consulta el llibre de qualificacions",
  givenByHand: "Aquesta qualificació l'ha posada el teu docent.",
  teachersComment: "Del teu docent",
  unsureMark: "Per què ho ha de revisar una persona",
  ruleNotKnown: "Aquestes proves poden fallar per un altre error. Corregeix abans els altres.",
  suspectTests: "Proves que poden estar malament",
  suspectTest: (name, count, fault) =>
    `La prova ${name} és sospitosa. ${
      counted(count, "programa", "programes")
    } la fallen igual, entre ells els millors: ${fault}`,
  failsSuspect: (name) => `El programa falla la prova ${name}, que pot estar malament.`,
  marking: "Qualificació",
  howMarked: (total) =>
    `El teu programa rep un grup de proves per cada línia de sota, i guanya els punts d'aquella línia si el supera. La teva qualificació és la part dels ${
      number(total)
    } punts que guanyi, llevat que el teu docent en posi una altra.`,
  worth: (points) => counted(points, "punt"),
  yourFile:
    "A continuació hi ha el teu fitxer. Els números de línia de dalt es compten des de la seva primera línia.",
  prints: (output) => `la sortida és ${quote(output)}`,
};
