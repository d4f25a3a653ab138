import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { all } = ENGLISH;

export const phrases = {
  readsFile: (name: string) => `The program reads the file ${quote(name)}, and not standard input`,
  writesFile: "The program writes its answers to a file, and not to standard output",
  printsLines: (lines: number) => `The program prints ${lines} lines for each case`,
  takesPath: "The program expects an argument, which is the name of a file with the input",
  wantsLines: (line: string) =>
    `The program needs its input written another way, as in ${quote(line)}`,
  hasFixedHands:
    "The program plays only the hands that are written in its source. Read them from the input",
  called: (call: string) =>
    `Running the program gives no answers to the input. Its logic was marked through this call, which may be only a part of it: \`${call}\``,
  rule:
    "a program reads all its cases from standard input, as the statement writes them, and prints its answers on standard output",
  guessed: "naipe guessed how to reach the program, and marked its logic that way.",
  dialectRule: (dialect: string): string =>
    dialect === "uva"
      ? "on UVa a duel is ten bare cards, and the answer is the winner alone"
      : "in the kata each hand has its label, and the answer gives a reason",
  speaksOther: (dialect: string) =>
    `The program is written for the ${dialect} dialect of this problem`,
  readsFirstCase: "The program reads only the first case. Keep reading until the input ends",
  readsOneCase: (pieces: string[]) =>
    `The program reads a single case, and wants it written in its own way, as in ${
      all(pieces.map((piece) => quote(piece)))
    }`,
  takesArguments: (pieces: string[]) =>
    `The program takes a single case on its command line, as in ${
      all(pieces.map((piece) => quote(piece)))
    }`,
};

export type Phrases = typeof phrases;
