import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { counted, number } = ENGLISH;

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
  evidence: (does: string, wrong: number, tried: number) =>
    `${does} (in ${number(wrong)} of ${number(tried)} tried).`,
  rule: (rule: string) => `Rule: ${rule}.`,
  speaksOther: (dialect: string) =>
    `The program is written for the ${dialect} dialect, so judge it with --dialect ${dialect}: in this one its answers are wrong`,
  dialectRule: (dialect: string): string =>
    dialect === "uva"
      ? "on UVa a duel is ten bare cards, and the answer is the winner alone"
      : "in the kata each hand has its label, and the answer gives a reason",
  goesOnAfterAnswers: (how: string) =>
    `The program gives all the answers but does not stop at the end of the input: it ${how}`,
  endRule: "when nothing is left to read, the program must end, with code 0",
  noAnswers: (line?: string) =>
    `The program prints ${
      line ? `nothing that reads as an answer, only lines such as ${quote(line, 60)}` : "nothing"
    }`,
  otherLines: (line: string) =>
    `The program prints lines that are not answers, such as ${quote(line, 60)}`,
  otherText: (text: string) =>
    `The program prints other text on an answer's line, such as ${quote(text, 60)}`,
  onlyAnswersRule: "the output holds the answers alone; prompts and debugging go to standard error",
  extraAnswers: (count: number) =>
    `The program prints ${counted(count, "answer")} too many${
      count === 1 ? ", as a loop does that tests for the end before it reads" : ""
    }`,
  missingAnswers: (given: number, wanted: number) =>
    `The program leaves out answers, and gives ${number(given)} where there should be ${
      number(wanted)
    }`,
  countRule: "each case or runner gets one line, up to the end of the input",
  misprints: (fault: string) => `The program has the right answers, but ${fault}`,
  exactRule: "the output must match character for character",
  unstable: "The program gives different outputs for one input, and is then wrong",
  stableRule:
    "one input has one answer; look for a variable with no initial value, or for chance or time in the code",
  missteps: (place: string, code: string, what: string) =>
    `The program does what its language does not allow (${what}) at ${place}, in \`${code}\``,
  boundsRule:
    "every index must be inside its array, and a C string needs one more place than it has letters",
  carriesOver:
    "The program answers a case differently according to what came before it, as it would if a variable were not reset",
  freshStartRule: "each case is answered by itself",
  ranTooLong: (seconds: number) => `ran for more than ${number(seconds)} s`,
  waited: (seconds: number) => `was still waiting after ${number(seconds)} s`,
  streamsRule: "a program reads standard input and writes standard output, never files",
  formatRule: "input and output have the format that is asked for",
  reliableRule: "every other case is answered rightly, in time and without a crash",
  meaning: (verdict: keyof typeof MEANINGS) => MEANINGS[verdict],
  score: (points: number) => `score ${number(points)}`,
  nothing: "(nothing)",
  moreLines: (count: number) => `… and ${counted(count, "more line")}`,
  cause: "Cause",
  failingInput: (minimal: boolean, test: string) =>
    `${
      minimal ? "Smallest failing input" : "Failing input, perhaps not the smallest"
    } (from test ${test})`,
  expected: "Expected",
  got: "Got",
  why: "Why",
  input: "Input",
  compilerEnded: (how: string) => `the compiler ${how}`,
  alwaysAnswers: (answer: string) =>
    `The program answers ${quote(answer, 60)} whatever the cards are`,
};

export type Phrases = typeof phrases;
