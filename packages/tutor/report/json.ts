import type { Report } from "./report.ts";

export function jsonOf(report: Report): object {
  const { program, verdict, dialect = null, score, failure, detail, credit, marks, review } =
    report;
  const findings = report.findings.map((finding) => ({
    id: finding.id,
    kind: finding.kind,
    category: finding.category ?? null,
    takenFor: finding.takenFor ?? null,
    text: finding.rule ? `${finding.sentence} ${finding.rule}` : finding.sentence,
    wrong: finding.wrong,
    tried: finding.tried,
    input: finding.example.input,
  }));
  const lines = report.lines?.map(({ file, line }) => ({ file, line })) ?? [];
  const { input, expected, got } = failure ?? {};
  return {
    program,
    verdict,
    dialect,
    score,
    failure: failure ? { input, expected, got, findings, lines } : null,
    detail: detail?.whole ?? null,
    credit,
    marks: marks.map(({ id, passed, tried, shown }) => ({ id, passed, tried, shown })),
    review: review || null,
    form: report.form ?? null,
    notes: report.notes,
  };
}
