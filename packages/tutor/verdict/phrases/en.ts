import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { number } = ENGLISH;

const MEANINGS = {
  NONE: "nothing to judge",
  AC: "accepted",
  WA: "wrong answer",
  EE: "execution error",
  IC: "invalid character",
  PE: "presentation error",
  CE: "compilation error",
};

export const phrases = {
  oneTooMany: (place: number, got: string) =>
    `Answer ${number(place)}, ${quote(got)}, is one too many.`,
  shouldBe: (place: number, expected: string, got: string) =>
    `Answer ${number(place)} should be ${quote(expected)}, ${
      got ? `not ${quote(got)}` : "and is missing"
    }.`,
  programEnded: (how: string) => `the program ${how}`,
  flooded: "printed far more than the answers need",
  killed: (signal: string) => `was killed by ${signal}`,
  exited: (code: number) => `exited with code ${code}`,
  invalidCharacter: (line: number, column: number, name: string, code: string) =>
    `line ${line}, column ${column} has ${name} (U+${code}), which is not printable ASCII`,
  noLastLineEnd: "the last line lacks its line end",
  trailingBlank: "there is blank space after the last answer",
  line: (line: number, fault: string) => `line ${line} ${fault}`,
  isBlank: "is blank",
  hasLoneCr: "has a carriage return that no line feed follows",
  hasTab: "has a tab",
  runsOn: "runs on into the next answer: each needs its own line",
  endsEarly: "ends in the middle of an answer",
  endsInSpace: "ends in a space",
  startsWithSpace: "starts with a space",
  hasTwoSpaces: "has two spaces in a row",
  differsInCase: (got: string, expected: string) =>
    `differs in letter case: ${quote(got)} should be ${quote(expected)}`,
  ranTooLong: (seconds: number) => `ran for more than ${number(seconds)} s`,
  waited: (seconds: number) => `was still waiting after ${number(seconds)} s`,
  meaning: (verdict: keyof typeof MEANINGS) => MEANINGS[verdict],
  compilerEnded: (how: string) => `the compiler ${how}`,
  longInputsRule: "several cases in one input, however many, are answered as well as one alone",
  suiteRule: "every test must be passed",
  lineDiffers: (line: number, column: number, expected: string, got: string) =>
    `line ${line} should be ${quote(expected)}, but it is ${
      quote(got)
    }: they differ from column ${column}`,
  lineMissing: (line: number, expected: string) =>
    `line ${line} should be ${quote(expected)}, but the output ends before it`,
  lineTooMany: (line: number, got: string) =>
    `the output should end before line ${line}, which is ${quote(got)}`,
  test: (name: string) => `test ${name}`,
  part: (name: string) => `part ${name}`,
  outOfMemory: "ran out of memory",
};

export type Phrases = typeof phrases;
