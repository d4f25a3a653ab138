import { ENGLISH } from "@naipe/language/grammar";

const { number, percent } = ENGLISH;

export const phrases = {
  verdict: "Verdict",
  score: "Score",
  points: (score: number) => number(score),
  rulesRight: "Rules right",
  share: (right: number, rules: number, credit: number) =>
    `${right} of ${rules} (${percent(credit / 100)})`,
  credit: (credit: number) => percent(credit / 100),
  findings: "What goes wrong",
  rules: "Rule by rule",
  overview: "The class",
  students: "Students",
  name: "Name",
  accepted: "Accepted",
  meanCredit: "Rules right, on average",
  slips: "Slips, the most common first",
  outOfBounds:
    "The program goes out of bounds, or does something else that its language does not allow",
};

export type Phrases = typeof phrases;
