import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { number } = ENGLISH;

export const phrases = {
  oneTooMany: (place: number, got: string) =>
    `Answer ${number(place)}, ${quote(got)}, is one too many.`,
  shouldBe: (place: number, expected: string, got: string) =>
    `Answer ${number(place)} should be ${quote(expected)}, ${
      got ? `not ${quote(got)}` : "and is missing"
    }.`,
  programEnded: (how: string) => `the program ${how}`,
  ranTooLong: (seconds: number) => `ran for more than ${number(seconds)} s`,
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
};

export type Phrases = typeof phrases;
