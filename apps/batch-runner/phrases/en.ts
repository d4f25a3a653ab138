import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { agreeing, all, counted } = ENGLISH;

export const phrases = {
  isFolder: "it is a folder, not a file",
  folder: (path: string) => `the folder ${path}`,
  noPairs: (folder: string, kinds: string[][], lone?: string) =>
    `found no pairs under ${folder}${lone ? ` (${lone} has no answers)` : ""}: expected ${
      kinds.map(([input, answers]) => `NAME${input} with NAME${answers}`).join(", or ")
    }`,
  twoStandardInputs: "only one file can be standard input",
  nothingToCheck: "nothing to check",
  notFolder: (path: string) => `${path} is not a folder`,
  restInExplain: (line: number) => `… \`naipe explain --line ${line}\` has the rest`,
  tally: (answers: number, mismatches: number) =>
    `${counted(answers, "answer")}, ${counted(mismatches, "mismatch", "mismatches")}`,
  unreadable: (tally: string) => `could not all be read (${tally})`,
  surplus: (answer: number) => `answer ${answer} is one too many`,
  expected: "expected:",
  fileEnded: "(nothing: the file has ended)",
  inputEnded: "(nothing: the input has ended)",
  passed: (count: number, inputs: number) => `${count} of ${counted(inputs, "input")} passed`,
  onlyReasons: "Only the reasons differ. Add --brief to compare just the winners.",
  cannotSplit: (problem: string) => `--shard does not apply to ${problem}, whose cases span lines`,
  shardNeedsFile: "--shard needs the name of a regular file",
  badShard: (text: string) => `--shard takes K/N, with K from 1 to N, not ${quote(text)}`,
  noInput: (paths: string[]) =>
    `${all(paths)} ${
      agreeing(paths.length, "looks", "look")
    } like the answers of a test with no input: add the input, or move the file away`,
  unclearPair: (paths: string[]) =>
    `cannot tell which of ${all(paths)} go together: give each test a name of its own`,
  damagedArchive: "it is not a whole gzip archive: it may be cut short or damaged",
  shardOfArchive:
    "--shard does not apply to a .gz file, which can be unpacked only from its start: unpack it first",
};

export type Phrases = typeof phrases;
