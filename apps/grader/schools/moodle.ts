import { UserError } from "@naipe/language/user_error";
import type { Student } from "../classes/roster.ts";
import { schoolFacts } from "./phrases/mod.ts";
import { areAlike, columnOf, plainName, readMaximum, type Sheet } from "./sheet.ts";

const ID = /^(identifier|identificador)$/i;
const NAME = /^(full name|nombre completo|nom complet)$/i, BLIND = /Participante?$/;
const MAY_CHANGE = /^grade can be changed$|calificación.*cambia|qualificació.*canvi/i;
const GROUP = /^(group|grupo|grup)$/i;
const GRADE = /^(grade|calificación|qualificació)$/i;
const MAXIMUM = /^(maximum grade|calificación máxima|qualificació màxima)$/i;
const SCALE = /^(scale|escala)$/i;
const COMMENT =
  /^(feedback comments|comentarios de retroalimentación|comentaris de retro(acció|alimentació))\.?$/i;

export const isMoodleHeader = (header: string[]): boolean => columnOf(header, ID) >= 0;

/** A team's name as the download spells it, and as a spreadsheet would if it looks like a number. */
function teamKey(name: string): string {
  const plain = name.normalize().replace(/[&<>"`|':\\/_\s]/g, "");
  return /^\d+([.,]\d+)?$/.test(plain) ? `${Number(plain.replace(",", "."))}` : plain;
}

export function moodleSheet(rows: string[][], all: Student[]): Sheet {
  const [header, ...records] = rows, students = all.filter(({ system }) => system === "moodle");
  const [id, name, group, mark, maximum, scale, mayChange, comment] = [
    ID,
    NAME,
    GROUP,
    GRADE,
    MAXIMUM,
    SCALE,
    MAY_CHANGE,
    COMMENT,
  ]
    .map((title) => columnOf(header, title));
  if (scale >= 0) throw new UserError(schoolFacts.hasScale());
  if (mark < 0 || maximum < 0) throw new UserError(schoolFacts.noGradeColumns());

  // The file has a team's name and not its id. Older versions give each member a copy, under their own id.
  const byTeam = Map.groupBy(group < 0 ? [] : records, (row) => teamKey(row[group]));
  const byId = Map.groupBy(records, (row) => /\d+(?=\s*$)/.exec(row[id])?.[0]);
  const areTeams = students.some((each) => byTeam.has(teamKey(each.name)));
  function rowsOf(student: Student): string[][] {
    if (student.system !== "moodle") return [];
    if (!areTeams) return byId.get(student.id) ?? [];
    const team = byTeam.get(teamKey(student.name)) ?? [];
    return new Set(team.map((row) => row[group])).size === 1 ? team : [];
  }
  // A team's id may well be that of some participant in another assignment.
  const isTheirs = (student: Student): boolean =>
    rowsOf(student).some((row) =>
      name < 0 || BLIND.test(student.name) || areAlike(student.name, row[name])
    );
  if (!areTeams && !students.some(isTheirs)) throw new UserError(schoolFacts.otherAssignment());

  return {
    rows,
    markColumn: mark,
    commentColumn: comment < 0 ? undefined : comment,
    hasByteOrderMark: true,
    rowsOf,
    isLocked: (row) => /^no$/i.test(row[mayChange] ?? ""),
    maximumIn: (row) => readMaximum(row[maximum]),
    dropsZero: true,
    advice: schoolFacts.moodleAdvice(),
    feedbackFile(student, { page }) {
      const path = `${plainName(student)}_${student.id}_assignsubmission_file_/feedback.html`;
      return Promise.resolve(student.id ? { path, text: page } : undefined);
    },
  };
}
