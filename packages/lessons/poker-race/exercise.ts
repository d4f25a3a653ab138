import { POKER_RACE } from "@naipe/poker-rules";
import type { Choice } from "@naipe/solvers/contract/problem";
import { WEAKER_FIRST } from "@naipe/solvers/poker-race/explain";
import { format, type Runner } from "@naipe/solvers/poker-race/read";
import { problem } from "@naipe/solvers/poker-race/solve";
import { casesOf, drawnOnce, originalOf, type WholeExercise } from "@naipe/tutor/exercise/exercise";
import type { Answers, Reference } from "@naipe/tutor/exercise/reference";
import { suiteOf } from "@naipe/tutor/exercise/suite";
import { rankingGroups } from "../_poker/groups.ts";
import type { Pair } from "../_poker/hand.ts";
import { changedMarks, changedRules, rankingRules } from "../_poker/statement.ts";
import { mixedRunners, suiteRaces } from "./generate.ts";
import { names } from "./made_up_names.ts";
import { raceFacts } from "./phrases/mod.ts";
import { catalogue } from "./slips.ts";

const answers: Answers<Runner> = {
  rule: raceFacts.formRule(),
  finder(runners) {
    const known = new Set(runners.map(({ name }) => name));
    return (line) => line.match(/[A-Za-z]+/g)?.findLast((word) => known.has(word));
  },
  relined: (output) => output.replace(/[^A-Za-z]+/g, "\n"),
  meaning: (names) => names,
  distortions: [(names) => names.split("\n").reverse().join("\n")],
  nameOf: ({ name }) => name,
};

export async function exercise({ options, changes }: Choice): Promise<WholeExercise<Runner>> {
  const { rules, nameOrder, solver, validator } = problem(options, changes);
  const reference: Reference<Runner> = {
    format,
    validator: await validator(),
    solver,
    answers,
    generate: (random, count) => mixedRunners(rules, random, count),
  };

  /** Each hand is run under the earlier name and under the later, so names alone pass nothing. */
  const groups = drawnOnce<Runner>((random) => {
    const unused = names(2 * format.size.most, random);
    const race = (hands: Pair, isListedBackwards: boolean): Runner[] => {
      const two = [unused.next().value!, unused.next().value!].sort(nameOrder.compare);
      const runners = hands.map((cards, i) => ({ name: two[i], cards }));
      return isListedBackwards ? runners.reverse() : runners;
    };
    return rankingGroups(rules, POKER_RACE, random, { id: "names", rule: nameOrder.rule }).map((
      group,
    ) => ({
      weight: 1,
      ...group,
      sets: group.sets.map((pairs) =>
        pairs.flatMap((pair, i) =>
          [pair, pair.toReversed()].map((hands) => race(hands, i % 2 === 0))
        )
      ),
    }));
  });

  return {
    suite: (random) =>
      suiteOf(reference, { ...suiteRaces(rules, random), rules: casesOf(groups()).flat() }),
    host: "jutge",
    reference,
    groups,
    catalogue: catalogue(rules, nameOrder),
    original: originalOf(
      problem(options).solver,
      changedRules(rules, POKER_RACE),
      changedMarks(rules, POKER_RACE),
    ),
    statement: {
      title: raceFacts.title(),
      task: raceFacts.task(),
      rules: [WEAKER_FIRST, nameOrder.rule, ...rankingRules(rules, POKER_RACE, "10")],
      input: raceFacts.input(format.size.least, format.size.most, rules.lowestRank),
      output: raceFacts.output(),
      credit: raceFacts.credit(),
    },
  };
}
