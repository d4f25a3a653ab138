import type { Roles } from "@naipe/exercise/roles";
import { excerpt } from "@naipe/judge/excerpt";
import type { Judgement } from "@naipe/judge/judge";
import { judgeFacts } from "@naipe/judge/phrases/mod";
import type { Exam } from "@naipe/judge/trials";
import type { Verdict } from "@naipe/judge/verdict";
import { type Fact, joined, say, type Words } from "@naipe/language/facts";
import type { Step } from "@naipe/language/steps";
import { textReader } from "@naipe/streaming/solve";
import { type Drawing, drawing, inEveryLanguage, type Text } from "./job.ts";

const MOST_STEPS = 30;
const MOST_ROWS = 6;

export interface Example {
  /** For a link to its explanation. */
  input: string;
  boxes: { title: Text; text: Text }[];
  drawings: Drawing[];
}

export interface Report {
  verdict: Verdict;
  heading: Text;
  dialect?: string;
  detail?: Text;
  /** Where it does not compile. */
  line?: number;
  needsExceptions?: boolean;
  findings: { sentence: Text; rule: Text; example: Example }[];
  failure?: { title: Text; example: Example };
}

export async function reportOf(
  { roles }: Exam,
  { verdict, score, dialect, detail, failure }: Judgement,
): Promise<Report> {
  const cut = async (words: Words): Promise<Text> => {
    const { en, es, ca } = await inEveryLanguage(words);
    return {
      en: await say(excerpt(en), "en"),
      es: await say(excerpt(es), "es"),
      ca: await say(excerpt(ca), "ca"),
    };
  };
  return {
    verdict,
    dialect,
    heading: await inEveryLanguage(
      joined`${verdict} · ${judgeFacts.meaning(verdict)} · ${judgeFacts.score(score)}`,
    ),
    detail: detail ? await cut(detail) : undefined,
    findings: await Promise.all((failure?.findings ?? []).map(async (finding) => ({
      sentence: await inEveryLanguage(
        judgeFacts.evidence(finding.does, finding.wrong, finding.tried),
      ),
      rule: await inEveryLanguage(judgeFacts.rule(finding.rule)),
      example: await exampleOf(roles, finding, []),
    }))),
    failure: failure && {
      title: await inEveryLanguage(judgeFacts.failingInput(failure.minimal, failure.test)),
      example: await exampleOf(roles, failure, failure.explanation),
    },
  };
}

export async function exampleOf(
  { format }: Roles,
  { input, expected, got }: { input: string; expected: string; got: string },
  steps: Step[],
): Promise<Example> {
  const rows = input.length > 400
    ? []
    : format.read(textReader(input)).flatMap((item) => format.rows(item));
  const plain = steps.some((step) => step.rows) || rows.length === 0 || rows.length > MOST_ROWS
    ? []
    : [{ ...joined``, rows }];
  const boxes: [Fact, string][] = [[judgeFacts.input(), input], [judgeFacts.expected(), expected], [
    judgeFacts.got(),
    got,
  ]];
  return {
    input,
    boxes: await Promise.all(
      boxes.map(async ([title, text]) => ({
        title: await inEveryLanguage(title),
        text: await inEveryLanguage(excerpt(text)),
      })),
    ),
    drawings: await Promise.all([...plain, ...steps.slice(0, MOST_STEPS)].map(drawing)),
  };
}
