import { playRounds } from "@naipe/set-i-mig";
import type { Choice } from "@naipe/solvers/contract/problem";
import { format, type Game } from "@naipe/solvers/set-i-mig/read";
import { problem } from "@naipe/solvers/set-i-mig/solve";
import { LONGEST_GAME } from "@naipe/solvers/set-i-mig/validate";
import { casesOf, drawnOnce, originalOf, type WholeExercise } from "@naipe/tutor/exercise/exercise";
import type { Answers, Reference } from "@naipe/tutor/exercise/reference";
import { type Part, suiteOf } from "@naipe/tutor/exercise/suite";
import { gameTraits, nearbyGame, roundsApart } from "./experiments.ts";
import { gameDealer } from "./generate.ts";
import { gameGroups } from "./groups.ts";
import { gameModel } from "./model.ts";
import { gameFacts } from "./phrases/mod.ts";
import { changedRules, ruleWords } from "./rule_words.ts";
import { simpler } from "./simpler.ts";
import { type GameSlip, gameSlips, HEAD_STARTS } from "./slips.ts";

/** The digit of a label such as `Player 1:` is no score. */
const NUMBER = /(?<!\w)(?!(?<=(?:player|jugadora?) )\d ?:)-?\d+(?:\.\d+)?/gi;
const IVET_NAMED_FIRST = /ivet(?:(?!anna)\D){0,20}\d+\W*anna(?:(?!ivet)\D){0,20}\d+\D*$/i;

const answers: Answers<Game> = {
  rule: gameFacts.formRule(),
  // With words between the numbers, all the line is the answer, in the program's own words.
  finder: () => (line) =>
    (line.match(NUMBER)?.length ?? 0) < 2
      ? undefined
      : /-?[\d.]*\d\s+[\d.]+(?=\D*$)/.exec(line)?.[0] ?? line,
  relined: (output) => (output.match(NUMBER) ?? []).map((text, i) => text + " \n"[i % 2]).join(""),
  meaning(answer) {
    const scores = answer.match(NUMBER)?.slice(-2).map(Number);
    return (IVET_NAMED_FIRST.test(answer) ? scores?.reverse() : scores)?.join(" ");
  },
  distortions: [
    (meaning) => meaning.split(" ").reverse().join(" "),
    ...HEAD_STARTS.map((start) => (meaning: string) =>
      meaning.split(" ").map((wins, i) => Number(wins) + start[i]).join(" ")
    ),
  ],
};

export async function exercise({ changes }: Choice): Promise<WholeExercise<Game>> {
  const { rules, solver, validator } = problem(changes);
  const dealer = gameDealer(rules), slips = gameSlips(rules);
  const reference: Reference<Game> = {
    format,
    validator: await validator(),
    solver,
    answers,
    *generate(random, count) {
      while (count-- > 0) yield dealer.mixed(random);
    },
    simpler: (game) => simpler(game, rules),
    spellings: (game) => Array.from(format.write([game], 1), (line) => ({ line, sides: [] })),
  };
  const groups = drawnOnce((random) => gameGroups(rules, slips, dealer, random));
  function isOneRound(game: Game): boolean {
    const [first, second] = playRounds(game, rules);
    return first.winner !== undefined && !second;
  }
  const words = ruleWords(rules);
  const changed = changedRules(rules);
  const parts: Part<Game>[] = [
    { part: "A", prefix: "single", points: 55, holds: (games) => games.every(isOneRound) },
    { part: "B", prefix: "all", points: 45, holds: () => true },
  ];

  return {
    suite: (random) =>
      suiteOf(reference, { ...dealer.suite(random), "all-rules": casesOf(groups()).flat() }, parts),
    parts,
    host: "jutge",
    reference,
    groups,
    original: originalOf(problem().solver, changed.map((id) => words[id]), changed),
    statement: {
      title: "Set i mig",
      task: gameFacts.task(),
      rules: Object.values(words),
      input: gameFacts.input(LONGEST_GAME),
      output: gameFacts.output(),
      credit: gameFacts.credit(),
    },
    catalogue: {
      slips,
      model: (some: GameSlip[]) => gameModel(rules, some.map(({ change }) => change)),
      anyCase: (random) => [dealer.short(random)],
      nearby: ([game], random) => [nearbyGame(game, random)],
      traits: gameTraits(rules),
      symmetries: [roundsApart(rules)],
    },
  };
}
