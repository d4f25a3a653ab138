import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { all, counted, number } = ENGLISH;

export const phrases = {
  unknownCommand: (name: string, known: string[]) =>
    `unknown command ${quote(name)}: expected ${known.join(", ")}`,
  unknownShell: (known: string[], shell?: string) =>
    `${shell === undefined ? "name a shell" : `unknown shell ${quote(shell)}`}: expected ${
      known.join(", ")
    }`,
  needsFlag: (flag: string, other: string) => `--${flag} needs --${other}`,
  skipping: (first: string) => `skipping what cannot be read, first ${first}`,
  line: (line: number, text: string) => `Line ${line}: ${text}`,
  answer: (text: string) => `Answer: ${text}`,
  legality: (violations: number) =>
    violations === 0 ? "legal" : `not legal, ${counted(violations, "violation")}`,
  oversize: (most: string, size: number) =>
    `the statement allows ${most} at most, not ${
      number(size)
    }: add --oversize for an input that is legal in all but size`,
  judged: "Judged",
  saved: (path: string, program: string) => `Saved ${path} for ${program}`,
  sourcesOrCommand: "give either source files or a command",
  badTimeLimit: (text: string) =>
    `--time-limit takes seconds from 0.01 to 3600, not ${quote(text)}`,
  noHand: "give at least one hand",
  classAndOut: "name the class, and a folder for the results with --out",
  outInsideClass: "--out must be outside the class's folder",
  interrupted: (out: string) =>
    `Stopped. The finished students are kept in ${out}: run the same command to go on.`,
  graded: (students: number, accepted: number, unjudged: number, out: string) =>
    `Graded ${
      counted(students, "student")
    }: ${accepted} accepted, ${unjudged} with nothing to judge. ${out} has grades.csv, overview.html and feedback.`,
  protocolAndFiles: "give --protocol and three paths",
  appesNeedsReport: "-appes needs a fourth path, for the report",
  noOutputFile: "the output file does not exist",
  needsChecker: (problem: string) =>
    `These answers have naipe's own wording where the statement leaves it free, so another judge needs \`naipe checker ${problem}\`.`,
  singleCards: "each hand has a single card: write a hand as one word, as in AhKh, or in quotes",
  looksLikeOmaha: "each hand has four cards, of which any may play: for Omaha, add --rules omaha",
  badBets: (seats: number, text: string) =>
    `--bets takes ${
      counted(seats, "whole number")
    } with commas between them, one for each hand, not ${quote(text)}`,
  folded: "folded",
  pot: (place: number, chips: number, hands: number[]) =>
    `${place === 0 ? "Main pot" : `Side pot ${place}`}: ${counted(chips, "chip")}, for ${
      hands.length === 1 ? `hand ${hands[0]} alone` : `hands ${all(hands.map(String))}`
    }`,
  takes: (hand: number, chips: number, odd: boolean) =>
    `Hand ${hand} takes ${number(chips)}${
      odd ? ", with an odd chip, as those go in seat order after the button" : ""
    }.`,
  returned: (hand: number, chips: number) =>
    `Hand ${hand} gets back ${number(chips)} that nobody matched.`,
  payouts: (chips: number[]) => `Payouts: ${chips.map((each) => number(each)).join("  ")}`,
  wrote: (tests: number, folder: string) =>
    `Wrote ${counted(tests, "test")} with ${tests === 1 ? "its" : "their"} answers under ${folder}`,
  needReview: (students: number) =>
    `Look at ${
      counted(students, "student")
    } yourself: overview.html says who, and why. Give your marks in review.csv, and run this again.`,
  notForFolder: (flag: string) => `--${flag} does not apply to a folder of tests`,
  threeBoards: "--board may be given twice at most",
  needsSource: (flag: string) => `--${flag} needs a source, and not a command`,
  noRowFor: (paths: string[]) => `these hold no source, and get no row: ${all(paths)}`,
  unchanged: (count: number) =>
    `${counted(count, "submission is", "submissions are")} as before, and not judged again.`,
  oneProgram: "--protocol reports on one program: name one source, or its folder",
  faultyValidator:
    "the exercise's validator failed, so there is no mark. The teacher can see why by judging without --protocol",
  badMaximum: (text: string) => `VPL_GRADEMAX must be a number above 0, not ${quote(text)}`,
};

export type Phrases = typeof phrases;
