// A result in the words of one language. It is plain data, which every renderer only lays out.

import { type Fact, joined, type Language, say, stacked, type Words } from "@naipe/language/facts";
import type { Step } from "@naipe/language/steps";
import { capitalised, shorten } from "@naipe/language/text";
import { explanations } from "@naipe/streaming/explanations";
import { textReader } from "@naipe/streaming/solve";
import type { Diagnosis } from "../checks/diagnose.ts";
import type { Finding } from "../checks/finding.ts";
import { howMany } from "../exercise/lists.ts";
import type { Test } from "../exercise/suite.ts";
import { creditOf, isEarned, isMarkedByTests } from "../marks/marks.ts";
import { firstDifference } from "../verdict/comparison.ts";
import { judgeFacts } from "../verdict/phrases/mod.ts";
import { differenceText } from "../verdict/presentation.ts";
import type { Exam, TestRun } from "../verdict/tester.ts";
import type { Code } from "./code.ts";
import { type Drawing, drawingOf } from "./drawing.ts";
import { reportFacts } from "./phrases/mod.ts";
import type { FaultyLine, Result } from "./result.ts";

const MOST_LINES = 16, MOST_STEPS = 30, MOST_ROWS = 6, MOST_CARDS = 40;

export interface Report extends Pick<Result, "verdict" | "score" | "dialect"> {
  program: string;
  /** The name of the file that it starts in, where that was chosen. */
  entry?: string;
  /** In a class: the student's sources, and a digest that is the same for programs that are alike. */
  code?: Code;
  likeness?: string;
  meaning: string;
  detail?: Box & { whole: string };
  findings: Said[];
  failure?: Example & { title: string; mistakes: string[]; why?: Box };
  /** The name and verdict of each secret test that it fails. */
  secretFailures: string[];
  /** Absent unless they were asked for. */
  lines?: FaultyLine[];
  /** What the `lines` prove, or that none was found. */
  aboutLines?: string;
  credit: number;
  /** The credit, with how many groups give it. */
  share: string;
  marksTitle: string;
  marks: { id: string; rule: string; passed: number; tried: number }[];
  /** Why a person should look before the credit is used, or nothing. */
  review: string;
  /** Whether `dialect` is not the one that was asked for. */
  isOtherDialect: boolean;
  /** How it was reached, unless that was as the statement asks. */
  form?: string;
  /** What to tell beside the findings: the form if no finding has it, and any warning. */
  notes?: string[];
}

/** A finding, in words. */
export interface Said extends Omit<Finding, "does" | "rule" | "slips" | "example"> {
  /** The claim alone, which is the same for all who share the slip. */
  does: string;
  /** With its evidence. */
  sentence: string;
  rule?: string;
  /** The line that it names, such as `main.cpp:12`. */
  place?: string;
  example: Example;
}

export interface Example {
  input: string;
  expected: string;
  got: string;
  /** Those three, cut short to be shown. */
  boxes: Box[];
  /** Its cards, or its explanation. */
  drawings: Drawing[];
}

/** A student of a class. The report's `program` is their name. */
export interface StudentRow {
  id: string;
  report: Report;
  /** The path of their page, from the output folder. */
  page: string;
  /** Their name, with their id if another has that name too. */
  label: string;
  /** The labels of those with the same program. */
  sameAs: string[];
}

export interface Box {
  title: string;
  text: string;
}

