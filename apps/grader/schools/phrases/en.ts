import { quote } from "@naipe/language/text";

const SHEETS = { moodle: "a worksheet from Moodle", canvas: "a gradebook from Canvas" };
const CLASSES = {
  "moodle": "the class is a download from Moodle",
  "canvas": "the class is a download from Canvas",
  "vpl": "the class is a download from VPL, whose ids are not those of any such file",
  "canvas-anonymous": "the class is an anonymous download, which does not say who is who",
  "none": "the class has no ids: grade the download with the names that it came with",
};
export const phrases = {
  use: (path: string) => `use ${path}`,
  notSheet:
    "expected Moodle's grading worksheet in English, Spanish or Catalan, or Canvas's gradebook, with its header and up to 32 MiB",
  notCsvInUtf8: 'it is not CSV in UTF-8: save it as "CSV UTF-8", or download it again',
  longRow: (first: string) =>
    `the row that starts with ${quote(first)} has more cells than the header`,
  hasScale:
    "the assignment is graded with a scale, and naipe gives only points: change its grade type to points",
  noGradeColumns:
    "it lacks the column of the grade, or that of the maximum grade: the assignment must be graded with points",
  noPointsRow: 'it lacks the row "Points Possible", which has the maximum mark',
  badMaximum: (cell: string) =>
    `the maximum mark is ${quote(cell)}: expected a number above 0, such as 10 or 10.00`,
  whichAssignment: (titles: string[]) =>
    `name one assignment with --assignment, by its title or its number. It has: ${
      titles.map((each) => quote(each)).join(", ") || "none"
    }`,
  onlyForCanvas: "it is a worksheet from Moodle, and --assignment is only for Canvas",
  otherSystem: (sheet: keyof typeof SHEETS, other: keyof typeof CLASSES) =>
    `it is ${SHEETS[sheet]}, but ${CLASSES[other]}`,
  otherAssignment:
    "it has none of the students in the download, so it seems to be of another assignment",
  moodleAdvice:
    "When you upload worksheet.csv, tick the box that allows updating records that were modified more recently in Moodle, or it may skip every student. It then also replaces any mark given since you downloaded the worksheet.",
  canvasAdvice:
    'Import worksheet.csv in "Grades", and send feedback.zip with "Re-Upload Submissions".',
};

export type Phrases = typeof phrases;
