import type { Report } from "./report.ts";

export function jsonOf(report: Report): object {
  const { program, verdict, dialect = null, score, failure, detail, credit, marks, review } =
    report;
  const findings = report.findings.map((
    { kind, category = null, takenFor = null, sentence, rule, wrong, tried, example: { input } },
  ) => ({
    kind,
    category,
    takenFor,
    text: rule ? `${sentence} ${rule}` : sentence,
    wrong,
    tried,
    input,
  }));
  const lines = report.lines?.map(({ file, line }) => ({ file, line })) ?? [];
  const { input, expected, got, mistakes } = failure ?? {};
  return {
    program,
    verdict,
    dialect,
    score,
    failure: failure ? { input, expected, got, mistakes, findings, lines } : null,
    detail: detail?.whole ?? null,
    credit,
    marks: marks.map(({ id, passed, tried }) => ({ id, passed, tried })),
    review: review || null,
    form: report.form ?? null,
    notes: report.notes,
  };
}
