import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { number } = ENGLISH;

export const phrases = {
  warning: (text: string) => `warning: ${text}`,
  internalError: (text: string) => `internal error, which is worth reporting: ${text}`,
  usage: "Usage",
  unexpected: (word: string) => `unexpected ${quote(word)}`,
  unknownFlag: (flag: string, known: string[]) =>
    `unknown flag ${quote(flag)}: expected ${known.join(", ")}`,
  unknownValue: (flag: string, value: string, known: string[]) =>
    `unknown value ${quote(value)} of --${flag}: expected ${known.join(", ")}`,
  negative: (flag: string, value: string) => `${flag} cannot be negative, as ${quote(value)} is`,
  notWhole: (flag: string, value: string, least: number, most?: number) =>
    `--${flag} takes a whole number from ${least} ${most ? `to ${number(most)}` : "up"}, not ${
      quote(value)
    }`,
  clash: (first: string, second: string) => `--${first} and --${second} cannot go together`,
  takesNoValue: (flag: string) => `--${flag} takes no value`,
  givenTwice: (flag: string) => `--${flag} is given twice: give it once`,
  needsValue: (flag: string, value: string) => `--${flag} needs a value: --${flag} ${value}`,
  noProblem: (known: string[]) => `name a problem: ${known.join(", ")}`,
  foreignFlag: (flag: string, problem: string) => `--${flag} does not apply to ${problem}`,
  notWildRank: (lowest: number) => `--wild takes a rank: ${lowest} to 10, J, Q, K or A`,
  taken: (path: string) => `${path} already exists: remove it, or choose another folder`,
  cannot: (action: string, cause: string) => `cannot ${action}: ${cause}`,
  systemCause: (_code: string, message: string) => message,
  read: (what: string) => `read ${what}`,
  write: (what: string) => `write ${what}`,
  standardInput: "standard input",
  output: "the output",
  noAnswers: "has no file of answers",
  onlyTests: (folder: string) =>
    `${folder} is a folder, and only judge and grade take a folder of tests in place of a problem`,
  notExercise: (known: string[]) =>
    `expected ${known.join(", ")}, or an exercise file (.yml) of up to 64 KiB`,
  outOfReach:
    "naipe has no access to network drives, nor to /dev, /proc or /sys: copy the file to a local disk, and work there",
};

export type Phrases = typeof phrases;
