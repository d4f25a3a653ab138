import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { all, counted } = ENGLISH;

const REMARKS = {
  resubmitted: "These have resubmitted since you gave your mark or comment, which stays",
  putBack:
    "For these, the worksheet had a mark that naipe gave before its last one, so it is brought up to date. If you put it back yourself, give it in review.csv",
  conflict:
    "You gave these one mark in review.csv and another in the worksheet. The worksheet's stays, until you empty its cell",
  commentStays: "The worksheet keeps the comment that it had for these, and not that of review.csv",
  pending:
    "These marks need your review, so they are left empty, and the gradebook keeps any that it has",
  byHand: "These already had a mark of yours, which stays",
  locked: "The system does not let the marks of these be changed",
  zero: "Moodle may skip a mark of 0, so check these after the upload",
  absent: "These have no row of their own in the worksheet, so they get neither mark nor page",
  noPage: "The system cannot take a page for these, so give them theirs from the folder feedback",
};

export const phrases = {
  notResults: "it is not empty, and holds no results of naipe's: choose a new folder",
  otherExercise: (name: string) =>
    `it holds the results of another exercise, ${quote(name)}: choose a new folder`,
  otherTests:
    "it holds results for tests of this name, but none of their inputs is among these: choose a new folder. To keep your marks, copy review.csv there afterwards, and run again",
  laterFormat: "its results were stored by a later release of naipe",
  inUse: "another naipe is grading into it now: wait for it to end, or choose a new folder",
  notGrades: (path: string) => `${path} has lost its header`,
  notReview: (columns: string[]) => `expected a header with the columns ${all(columns)}, once each`,
  badMark: (row: number, name: string, cell: string) =>
    `row ${row} (${name}): "final" must be empty, or a mark from 0 to 100 with two decimals at most, and not ${
      quote(cell)
    }`,
  numberForComment: (row: number, name: string, cell: string) =>
    `row ${row} (${name}): the comment is only the number ${
      quote(cell)
    }. A mark goes under "final", and one with a decimal comma needs quotes`,
  twoRows: (first: number, second: number, name: string) =>
    `rows ${first} and ${second} are both for ${name}: keep one`,
  resubmittedSince: "The student has resubmitted since you gave your mark or comment.",
  marksChanged: (count: number) => `${counted(count, "mark")} changed:`,
  filledIn: (marks: number, column: string, pages: number) =>
    `worksheet.csv has ${counted(marks, "new mark")} under ${quote(column)}, and feedback.zip has ${
      counted(pages, "page")
    }.`,
  remark: (why: keyof typeof REMARKS, names: string[]) => `${REMARKS[why]}: ${names.join("; ")}`,
  departed: (names: string[]) => `These are no longer in the class: ${names.join("; ")}`,
  strayRows: (names: string[]) =>
    `These rows of review.csv have the name and id of no student, so they are kept but not used: ${
      names.join("; ")
    }`,
  replaced: (folder: string) => `What was replaced is in ${folder}.`,
};

export type Phrases = typeof phrases;
