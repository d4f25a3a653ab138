// An exercise for students, as Markdown.

import { type Fact, joined, laidOut, stacked, type Words } from "@naipe/language/facts";
import { capitalised, indent } from "@naipe/language/text";
import { explanations } from "@naipe/streaming/explanations";
import { textReader } from "@naipe/streaming/solve";
import { examOf } from "../exercise/exam.ts";
import type { WholeExercise } from "../exercise/exercise.ts";
import { isSample, type Suite, type Test } from "../exercise/suite.ts";
import { marksOf } from "../marks/marks.ts";
import { reportFacts } from "./phrases/mod.ts";

const escaped = (text: string): string => text.replace(/[\\`*_[\]<>#&~|$]/g, "\\$&");
const section = (title: Words, ...body: Words[]): Words[] => [joined`## ${title}`, ...body];
const block = (title: Words, text: Words): Fact => joined`${title}:\n\n\`\`\`text\n${text}\n\`\`\``;

export function statementOf(exercise: WholeExercise, suite: Suite): Fact {
  const { statement, reference } = exercise;
  const { title, task, rules, input, output, credit } = statement;
  const samples = suite.tests.filter(isSample);
  const marks = marksOf(examOf(exercise, 0, suite), []).filter(({ weight }) => weight > 0);

  function worked({ input }: Test): Fact {
    const cases = Array.from(
      explanations(reference.solver(), textReader(input)),
      ({ text, explain }) =>
        stacked([text(), ...Array.from(explain(), (step) => laidOut(indent, step))]),
    );
    return stacked(cases, "\n\n");
  }

  return stacked([
    joined`# ${laidOut(escaped, title)}`,
    task,
    ...section(
      reportFacts.statementRules(),
      stacked(rules.map((rule) => joined`- ${laidOut(capitalised, rule)}.`)),
    ),
    ...section(reportFacts.input(), input),
    ...section(reportFacts.output(), output),
    ...section(
      reportFacts.marking(),
      reportFacts.howMarked(marks.reduce((sum, { weight }) => sum + weight, 0)),
      stacked(marks.map(({ weight, rule }) => joined`- ${reportFacts.worth(weight)}: ${rule}.`)),
    ),
    ...samples.flatMap((test, i) =>
      section(
        reportFacts.sample(i + 1, samples.length),
        block(reportFacts.input(), test.input.trimEnd()),
        block(reportFacts.output(), test.expected.trimEnd()),
        block(reportFacts.why(), worked(test)),
      )
    ),
    "---",
    credit,
  ], "\n\n");
}
