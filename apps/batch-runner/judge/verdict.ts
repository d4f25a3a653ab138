import { filledLines } from "../text.ts";

/** Best first. Over several tests, the worst counts. */
const VERDICTS = ["AC", "PE", "IC", "WA", "EE", "CE"] as const;
export type Verdict = typeof VERDICTS[number];

export const INVALID_CHARACTER = /[^\x20-\x7e\t\r\n]/u;

export function worse(a: Verdict, b: Verdict): Verdict {
  return VERDICTS.indexOf(a) > VERDICTS.indexOf(b) ? a : b;
}

/** What is left of an output when its presentation is set aside. */
export function essence(output: string): string {
  return output.trim().replace(/\s+/g, " ").toUpperCase();
}

/** Jutge's verdict on the output of a program that ended well. Both have LF line ends. */
export function verdictOn(expected: string, got: string): Verdict {
  if (got === expected) return "AC";
  if (INVALID_CHARACTER.test(got)) return "IC";
  return essence(got) === essence(expected) ? "PE" : "WA";
}

/** Two answers in the same place. A missing one is empty. */
export interface Difference {
  index: number;
  expected: string;
  got: string;
}

/** The first answer that differs in more than presentation. */
export function firstDifference(
  expectedOutput: string,
  gotOutput: string,
): Difference | undefined {
  const ours = filledLines(expectedOutput), theirs = filledLines(gotOutput);
  for (let index = 0; index < ours.length || index < theirs.length; index++) {
    const expected = ours[index] ?? "", got = theirs[index]?.trim() ?? "";
    if (essence(expected) !== essence(got)) return { index, expected, got };
  }
  return undefined;
}
