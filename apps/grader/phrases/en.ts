import type { Verdict } from "@naipe/judge/verdict";
import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { all, any, counted, number } = ENGLISH;

const MEANINGS = {
  AC: "accepted",
  WA: "wrong answer",
  EE: "execution error",
  IC: "invalid character",
  PE: "presentation error",
  CE: "compilation error",
};

export const phrases = {
  run: (program: string) => `run ${program}`,
  judge: (path: string) => `judge ${path}`,
  remove: (path: string) => `remove ${path}`,
  makeScratch: "make a temporary folder",
  notInstalled: "it was not found; is it installed?",
  onlyStub: (compiler: string) => `even \`${compiler} --version\` fails; is it installed?`,
  largeTest: "a test is limited to 8 MiB",
  unknownExtension: (known: string[]) =>
    `expected a file ending in ${known.join(", ")}, or a command after --`,
  compilerEnded: (how: string) => `the compiler ${how}`,
  removedOwnFiles: "removed its own files",
  badTest: (fault: string) =>
    `bad test: ${fault}\nCorrect it, or add --trust-tests to use it as it is.`,
  otherAnswer: (place: number, theirs: string, ours: string) =>
    `answer ${place} is ${quote(theirs)}, but naipe says ${quote(ours)}`,
  tryBrief: "--brief asks for winners only",
  emptyPart: (prefix: string) => `no test's name starts with ${quote(prefix)}`,
  meaning: (verdict: Verdict) => MEANINGS[verdict],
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
  accepted: (count: number, programs: number) =>
    `${count} of ${counted(programs, "program")} accepted.`,
  largeSource: (files: number) =>
    `a program is limited to 16 MiB and ${counted(files, "source file")}`,
  noSource: (known: string[]) => `it holds no file ending in ${any(known)}`,
  severalEntries: (paths: string[]) =>
    `it holds several programs, which start in ${all(paths)}: name one, or call it main`,
  notParts: "expected a list of part, prefix and points",
  badPart: (place: number, entry: string) =>
    `entry ${place}, ${entry}, needs a prefix, and points that are a number without quotes`,
  input: "Input",
};

export type Phrases = typeof phrases;
