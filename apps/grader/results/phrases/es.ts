import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { agreeing, all, counted } = SPANISH;

const REMARKS = {
  resubmitted: "Han vuelto a entregar después de tu nota o tu comentario, que se mantiene",
  putBack:
    "La hoja tenía para estos una nota que naipe puso antes de la última, así que se ha actualizado. Si la has vuelto a poner tú, ponla en review.csv",
  conflict:
    "Les has puesto una nota en review.csv y otra en la hoja. Se mantiene la de la hoja, hasta que vacíes su celda",
  commentStays: "La hoja conserva el comentario que ya tenían, y no el de review.csv",
  pending:
    "Estas notas necesitan tu revisión, así que quedan vacías, y el libro de calificaciones conserva las que ya tenga",
  byHand: "Ya tenían una nota tuya, que se mantiene",
  locked: "El sistema no deja cambiar estas notas",
  zero: "Moodle puede saltarse un 0, así que comprueba estas notas después de subir la hoja",
  absent: "No tienen una fila propia en la hoja, así que no reciben ni nota ni página",
  noPage: "El sistema no puede entregarles su página, así que dásela tú desde la carpeta feedback",
};

export const phrases: Phrases = {
  notResults: "no está vacía, y no tiene resultados de naipe: elige una carpeta nueva",
  otherExercise: (name) =>
    `tiene los resultados de otro ejercicio, ${quote(name)}: elige una carpeta nueva`,
  otherTests:
    "tiene resultados de unas pruebas con este nombre, pero ninguna de sus entradas está entre estas: elige una carpeta nueva. Para conservar tus notas, copia allí review.csv después, y repite la orden",
  laterFormat: "sus resultados son de una versión posterior de naipe",
  inUse: "otro naipe está corrigiendo en ella: espera a que acabe, o elige una carpeta nueva",
  notGrades: (path) => `${path} ha perdido su cabecera`,
  notReview: (columns) => `se esperaba una cabecera con las columnas ${all(columns)}, sin repetir`,
  badMark: (row, name, cell) =>
    `fila ${row} (${name}): "final" debe estar vacía, o ser una nota de 0 a 100 con dos decimales como mucho, y no ${
      quote(cell)
    }`,
  numberForComment: (row, name, cell) =>
    `fila ${row} (${name}): el comentario es solo el número ${
      quote(cell)
    }. La nota va en "final", y entre comillas si tiene coma decimal`,
  twoRows: (first, second, name) => `las filas ${first} y ${second} son de ${name}: deja solo una`,
  resubmittedSince: "Ha vuelto a entregar después de tu nota o tu comentario.",
  marksChanged: (count) => `${agreeing(count, "Ha", "Han")} cambiado ${counted(count, "nota")}:`,
  filledIn: (marks, column, pages) =>
    `worksheet.csv tiene ${counted(marks, "nota nueva", "notas nuevas")} en ${
      quote(column)
    }, y feedback.zip tiene ${counted(pages, "página")}.`,
  remark: (why, names) => `${REMARKS[why]}: ${names.join("; ")}`,
  departed: (names) => `Ya no están en la clase: ${names.join("; ")}`,
  strayRows: (names) =>
    `Estas filas de review.csv no tienen el nombre y el id de ningún estudiante, así que se conservan pero no se usan: ${
      names.join("; ")
    }`,
  replaced: (folder) => `Lo que se ha sustituido está en ${folder}.`,
};
