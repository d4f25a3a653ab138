// An assessment in the words of one language. It is plain data, which every renderer only lays out.

import { type Fact, joined, type Language, say, stacked, type Words } from "@naipe/language/facts";
import type { Step } from "@naipe/language/steps";
import { capitalised, shorten } from "@naipe/language/text";
import { explanations } from "@naipe/streaming/explanations";
import { textReader } from "@naipe/streaming/solve";
import type { Finding } from "../checks/check.ts";
import { type Exam, isMarkedByTests } from "../exercise/exam.ts";
import { howMany } from "../exercise/lists.ts";
import type { Test } from "../exercise/suite.ts";
import { creditOf, isEarned } from "../marks/marks.ts";
import { type Shown, shownAs } from "../marks/shown.ts";
import type { Failure } from "../subject/failure.ts";
import { firstDifference } from "../verdict/comparison.ts";
import { judgeFacts } from "../verdict/phrases/mod.ts";
import { differenceText } from "../verdict/presentation.ts";
import type { TestRun } from "../verdict/test_run.ts";
import { type Assessment, failedRuns, type FaultyLine } from "./assessment.ts";
import type { Code } from "./code.ts";
import { type Drawing, drawingOf } from "./drawing.ts";
import { reportFacts } from "./phrases/mod.ts";

const MOST_LINES = 16;
const MOST_STEPS = 30;
const MOST_CARDS = 40;

