import { spaced } from "@naipe/solvers/answers/comparison";
import type { Host } from "../exercise/exercise.ts";
import type { Demand } from "./comparison.ts";

/** Best first. Over several tests, the worst counts. */
const VERDICTS = ["AC", "PE", "IC", "WA", "EE", "CE"] as const;
export type Verdict = typeof VERDICTS[number];

export const INVALID_CHARACTER = /[^\x20-\x7e\t\r\n]/u;

export function worse(a: Verdict, b: Verdict): Verdict {
  return VERDICTS.indexOf(a) > VERDICTS.indexOf(b) ? a : b;
}

/** The verdict on the output of a program that ended well. */
export function verdictOn(got: string, { expected, match }: Demand, host: Host): Verdict {
  if (match === "same") return "AC";
  if (host === "none") return spaced(expected) === spaced(got) ? "PE" : "WA";
  if (INVALID_CHARACTER.test(got)) return "IC";
  return match === "different" ? "WA" : "PE";
}
