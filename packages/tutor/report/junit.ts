// Reports as JUnit XML, with a suite for each program and a test case for each mark.

import { type Language, say } from "@naipe/language/facts";
import { xml } from "@naipe/language/text";
import { howMany } from "../exercise/lists.ts";
import { isEarned } from "../marks/marks.ts";
import type { Report } from "./report.ts";
import { programText } from "./text.ts";

type Mark = Report["marks"][number];

export async function junitOf(reports: Report[], language?: Language): Promise<string> {
  const suites = await Promise.all(reports.map((report) => suiteOf(report, language)));
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<testsuites ${countsOf(reports.flatMap(({ marks }) => marks))}>`,
    ...suites,
    "</testsuites>\n",
  ].join("\n");
}

function countsOf(marks: Mark[]): string {
  return `tests="${marks.length}" failures="${howMany(marks, (mark) => !isEarned(mark))}"`;
}

async function suiteOf(report: Report, language?: Language): Promise<string> {
  const { verdict, meaning, marks } = report;
  const name = xml(report.program);
  const text = xml(await say(programText(report), language));
  // Many viewers show only a failure's own text, and one copy of it is enough.
  const explained = marks.find(({ shown }) => shown === "wrong") ??
    marks.find((mark) => !isEarned(mark));
  const cases = marks.map((mark) => {
    const opening = `    <testcase classname="${name}" name="${xml(mark.id)}"`;
    if (isEarned(mark)) return `${opening}/>`;
    const message = xml(mark.shown === "wrong" ? mark.rule : `${verdict} (${meaning})`);
    const failure = `<failure message="${message}">${mark === explained ? text : ""}</failure>`;
    return `${opening}>${failure}</testcase>`;
  });
  return [
    `  <testsuite name="${name}" ${countsOf(marks)}>`,
    ...cases,
    `    <system-out>${text}</system-out>`,
    "  </testsuite>",
  ].join("\n");
}
