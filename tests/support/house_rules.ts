// Random rules that can be played, and programs that play them by a plain reading.

import { deal, pick } from "@naipe/cards";
import { exerciseOf } from "@naipe/lessons";
import { readExerciseFile } from "@naipe/solvers/exercise_file";
import { examOf } from "@naipe/tutor/exercise/exam";
import { lines } from "./naipe.ts";
import { CATEGORIES, duelAnswer, gameAnswer, raceAnswer } from "./oracle.ts";

/** Any hand of the second category fits the first too. */
const WITHIN = [
  ["pair", "two pairs"],
  ["pair", "three of a kind"],
  ["two pairs", "full house"],
  ["three of a kind", "full house"],
  ["three of a kind", "four of a kind"],
  ["four of a kind", "five of a kind"],
  ["straight", "straight flush"],
  ["flush", "straight flush"],
];
const LEFT_OUT = [
  /^$/,
  /^$/,
  /^$/,
  /five/,
  /straight flush/,
  /straight/,
  /flush/,
  /straight|flush/,
];

export function randomRules(problem, random) {
  if (problem === "set-i-mig") {
    const limit = pick([4 + random(12), 15 + random(10), 15 + random(10), 25 + random(38)], random);
    const stands = () => (random(4) ? Math.max(1, limit - random(9)) : 1 + random(limit)) / 2;
    return {
      limit: limit / 2,
      faceCard: pick([0.5, 0.5, (1 + random(Math.min(20, limit))) / 2], random),
      annaStandsOn: stands(),
      ivetStandsOn: stands(),
      hiddenCard: pick(["seen", 0.5, random(8) / 2], random),
      tieWinner: pick(["anna", "ivet"], random),
    };
  }
  const leftOut = pick(LEFT_OUT, random);
  const some = CATEGORIES.slice(1, problem === "poker-race" ? 10 : 9).filter((each) =>
    !leftOut.test(each)
  );
  const isPlayable = (order) =>
    WITHIN.every(([part, whole]) =>
      !order.includes(whole) || order.indexOf(part) < order.indexOf(whole)
    );
  let order;
  do order = deal([...some], some.length, random); while (!isPlayable(order));
  return {
    wheel: random(2) === 0,
    lowestRank: pick([2, 2 + random(6), 7], random),
    categories: ["high card", ...order],
  };
}

export function exerciseFile(problem, rules) {
  return lines([
    `problem: ${problem}`,
    "rules:",
    ...Object.entries(rules).map(([key, value]) => `  ${key}: ${JSON.stringify(value)}`),
  ]);
}

export async function examIn(text) {
  const choice = await readExerciseFile("own.yml", text);
  return examOf(await exerciseOf(choice), 1e9);
}

export const playing = (problem, rules) => (input) => {
  const rows = input.trim().split("\n").map((row) => row.split(/ +/));
  if (problem === "set-i-mig") return lines(rows.flat().map((word) => gameAnswer(word, rules)));
  if (problem === "poker-hands") {
    return lines(rows.map((row) => duelAnswer(row.slice(1, 6), row.slice(7), false, rules)));
  }
  return lines(
    raceAnswer(rows.slice(1).map(([name, ...cards]) => [name, cards]), "dictionary", rules),
  );
};