export async function reportOf(
  exam: Exam,
  program: string,
  {
    verdict,
    score,
    dialect,
    detail,
    diagnosis,
    marks,
    doubts,
    form,
    warning,
    lines,
    secretFailures = [],
  }: Result,
  language?: Language,
): Promise<Report> {
  const words = (each: Words): Promise<string> => say(each, language);
  const box = async (title: Fact, text: string): Promise<Box> => ({
    title: await words(title),
    text: await words(excerpt(text)),
  });

  async function exampleOf(run: TestRun, steps: Step[] = []): Promise<Example> {
    const { test: { input }, verdict, got } = run;
    const expected = verdict === "PE" || verdict === "IC" ? run.expected : run.test.expected;
    const drawn = steps.some(({ rows }) => rows) ? steps : [...cardsOf(exam, run.test), ...steps];
    return {
      input,
      expected,
      got,
      boxes: [
        await box(reportFacts.input(), input),
        await box(reportFacts.expected(), expected),
        await box(reportFacts.got(), got),
      ],
      drawings: await Promise.all(drawn.slice(0, MOST_STEPS).map((step) => drawingOf(step, words))),
    };
  }

  async function said({ does, rule, slips: _, example, ...finding }: Finding): Promise<Said> {
    return {
      ...finding,
      does: await words(does),
      sentence: finding.wrong > 1
        ? await words(reportFacts.evidence(does, finding.wrong, finding.tried))
        : `${await words(does)}.`,
      rule: rule && await words(reportFacts.rule(rule)),
      place: does.kind === "atPlace" ? example.misstep?.place : undefined,
      // A flood is of no use past its start.
      example: await exampleOf({ ...example, got: example.got.slice(0, 10_000) }),
    };
  }

  async function failureOf(diagnosis: Diagnosis): Promise<Report["failure"]> {
    const steps = Iterator.from(explanation(exam, diagnosis)).take(100).toArray();
    return {
      ...await exampleOf(diagnosis.smallest, steps),
      title: await words(
        exam.reference
          ? reportFacts.failingInput(diagnosis.minimal, diagnosis.test)
          : reportFacts.firstFailing(diagnosis.test),
      ),
      mistakes: diagnosis.mistakes,
      why: steps.length > 0 ? await box(reportFacts.why(), await words(stacked(steps))) : undefined,
    };
  }

  const whole = detail && await words(detail), credit = creditOf(marks);
  const isFormSaid = diagnosis?.findings.some(({ does }) => does === form);
  const notes = [!isFormSaid && form, warning].flatMap((note) => note ? joined`${note}.` : []);
  return {
    program,
    verdict,
    meaning: await words(judgeFacts.meaning(verdict)),
    score,
    dialect,
    isOtherDialect: !!dialect && dialect !== exam.dialect?.name,
    detail: whole ? { ...await box(reportFacts.cause(), whole), whole } : undefined,
    findings: await Promise.all((diagnosis?.findings ?? []).map(said)),
    failure: diagnosis && await failureOf(diagnosis),
    secretFailures: await Promise.all(
      secretFailures.map(({ name, verdict }) =>
        words(reportFacts.secretTest(name, verdict, judgeFacts.meaning(verdict)))
      ),
    ),
    lines: lines === null ? [] : lines,
    aboutLines: lines === undefined ? undefined : await words(aboutLines(lines)),
    credit,
    share: await words(
      reportFacts.share(credit, howMany(marks, isEarned), marks.length, isMarkedByTests(exam)),
    ),
    marksTitle: await words(exam.groups ? reportFacts.rules() : reportFacts.tests()),
    marks: await Promise.all(marks.map(async ({ id, rule, passed, tried }) => ({
      id,
      rule: `${capitalised(await words(rule))}.`,
      passed,
      tried,
    }))),
    review: await words(stacked(doubts, " ")),
    form: form && `${await words(form)}.`,
    notes: await Promise.all(notes.map(words)),
  };
}

export function aboutLines(lines: FaultyLine[] | null): Fact {
  if (!lines) return reportFacts.notSearched();
  if (lines.length === 0) return reportFacts.noLine();
  return lines[0].mendsAll ? reportFacts.linesMend(lines.length) : reportFacts.lineMendsOne();
}

export const placeOf = ({ file, line }: FaultyLine): string => `${file}:${line}`;

function excerpt(text: string): Fact {
  if (text === "") return reportFacts.nothing();
  const lines = text.replace(/\n$/, "").split("\n");
  // A stack trace is indented with tabs, which would be spelled out.
  const shown = lines.slice(0, MOST_LINES).map((line) =>
    shorten(line.replace(/^\t(?=at |from |\.\.\.|.*\.go:)/, "    "), 200)
  );
  const rest = lines.length - shown.length;
  return stacked([...shown, ...rest > 0 ? [reportFacts.moreLines(rest)] : []]);
}

/** Nothing is drawn for an input that is long, or was taken on trust. */
function cardsOf({ reference }: Exam, { input, items }: Test): Step[] {
  if (!reference || !items || input.length > 1000) return [];
  const rows = items().flatMap((item) => reference.format.rows(item));
  const isSmall = rows.length <= MOST_ROWS && rows.every(({ cards }) => cards.length <= MOST_CARDS);
  return isSmall ? [{ ...joined``, rows }] : [];
}

/** Of the first wrong answer. */
function* explanation({ reference }: Exam, { smallest, findings }: Diagnosis): Generator<Step> {
  const { test, verdict, expected, got, ending } = smallest;
  const difference = firstDifference(expected, got);
  if (!reference || !difference || verdict !== "WA" && verdict !== "EE") return;
  if (!ending) yield differenceText(difference);
  // A rule of the game is no lesson for a program whose fault is its form, or that gave no answer.
  const isOfForm = findings.some(({ kind }) => kind === "format" || kind === "unstable");
  if (!test.items || isOfForm || ending) return;
  let index = 0;
  for (const { explain } of explanations(reference.solver(), textReader(test.input))) {
    if (index++ === difference.index) return yield* explain(difference.got);
  }
}
