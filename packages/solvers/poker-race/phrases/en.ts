import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { counted, number } = ENGLISH;

export const phrases = {
  runners: (count: number) => counted(count, "runner"),
  badCount: (text: string) => `cannot read ${quote(text)} as a count: expected only digits`,
  notFiveCards: (name: string, count: number) =>
    `expected a name and 5 cards, but ${quote(name)} has ${counted(count, "card")}`,
  miscount: (announced: string, found: number) =>
    `the count says ${announced}, but the race has ${number(found)}`,
  noCountBefore: (text: string) => `expected the number of runners before ${quote(text)}`,
  noCount: "expected the number of runners first",
  tooManyRunners: (text: string, most: number) =>
    `${quote(text)} runners are past the limit of ${number(most)}`,
  tooManyLetters: (line: number) =>
    `the names in the race on line ${line} are past the limit of 1 GiB`,
  notLetters: (name: string) => `the name ${quote(name)} is not only letters`,
  repeatedName: (name: string, line: number) =>
    `the name ${quote(name)} is already on line ${line}`,
  blank: "the line is blank",
  secondRace: "another race starts here: the statement has only one",
  illegalSize: (runners: string, least: number, most: number) =>
    `${runners}: the statement allows ${least} to ${number(most)}`,
  starts: (name: string, place: number, size: number) =>
    `${name} starts in place ${number(place)} of ${number(size)}`,
  beside: (before: boolean, other: string) => `${before ? "before" : "after"} ${other}`,
  weakerFirst: "the weaker hand starts first",
  dictionaryOrder: "equal hands go in dictionary order of names",
  byteOrder: "equal hands go in byte order of names",
};

export type Phrases = typeof phrases;
