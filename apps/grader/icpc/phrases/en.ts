import { quote } from "@naipe/language/text";

export const phrases = {
  misnamed: (name: string) => `naipe reads no settings under this name: rename it to ${name}`,
  notFollowed: (word?: string) =>
    `naipe does not follow ${
      word ? quote(word) : "this"
    }, so it cannot judge as this exercise's own judge would`,
  unknownArgument: (word: string) =>
    `the default validator has no argument ${
      quote(word)
    }: expected case_sensitive, space_change_sensitive, float_tolerance, float_absolute_tolerance or float_relative_tolerance`,
  badTolerance: (name: string) => `${name} must be followed by a number, such as 1e-6 or 0.001`,
  badTimeLimit: (path: string) => `${path}: expected a time limit in seconds, such as 2 or 0.5`,
  noMaxScore: (group: string) =>
    `the group ${group} has no max_score, and naipe does not follow scores that have no bound`,
  noEarlierGroup: (name: string) => `no earlier group is called ${quote(name)}`,
  noValidator: (folder: string) =>
    `${folder} asks for "validation: custom", but has no folder output_validators`,
  whichValidator: (path: string) =>
    `problem.yaml does not say whether to use ${path}: add "validation: custom" or "validation: default"`,
  severalValidators: "it holds several programs, and naipe runs only one validator",
  validatorFailed: (path: string, test: string, how: string) =>
    `the package is at fault, so no verdict is given. On test ${test}, its validator ${path} should have exited with code 42 or 43 and no more, but it ${how}`,
  givesScore: (file: string) => `wrote ${file}, which naipe does not follow`,
  rejected: "the exercise's validator rejects the output",
  wordDiffers: (line: number, expected: string, got: string) =>
    `line ${line} has ${quote(got)} in place of ${quote(expected)}`,
  wordMissing: (expected: string) => `the output ends where it should have ${quote(expected)}`,
  wordTooMany: (line: number, got: string) =>
    `the output should end before ${quote(got)}, on line ${line}`,
  spaceDiffers: (line: number, expected: string, got: string) =>
    `line ${line} has the white space ${quote(got)} in place of ${quote(expected)}`,
};

export type Phrases = typeof phrases;
