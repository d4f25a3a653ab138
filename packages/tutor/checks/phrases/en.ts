import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { counted } = ENGLISH;

const STOPS = {
  crash: "crashes",
  exit: "ends with an exit code that is not 0",
  time: "does not end in time",
  memory: "runs out of memory",
  flood: "keeps printing and does not end",
  fewer: "leaves out an answer",
  more: "prints an answer too many",
};

export const phrases = {
  otherLines: (line: string) =>
    `The program prints lines that are not answers, such as ${quote(line, 60)}`,
  otherText: (text: string) =>
    `The program prints other text on an answer's line, such as ${quote(text, 60)}`,
  countRule: "each case or runner gets one line, up to the end of the input",
  misprints: (fault: string) => `The program has the right answers, but ${fault}`,
  exactRule: "the output must match character for character",
  boundsRule: "every index must be inside its array",
  printsNothing: "The program prints nothing. It may be unfinished, or it may use files",
  ignoresInput: (output: string) =>
    `The program prints ${
      quote(output, 60)
    } whatever the input is, so it seems that it does not read its input`,
  noAnswers: (line: string) =>
    `The program prints nothing that naipe can read as an answer, only lines such as ${
      quote(line, 60)
    }`,
  alwaysAnswers: (answer: string) =>
    `The program answers ${quote(answer, 60)} whatever the cards are`,
  streamsRule:
    "a program reads its cases from standard input, and prints its answers on standard output",
  noArgumentsRule:
    "a program is given no arguments, and this line expects one: read standard input",
  returnRule: "a function that is not void must return a value, and this one returns nothing",
  exitsBadly: (code: number) =>
    `The program prints its answers, but then it exits with code ${code}`,
  exitCodeRule:
    "a program must exit with code 0, so in C and C++ `main` must be `int main()` and return 0",
  afterAnswers: (kind: keyof typeof STOPS) =>
    `The program prints its answers, but at the end of the input it ${STOPS[kind]}`,
  endRule: "when nothing is left to read, the program must end normally",
  miscounts: (surplus: number, atStart: boolean) =>
    `The program prints ${counted(Math.abs(surplus), "answer")} too ${
      surplus > 0 ? "many" : "few"
    }, at the ${atStart ? "start" : "end"}${
      surplus === 1 && !atStart
        ? ". This often comes from a loop that goes round once more after the last case"
        : ""
    }`,
  misplacesLineEnds: "The program does not print each answer on one line of its own",
  onlyAnswersRule:
    "the output must have only the answers, so print other messages on standard error",
  printsOddCharacter: (fault: string) =>
    `The program prints a character that is not allowed: ${fault}`,
  ownWords: (theirs: string, ours: string) =>
    `The program does not word its answers as the statement does. It prints ${
      quote(theirs)
    } in place of ${quote(ours)}`,
  stops: (kind: keyof typeof STOPS) => `The program ${STOPS[kind]}`,
  onEveryInput: (stops: string) => `${stops} on every input that naipe tried`,
  onSomeInputs: (stops: string) => `${stops} on some inputs, such as this one`,
  onLargerInput: (stops: string, size: string) =>
    `${stops} on an input of ${size}, but not on the smallest inputs`,
  when: (stops: string, trait: string) => `${stops} when ${trait}`,
  sometimesWhen: (stops: string, trait: string) => `${stops} in some of the cases where ${trait}`,
  oneAnswerOnly: "The program prints only one answer, however many cases the input has",
  missteps: "The program does something that its language does not allow",
  unstable:
    "The program gives different outputs for the same input. This often comes from a variable with no initial value, or from random numbers",
  dependsOnBuild:
    "The program's answer changes when it is compiled with other options. This often comes from a variable with no initial value",
  initialValueRule: "a variable must be given a value before it is read",
  stableRule: "the same input must always give the same output",
  carriesOver:
    "The program is right on some lines when they are alone, but wrong when the input has other lines too. This often comes from a variable that is not reset",
  freshStartRule: "the other lines of the input must not change an answer",
  seenWhen: (does: string, trait: string) => `${does}. naipe saw this only when ${trait}`,
  unexplained: (isOther: boolean, trait?: string) =>
    `The program is wrong in some ${isOther ? "other " : ""}cases${
      trait ? ` where ${trait}` : ""
    }, such as this one. naipe does not know why`,
  printsTheSame: (output: string) => `The program prints ${quote(output, 60)} on every test`,
  printsFirst: (text: string) =>
    `The program prints the expected output, but before it also ${quote(text, 60)}`,
  onTest: (stops: string, test: string) => `${stops} on test ${quote(test)}`,
  playsOriginal:
    "The program follows the rules of the original problem, and not those of this exercise",
  mostlyOriginal:
    "Where this exercise and the original problem have different answers, the program mostly gives the original's. It may have other faults too",
  printsWithoutEnd: "The program prints without end, and prints the same whatever the input is",
  tooSlow: (size: string) => `The program is too slow on ${size}. Small inputs end in time`,
  wrongWhen: (trait: string) => `The program is sometimes wrong when ${trait}`,
  returnsNothing: (place: string) => `The function that ends at ${place} returns nothing`,
  printsMore: (line: string) =>
    `The program prints the expected lines, but also others, such as ${quote(line, 60)}`,
  misspells: (got: string, expected: string) =>
    `The program prints ${quote(got)} in place of ${
      quote(expected)
    }, which differs only in letter case or accents`,
};

export type Phrases = typeof phrases;
