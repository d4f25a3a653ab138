import { ENGLISH } from "@naipe/language/grammar";

const { counted, number } = ENGLISH;

export const phrases = {
  screens: { check: "Check my program", explain: "Explain", table: "Table" },
  language: "Language",
  problem: "Problem",
  problemNames: {
    "poker-race": "Póker (Jutge)",
    "poker-hands": "Poker Hands (kata)",
    "poker-hands-uva": "Poker Hands (UVa)",
    "set-i-mig": "Set i mig (Jutge)",
  },
  problems: {
    "poker-race":
      "Up to 2,500 runners hold five cards each, from many decks. List them from the weakest hand to the strongest, with equal hands by name. By Omer Giménez, on Jutge.org.",
    "poker-hands":
      "Black and White hold five cards each, from one deck. Say who wins, and why. From the Coding Dojo.",
    "poker-hands-uva":
      "Each line has ten cards: Black's five, then White's. Say only who wins. Problem 10315 of the UVa Online Judge.",
    "set-i-mig":
      "Anna and Ivet play rounds of seven and a half with fixed strategies, until the cards run out. Count the rounds that each wins. From OICat 2025, problem Z12317 on Jutge.org.",
  },
  welcome: "Why is my answer wrong?",
  howItWorks: [
    "Paste your program, or drop its file on the editor. naipe runs it on thousands of cases aimed at each rule.",
    "If it fails, you get what it does wrong, the rule that applies, and the smallest input that shows it.",
  ],
  privacy: "Your code and your files stay in this browser.",
  licences: "Licences",
  writtenIn: "Written in",
  yourProgram: "Your program",
  pasteHere: "Paste your program, or drop its file.",
  openFile: "Open a file",
  notSource: (name: string) =>
    `${name} is not a C, C++, Python or JavaScript source of up to 1 MiB.`,
  example: "Try an example",
  check: "Check",
  firstDownload: (megabytes: number) =>
    `The first check downloads up to ${megabytes} MB to run this language.`,
  downloading: (megabytes: number) => `Downloading the compiler (${megabytes} MB)…`,
  stages: { compile: "Compiling…", judge: "Running your program…", work: "Working…" },
  stop: "Stop",
  failed: (cause: string) => `That did not finish, perhaps because a download failed (${cause}).`,
  retry: "Try again",
  allRight: "Every answer is right.",
  speaks: (name: string) => `The program reads and writes as in ${name}.`,
  checkAs: (name: string) => `Check as ${name}`,
  errorOnLine: (line: number) =>
    `The first error is on line ${line}, which is marked in the editor.`,
  noExceptions:
    "This page's compiler has no exceptions. Remove try and throw, or run a test at home as for another language.",
  explainCase: "Explain this case",
  otherLanguage: "Written in another language?",
  runAtHome: "Download the test, run your program with it as its input, and drop the output here.",
  downloadTest: "Download the test",
  openOutput: "Open the output",
  decides: (card: string) => `${card} (decides)`,
  typeInput: "Type an input, or drop a file of any size",
  startOf: (name: string) => `The start of ${name}`,
  checkAnswers: "Check a file of answers",
  copyLink: "Copy a link",
  copied: "Copied",
  line: (line: number) => `Line ${number(line)}`,
  onlyFirst: (count: number) => `Only the first ${count} cases are explained.`,
  solved: (count: number) => counted(count, "answer"),
  compared: (count: number, wrong: number) =>
    `${number(wrong)} wrong in ${counted(count, "answer")}`,
  mismatch: (place: number, theirs: string, ours: string) =>
    `Answer ${number(place)}\nthe file: ${theirs}\nnaipe:    ${ours}`,
  downloadAnswers: "Download the answers",
  rules: "Rules",
  board: "Board",
  dead: "Dead cards",
  hand: (place: number) => `Hand ${place}`,
  addHand: "Add a hand",
  removeHand: "Remove one",
  pickCards: "Cards",
  pickRange: "Range",
  twoHands: "Pick or type at least two hands.",
  score: (points: number) => `score ${number(points)}`,
  credit: "Credit",
};

export type Phrases = typeof phrases;