export interface Report extends Pick<Assessment, "verdict" | "score" | "dialect"> {
  program: string;
  /** The name of the file that it starts in, where that was chosen. */
  entry?: string;
  /** In a class: the student's sources, and a digest that is the same for programs that are alike. */
  code?: Code;
  likeness?: string;
  /** In a class, where a test may be wrong: how it fails each. It is for the teacher alone. */
  tests?: { passed: number; failures: { name: string; fault: string }[] };
  meaning: string;
  detail?: Box & { whole: string };
  findings: Told[];
  failure?: Example & { test: string; title: string; why?: Box };
  /** The name and verdict of each secret test that it fails. */
  secretFailures: string[];
  /** Absent unless they were asked for. */
  lines?: FaultyLine[];
  /** What the `lines` prove, or that none was found. */
  aboutLines?: string;
  credit: number;
  /** How many groups or tests give the credit. */
  tally: string;
  /** The credit, with that. */
  share: string;
  marksTitle: string;
  marks: {
    id: string;
    rule: string;
    weight: number;
    passed: number;
    tried: number;
    shown: Shown;
  }[];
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
export interface Told
  extends Pick<Finding, "id" | "kind" | "category" | "takenFor" | "wrong" | "tried"> {
  /** The claim alone. */
  does: string;
  /** With its evidence and its line. */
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

/** A student's one mark, once the teacher has had a say. */
export interface Standing {
  /** From 0 to 100: the teacher's mark if there is one, and else the credit. */
  final: number;
  /** As the student sees it, on the scale of the worksheet. */
  mark: string;
  /** The teacher gave it, which settles the report's review. */
  isByHand: boolean;
  comment?: string;
  /** Why the teacher should still look, or nothing. */
  review: string;
}

/** A test that the otherwise right programs of a class all fail alike. */
export interface SuspectTest {
  name: string;
  fault: string;
  /** All that fail it so. */
  reports: Report[];
}

/** A student of a class. The report's `program` is their name. */
export interface StudentRow extends Standing {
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
  assessment: Assessment,
  language?: Language,
): Promise<Report> {
  const { verdict, score, dialect, findings, failure, marks, form, lines } = assessment;
  const words = (each: Words): Promise<string> => say(each, language);
  const whole = assessment.detail && await words(assessment.detail);
  const credit = creditOf(marks);
  const tally = reportFacts.tally(howMany(marks, isEarned), marks.length, isMarkedByTests(exam));
  const isFormTold = findings.some(({ does }) => does === form);
  const notes = [...form && !isFormTold ? [form] : [], ...assessment.notes];
  const secretFailures = failedRuns(assessment).filter(({ test }) => test.isSecret).map((
    { test, verdict },
  ) => reportFacts.secretTest(test.name, verdict, judgeFacts.meaning(verdict)));
  return {
    program,
    verdict,
    meaning: await words(judgeFacts.meaning(verdict)),
    score,
    dialect,
    isOtherDialect: !!dialect && dialect !== exam.dialect?.name,
    detail: whole ? { ...await boxOf(reportFacts.cause(), whole, words), whole } : undefined,
    findings: await Promise.all(findings.map((finding) => told(exam, finding, words))),
    failure: failure && await failureTold(exam, failure, findings, words),
    secretFailures: await Promise.all(secretFailures.map(words)),
    lines: lines?.found,
    aboutLines: lines && await words(lines.about),
    credit,
    tally: await words(tally),
    share: await words(joined`${reportFacts.percent(credit)} (${tally})`),
    marksTitle: await words(exam.groups ? reportFacts.rules() : reportFacts.tests()),
    marks: await Promise.all(marks.map(async (mark) => ({
      id: mark.id,
      rule: `${capitalised(await words(mark.rule))}.`,
      weight: mark.weight,
      passed: mark.passed,
      tried: mark.tried,
      shown: shownAs(mark, marks, findings),
    }))),
    review: await words(stacked(assessment.doubts, " ")),
    form: form && `${await words(form)}.`,
    notes: await Promise.all(notes.map((note) => words(joined`${note}.`))),
  };
}

type Wording = (words: Words) => Promise<string>;

async function told(exam: Exam, finding: Finding, words: Wording): Promise<Told> {
  const { id, kind, category, takenFor, wrong, tried, does, rule, misstep, example } = finding;
  const sentences = [wrong > 1 ? reportFacts.evidence(does, wrong, tried) : joined`${does}.`];
  if (misstep) {
    const { place, code, what, isFromChecks = false } = misstep;
    sentences.push(reportFacts.atPlace(place, code, what, isFromChecks));
  }
  return {
    id,
    kind,
    category,
    takenFor,
    wrong,
    tried,
    does: await words(does),
    sentence: await words(stacked(sentences, " ")),
    rule: rule && await words(reportFacts.rule(rule)),
    place: misstep?.place,
    example: await exampleOf(exam, example, [], words),
  };
}

async function failureTold(
  exam: Exam,
  { test, smallest, isMinimal }: Failure,
  findings: Finding[],
  words: Wording,
): Promise<Report["failure"]> {
  const steps = explanation(exam, smallest, findings).take(100).toArray();
  const title = exam.reference
    ? reportFacts.failingInput(isMinimal, test)
    : reportFacts.firstFailing(test);
  const why = await words(stacked(steps));
  return {
    ...await exampleOf(exam, smallest, steps, words),
    test,
    title: await words(title),
    why: why ? await boxOf(reportFacts.why(), why, words) : undefined,
  };
}

async function exampleOf(
  exam: Exam,
  run: TestRun,
  steps: Step[],
  words: Wording,
): Promise<Example> {
  const { test: { input }, verdict, readAs } = run;
  // A flood is of no use past its start.
  const got = run.ending?.kind === "flood" ? run.got.slice(0, 10_000) : run.got;
  const expected = verdict === "PE" || verdict === "IC" ? run.expected : run.test.expected;
  const drawn = steps.some(({ rows }) => rows) ? steps : [...cardsOf(exam, run.test), ...steps];
  const boxes = [
    await boxOf(reportFacts.input(), input, words),
    await boxOf(reportFacts.expected(), expected, words),
    await boxOf(reportFacts.got(), got, words),
  ];
  if (readAs) boxes.push(await boxOf(reportFacts.readAs(), readAs, words));
  const drawings = await Promise.all(
    drawn.slice(0, MOST_STEPS).map((step) => drawingOf(step, words)),
  );
  return { input, expected, got, boxes, drawings };
}

async function boxOf(title: Fact, text: string, words: Wording): Promise<Box> {
  return { title: await words(title), text: await words(excerpt(text)) };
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
  const isSmall = rows.flatMap(({ cards }) => cards).length <= MOST_CARDS;
  return isSmall ? [{ ...joined``, rows }] : [];
}

/** Of the first wrong answer. */
function* explanation({ reference }: Exam, run: TestRun, findings: Finding[]): Generator<Step> {
  const { test, verdict, expected, got, readAs, ending } = run;
  const difference = firstDifference(expected, got);
  if (!reference || !difference || verdict !== "WA" && verdict !== "EE") return;
  if (!ending && !readAs) yield differenceText(difference);
  // A rule of the game is no lesson for a program whose fault is its form, or that gave no answer.
  const isOfForm = findings.some(({ kind }) => kind === "format" || kind === "unstable");
  if (!test.items || isOfForm || ending || readAs && test.items().length > 1) return;
  let index = 0;
  for (const { explain } of explanations(reference.solver(), textReader(test.input))) {
    if (index++ === difference.index) return yield* explain(difference.got);
  }
}
