import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { counted, number, percent } = ENGLISH;

export const phrases = {
  verdict: "Verdict",
  points: (score: number) => number(score),
  percent: (credit: number) => percent(credit / 100),
  findings: "What goes wrong",
  rules: "Rule by rule",
  overview: "The class",
  students: "Students",
  name: "Name",
  accepted: "Accepted",
  slips: "Slips, the most common first",
  evidence: (does: string, wrong: number, tried: number) =>
    `${does} (in ${number(wrong)} of ${number(tried)} tried).`,
  rule: (rule: string) => `Rule: ${rule}.`,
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
  acceptedOf: (count: number, programs: number) =>
    `${count} of ${counted(programs, "program")} accepted.`,
  score: (points: number) => `score ${number(points)}`,
  credit: "Credit",
  unsure: "This credit is not sure",
  needsReview: "Look at these yourself",
  lowCredit: "Many groups of tests fail, and naipe has not found the whole cause.",
  neverRan: "The program never ran, so nothing is known of its logic.",
  unsteadyCredit:
    "The program's output changes from one run to the next, so its credit may change too.",
  acceptedButWrong: "The program passes the tests that were given, but fails some of naipe's own.",
  tests: "Tests",
  firstFailing: (test: string) => `Input of the first failing test (${test})`,
  wrongButFull: "The program is not accepted, but what it fails is worth no credit.",
  originalRules:
    "The program seems to solve the original problem, which has other rules than this exercise.",
  statementRules: "Rules",
  output: "Output",
  sample: (place: number, count: number) => count > 1 ? `Sample ${place}` : "Sample",
  yourCode: "Your program",
  spread: "The spread of marks",
  howManyPass: (programs: number) =>
    `How many pass each, of the ${counted(programs, "program")} that ran.`,
  studentCount: (count: number) => counted(count, "student"),
  samePrograms: "Equal programs",
  whatSameMeans:
    "The programs in each box are equal apart from comments, layout and names. Teamwork, code that you handed out or a short exercise can each be the reason. Students' pages do not say this.",
  addDialect: (dialect: string) => `To test it in its own dialect, add --dialect ${dialect}.`,
  notSearched:
    "naipe did not look for the faulty line. It can search only a program in C, C++, Python, Java or JavaScript that is in the form that was asked for, and is not very long.",
  noLine:
    "naipe found no line where one small change mends the program. The fault may be in several places, or in code that is missing.",
  linesMend: (count: number): string =>
    `One small change ${
      count === 1 ? "to this line" : "to any one of these lines"
    } makes the program pass every test. It may only make up for a mistake in another place.`,
  lineMendsOne:
    "One small change to this line mends one of the faults found, and breaks nothing that was right. Other faults remain.",
  whereToLook: "Where to look",
  editsFound: "Changes that mend a program",
  editsAreYours: "Students see the line, and not the change.",
  secretTests: "Secret tests that fail",
  secretTest: (name: string, verdict: string, meaning: string) =>
    `Test ${name}: ${verdict} (${meaning})`,
  inOwnForm: "The program's answers were read in its own words and layout",
  readOwnWords: "The program answers in its own words, and naipe guessed what they mean.",
  tookFor: (line: string, meaning: string) =>
    `It took ${quote(line)} for the answer ${quote(meaning)}.`,
  unreadLines: (line: string) =>
    `naipe cannot read lines such as ${quote(line)}, and counted them as wrong answers.`,
  atPlace: (place: string, code: string, what: string, isFromChecks: boolean) =>
    `${
      isFromChecks ? "A build with checks stops" : "It happens"
    } at ${place}, in \`${code}\`, with the error ${quote(what)}.`,
  noCredit: "No group of tests was passed, so the credit says nothing of the program's logic.",
  builtWithHelp:
    "The program does not compile as it is. Its logic was marked in a build that forgives that.",
  guessedForm: "naipe guessed how the program takes its cases, and the verdict rests on that.",
  cutShort:
    "The program is too slow for every test to be run, and those that were left out give no credit.",
  doesNotCompile: (cause: string) => `It does not compile as it is, since ${cause}`,
  restsOn: (count: number) =>
    `The program needs a run for each case, so the verdict rests on ${counted(count, "case")}`,
  searchCutShort:
    "naipe found no line, but its time ran out before it had tried every small change.",
  notKnown: "Mend the faults above, and these can be checked:",
  readAs: "Read as",
  nearMisses: (credit: number) =>
    `Some tests fail only for prompts, extra lines, spaces, letter case or accents. Without that, the credit would be ${
      percent(credit / 100)
    }.`,
  tally: (passed: number, marks: number, areTests: boolean) =>
    `${passed} of ${areTests ? counted(marks, "test") : `${counted(marks, "group")} of tests`}`,
  passes: (tally: string) => `The program passes ${tally}.`,
  mark: "Mark",
  meanMark: "Mark, on average",
  markInPercent: (mark: number) => `${number(mark)}%`,
  outOf: (points: number, maximum: number) => `${number(points)} / ${number(maximum)}`,
  pending: "waiting for review",
  inGradebook: "see the gradebook",
  givenByHand: "Your teacher gave this mark.",
  teachersComment: "From your teacher",
  unsureMark: "Why a person should look at it",
  ruleNotKnown: "These tests may fail because of another fault. Mend the others first.",
  suspectTests: "Tests that may be wrong",
  suspectTest: (name: string, count: number, fault: string) =>
    `Test ${name} is suspect. ${
      counted(count, "program")
    } fail it alike, the best ones among them: ${fault}`,
  failsSuspect: (name: string) => `The program fails test ${name}, which may itself be wrong.`,
  marking: "Marking",
  howMarked: (total: number) =>
    `Your program is given a group of tests for each line below, and earns that line's points if it passes. Your mark is the share of the ${
      number(total)
    } points that it earns, unless your teacher gives another.`,
  worth: (points: number) => counted(points, "point"),
  yourFile: "Your file follows. Any line number above counts from its first line.",
  prints: (output: string) => `the output is ${quote(output)}`,
};

export type Phrases = typeof phrases;
