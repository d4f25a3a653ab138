// Finds each student among rows that were stored, and that a spreadsheet may have saved since.

import { asCell } from "@naipe/tutor/report/csv";

export interface Named {
  name: string;
  id: string;
}

const exactKey = ({ name, id }: Named): string => `${asCell(name)}\n${id}`;
const looseKey = ({ name, id }: Named): string => `${loose(asCell(name))}\n${loose(id)}`;

/** A spreadsheet drops the zeros of `007`, and the apostrophe that keeps a name from being a formula. */
function loose(cell: string): string {
  const text = cell.normalize().replace(/\s+/g, " ").trim().replace(/^'/, "").toLowerCase();
  return /^\d+([.,]\d+)?$/.test(text) ? `${Number(text.replace(",", "."))}` : text;
}

/**
 * The rows of each student who has any. A row that could be of two students is nobody's. The id
 * alone is enough where the name is nobody's now, as when blind marking has ended.
 */
export function rowsByStudent<Student extends Named, Row extends Named>(
  students: Student[],
  rows: Row[],
): Map<Student, Row[]> {
  const byExactKey = Map.groupBy(students, exactKey);
  const byLooseKey = Map.groupBy(students, looseKey);
  const byId = Map.groupBy(students.filter(({ id }) => id), ({ id }) => loose(id));
  const names = new Set(students.map(({ name }) => loose(name)));
  const renamed = ({ name, id }: Named): Student[] | undefined =>
    names.has(loose(name)) ? undefined : byId.get(loose(id));

  const found = new Map<Student, Row[]>();
  for (const row of rows) {
    const named = byExactKey.get(exactKey(row)) ?? byLooseKey.get(looseKey(row));
    const [student, other] = named ?? renamed(row) ?? [];
    if (student && !other) found.set(student, [...found.get(student) ?? [], row]);
  }
  return found;
}
