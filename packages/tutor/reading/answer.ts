import { howMany } from "../exercise/lists.ts";
import type { Answers, Case } from "../exercise/reference.ts";
import type { TestRun } from "../verdict/test_run.ts";

/** A reading that agrees only once it is undone counts for less, so that a plain one is preferred. */
const DISTORTED_WORTH = 0.95;

/** An answer as it is written, and what it says without its wording. */
export interface Said {
  text: string;
  /** Absent if it cannot be read. */
  meaning?: string;
  /** It is in the program's own words, whose meaning was learnt from when it uses them. */
  isLearnt?: boolean;
}

/** What a program made of one case. */
export interface Answer {
  case: Case;
  expected: Said;
  /** Absent if it gave none, or if there is no telling which of its answers is to this case. */
  actual?: Said;
  run: TestRun;
}

export function isAnswered({ actual }: Answer): boolean {
  return actual?.meaning !== undefined;
}

export function isRight({ expected, actual }: Answer): boolean {
  return actual?.meaning === expected.meaning;
}

/** A case with no answer is neither right nor wrong. */
export function isWrong(answer: Answer): boolean {
  return isAnswered(answer) && !isRight(answer);
}

/** The share of the answers that are right, or that are all changed in one way. */
export function agreementOf(
  { distortions }: Answers,
  answers: Pick<Answer, "expected" | "actual">[],
): number {
  function shareUnder(change: (meaning: string) => string): number {
    const agreeing = howMany(
      answers,
      ({ expected, actual }) => actual?.meaning === change(expected.meaning!),
    );
    return agreeing / (answers.length || 1);
  }
  const distorted = distortions.map((distort) => DISTORTED_WORTH * shareUnder(distort));
  return Math.max(shareUnder((meaning) => meaning), ...distorted);
}
