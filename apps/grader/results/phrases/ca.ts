import { CATALAN } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { agreeing, all, counted } = CATALAN;

const REMARKS = {
  resubmitted: "Han tornat a lliurar després de la teva nota o el teu comentari, que es manté",
  putBack:
    "El full tenia per a aquests una nota que naipe va posar abans de l'última, així que s'ha actualitzat. Si l'has tornada a posar tu, posa-la a review.csv",
  conflict:
    "Els has posat una nota a review.csv i una altra al full. Es manté la del full, fins que en buidis la cel·la",
  commentStays: "El full conserva el comentari que ja tenien, i no el de review.csv",
  pending:
    "Aquestes notes necessiten la teva revisió, així que queden buides, i el llibre de qualificacions conserva les que ja tingui",
  byHand: "Ja tenien una nota teva, que es manté",
  locked: "El sistema no deixa canviar aquestes notes",
  zero: "Moodle es pot saltar un 0, així que comprova aquestes notes després de pujar el full",
  absent: "No tenen una fila pròpia al full, així que no reben ni nota ni pàgina",
  noPage: "El sistema no els pot lliurar la pàgina, així que dona-la tu des de la carpeta feedback",
};

export const phrases: Phrases = {
  notResults: "no és buida, i no té resultats de naipe: tria una carpeta nova",
  otherExercise: (name) =>
    `té els resultats d'un altre exercici, ${quote(name)}: tria una carpeta nova`,
  otherTests:
    "té resultats d'unes proves amb aquest nom, però cap de les seves entrades no és entre aquestes: tria una carpeta nova. Per conservar les teves notes, copia-hi review.csv després, i repeteix l'ordre",
  laterFormat: "els seus resultats són d'una versió posterior de naipe",
  inUse: "un altre naipe hi està corregint: espera que acabi, o tria una carpeta nova",
  notGrades: (path) => `${path} ha perdut la capçalera`,
  notReview: (columns) =>
    `s'esperava una capçalera amb les columnes ${all(columns)}, sense repetir`,
  badMark: (row, name, cell) =>
    `fila ${row} (${name}): "final" ha de ser buida, o una nota de 0 a 100 amb dos decimals com a molt, i no ${
      quote(cell)
    }`,
  numberForComment: (row, name, cell) =>
    `fila ${row} (${name}): el comentari és només el nombre ${
      quote(cell)
    }. La nota va a "final", i entre cometes si té coma decimal`,
  twoRows: (first, second, name) =>
    `les files ${first} i ${second} són totes dues per a ${name}: deixa'n només una`,
  resubmittedSince: "Ha tornat a lliurar després de la teva nota o el teu comentari.",
  marksChanged: (count) =>
    `${agreeing(count, "Ha", "Han")} canviat ${counted(count, "nota", "notes")}:`,
  filledIn: (marks, column, pages) =>
    `worksheet.csv té ${counted(marks, "nota nova", "notes noves")} a ${
      quote(column)
    }, i feedback.zip té ${counted(pages, "pàgina", "pàgines")}.`,
  remark: (why, names) => `${REMARKS[why]}: ${names.join("; ")}`,
  departed: (names) => `Ja no són a la classe: ${names.join("; ")}`,
  strayRows: (names) =>
    `Aquestes files de review.csv no tenen el nom i l'id de cap estudiant, així que es conserven però no es fan servir: ${
      names.join("; ")
    }`,
  replaced: (folder) => `El que s'ha substituït és a ${folder}.`,
};
