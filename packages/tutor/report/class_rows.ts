import type { Report, StudentRow } from "./report.ts";

/** Adds what only the whole class shows: who shares a name, and who a program. */
export function classRows(students: Omit<StudentRow, "label" | "sameAs">[]): StudentRow[] {
  const namesakes = Map.groupBy(students, ({ report }) => report.program);
  const rows = students.map((row) => {
    const { id, page, report: { program: name } } = row;
    const label = (name || page) + (id && namesakes.get(name)!.length > 1 ? ` (${id})` : "");
    return { ...row, label, sameAs: [] as string[] };
  });
  for (const same of samePrograms(rows)) {
    for (const row of same) row.sameAs = same.flatMap((other) => other === row ? [] : other.label);
  }
  return rows;
}

/** A likeness is found without a parser, so the results must be equal too. */
export function samePrograms(rows: StudentRow[]): StudentRow[][] {
  const keyOf = ({ likeness, verdict, credit, failure }: Report): string =>
    `${likeness} ${verdict} ${credit} ${verdict === "WA" && failure?.got}`;
  const groups = Map.groupBy(
    rows.filter(({ report }) => report.likeness),
    ({ report }) => keyOf(report),
  );
  return [...groups.values()].filter(({ length }) => length > 1);
}
