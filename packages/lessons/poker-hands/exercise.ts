import { joined } from "@naipe/language/facts";
import type { Choice } from "@naipe/solvers/contract/problem";
import { TIE } from "@naipe/solvers/poker-hands/answer";
import { type Duel, format, PLAYERS } from "@naipe/solvers/poker-hands/read";
import { problem } from "@naipe/solvers/poker-hands/solve";
import { casesOf, drawnOnce, originalOf, type WholeExercise } from "@naipe/tutor/exercise/exercise";
import type { Answers, Reference } from "@naipe/tutor/exercise/reference";
import { suiteOf } from "@naipe/tutor/exercise/suite";
import { rankingGroups } from "../_poker/groups.ts";
import type { Pair } from "../_poker/hand.ts";
import { changedMarks, changedRules, rankingRules } from "../_poker/statement.ts";
import { withFreeReasons } from "./check.ts";
import { mixedDuels, suitePairs } from "./generate.ts";
import { duelFacts } from "./phrases/mod.ts";
import { catalogue } from "./slips.ts";
import { spellings } from "./spellings.ts";

const ANSWER = /(?:(?:black|white)\W{0,2}(?:wins?|won)|\btie|\bdraw)\b.*|^\W*(?:black|white)\W*$/i;
const RESULT = /(?=(?:black|white)\W{0,2}win|tie\b)/gi;
/** In English, Spanish and Catalan. */
const SIDES = [
  /(?<![a-z])(black|negr[aeo]s?|(player|jugadora?)\W?(1|one))(?![a-z\d])/i,
  /(?<![a-z])(white|blanc[ao]?s?|blanques|(player|jugadora?)\W?(2|two))(?![a-z\d])/i,
];
const DENYING = /(?<![a-z])(not?|los[est]\w*|pi?erd\w*|worse)(?![a-z])|n't/gi;

/** A line that names one side gives it the win, unless it says that it loses. */
function plainly(line: string): string | undefined {
  const [side, other] = [...SIDES.keys()].filter((i) => SIDES[i].test(line));
  const denials = line.match(DENYING)?.length ?? 0;
  if (side === undefined || other !== undefined || denials > 1) return undefined;
  return PLAYERS[denials ? 1 - side : side];
}

function answers(brief: boolean): Answers<Duel> {
  return {
    rule: duelFacts.formRule(brief),
    finder: () => (line) => ANSWER.exec(line)?.[0],
    relined: (output) => output.replace(/\s+/g, " ").replace(RESULT, "\n"),
    meaning: (answer) =>
      PLAYERS.find((name) =>
        answer.toLowerCase().match(/black|white|tie|draw/)?.[0] === name.toLowerCase()
      ) ?? TIE,
    distortions: [(meaning) => PLAYERS[1 - PLAYERS.indexOf(meaning)] ?? TIE],
    choices: [...PLAYERS, TIE],
    plainly,
  };
}

export async function exercise(choice: Choice): Promise<WholeExercise<Duel>> {
  const { rules, dialect, brief, solver, validator } = problem(choice.options, choice.changes);
  const original = problem(choice.options);
  const bare = dialect === "uva";
  const otherOptions = { ...choice.options, dialect: bare ? "kata" : "uva" };
  const duel = (hands: Pair): Duel => ({ names: bare ? undefined : PLAYERS, hands });
  const reference: Reference<Duel> = {
    format,
    validator: await validator(),
    solver,
    answers: answers(brief),
    generate: (random, count) => mixedDuels(rules, random).take(count).map(duel),
    spellings,
  };
  const groups = drawnOnce<Duel>((random) =>
    rankingGroups(rules, original.rules, random, { id: "equal-hands", rule: duelFacts.tieRule() })
      .map((group) => ({
        weight: 1,
        ...group,
        sets: group.sets.map((pairs) =>
          pairs.flatMap((pair) => [[duel(pair)], [duel(pair.toReversed())]])
        ),
      }))
  );

  return {
    suite(random) {
      const tests = Object.entries(suitePairs(rules, original.rules, random)).map((
        [name, pairs],
      ) => [name, pairs.map(duel)]);
      return suiteOf(reference, { ...Object.fromEntries(tests), rules: casesOf(groups()).flat() });
    },
    host: "uva",
    checker: brief ? undefined : withFreeReasons,
    reference,
    groups,
    catalogue: catalogue(rules, original.rules, brief, duel),
    dialect: { name: dialect, other: () => exercise({ ...choice, options: otherOptions }) },
    original: originalOf(
      original.solver,
      changedRules(rules, original.rules),
      changedMarks(rules, original.rules),
    ),
    statement: {
      title: "Poker Hands",
      task: duelFacts.task(),
      rules: rankingRules(rules, original.rules, "T"),
      input: duelFacts.input(bare, rules.lowestRank),
      output: brief ? duelFacts.output() : joined`${duelFacts.output()} ${duelFacts.reasons()}`,
      credit: duelFacts.credit(),
    },
  };
}
