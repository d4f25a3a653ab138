import { type Language, say, stacked } from "@naipe/language/facts";
import type { Shown } from "./diagnose.ts";
import type { Failure, Judgement } from "./judge.ts";
import { judgeFacts } from "./phrases/mod.ts";

/** A finding, in words. */
export interface Said extends Omit<Shown, "does" | "rule"> {
  /** The claim alone, which is the same for all who share the slip. */
  does: string;
  /** With its evidence. */
  sentence: string;
  rule: string;
}

/** A judgement, in words. */
export interface Graded extends Omit<Judgement, "detail" | "failure" | "marks"> {
  program: string;
  detail?: string;
  failure?: Omit<Failure, "findings" | "explanation"> & { findings: Said[]; explanation: string };
}

const LONGEST_EXPLANATION = 100;

/** A flood is of no use past its start. */
const cut = (output: string): string => output.slice(0, 10_000);

export async function worded(
  program: string,
  { detail, failure, ...rest }: Judgement,
  language?: Language,
): Promise<Graded> {
  const said = async (
    { kind, category, takenFor, does, rule, wrong, tried, input, expected, got, vague }: Shown,
  ): Promise<Said> => ({
    kind,
    category,
    takenFor,
    wrong,
    tried,
    input,
    vague,
    expected: cut(expected),
    got: cut(got),
    does: await say(does, language),
    sentence: await say(judgeFacts.evidence(does, wrong, tried), language),
    rule: await say(judgeFacts.rule(rule), language),
  });
  return {
    program,
    ...rest,
    detail: detail && await say(detail, language),
    failure: failure && {
      ...failure,
      findings: await Promise.all(failure.findings.map(said)),
      explanation: await say(stacked(failure.explanation.slice(0, LONGEST_EXPLANATION)), language),
    },
  };
}
