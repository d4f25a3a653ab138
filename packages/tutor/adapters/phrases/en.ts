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
  takesOneCase: (asArguments: boolean, pieces: string[]) =>
    `The program answers when it is given a single case, as the ${
      asArguments ? "argument" : "line"
    }${pieces.length > 1 ? "s" : ""} ${
      all(pieces.map((piece) => quote(piece)))
    }, so naipe ran it once for each case`,
  hasFixedHands:
    "The program plays only the hands that are written in its source, so naipe put each case in their place, and ran it once for each",
  called: (call: string) =>
    `The program could not be examined by running it, so naipe examined this call, which may be only a part of it: \`${call}\``,
  inOwnForm: "The program's answers were read in its own words and layout",
  rule:
    "a program reads all its cases from standard input, as the statement writes them, and prints its answers on standard output",
  guessed: "naipe guessed how to reach the program, and marked its logic that way.",
};

export type Phrases = typeof phrases;
