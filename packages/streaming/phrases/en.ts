import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { number } = ENGLISH;

const CHARACTERS: Record<string, string> = {
  "\0": "a NUL byte",
  "\t": "a tab",
  "\x1a": "a Ctrl-Z",
  "\x1b": "an escape character, as colour codes have",
  ",": "a comma",
  "\xa0": "a no-break space",
  "\u200b": "a zero-width space",
  "\ufeff": "a byte-order mark",
  "\ufffd": "a byte that is neither ASCII nor UTF-8",
};

export const phrases = {
  unknownProblem: (name: string, known: string[]) =>
    `unknown problem ${quote(name)}: expected ${known.join(", ")}`,
  notUtf8: "this is not UTF-8 text: save the file as UTF-8, or unpack it if it is compressed",
  loneCr: "a line ends in CR alone: save the file with LF or CRLF line ends",
  longLine: "the line is longer than the limit of 16 MiB",
  character: (text: string) => CHARACTERS[text] ?? quote(text),
  stray: (found: string, expected: string) => `found ${found}: expected ${expected}`,
  plainWords: "plain ASCII words with spaces between them",
  empty: (item: string) => `the input is empty: expected ${item}`,
  noCaseOnLine: (line: number, file: string) =>
    `cannot explain line ${number(line)} of ${file}: it holds no case`,
  pastLastLine: (line: number, file: string, last: number) =>
    `cannot explain line ${number(line)} of ${file}: the last is ${number(last)}`,
  controlInName: (name: string) => `cannot read name ${quote(name)}: it holds a control character`,
  miswritten: (text: string, proper: string) =>
    `the statement writes ${quote(text)} as ${quote(proper)}`,
};

export type Phrases = typeof phrases;
