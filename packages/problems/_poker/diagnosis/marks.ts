// Partial credit for a ranking. A misread hand costs the rule of its own category, and no other.

import type { Fact } from "@naipe/language/facts";
import type { Rules } from "@naipe/poker-rules";
import type { Hand } from "../hand.ts";
import { covering, variedHands } from "./conditions.ts";
import { crashSlips } from "./crashes.ts";
import { evidence, type Examination, observe } from "./examination.ts";
import { tieRule } from "./keys.ts";
import { reversal } from "./mod.ts";
import { slipFacts } from "./phrases/mod.ts";
import { rankSlips } from "./ranks.ts";
import { rivals } from "./tie_breaks.ts";
import { areTooFew, chooseYardsticks, misreadAmong } from "./yardsticks.ts";

/** `direction` says which of two hands comes first. */
export function rankingRules({ categories }: Rules, direction: Fact): Fact[] {
  return [
    direction,
    slipFacts.rankOrder(),
    ...categories.map((each) => slipFacts.recognises(slipFacts.category(each))),
    ...categories.map(tieRule),
  ];
}

export async function rankingMarks(given: Examination): Promise<boolean[]> {
  const [ofCrashes] = await crashSlips(given);
  const safe = { ...given, isClean: (hand: Hand) => !ofCrashes?.touches?.(hand) };
  const reversed = await reversal(safe), start = reversed?.turned ?? safe;
  const [ofRanks] = await rankSlips(start);
  const exam: Examination = {
    ...start,
    // No answer earns no mark.
    compare: async (pairs) => (await start.compare(pairs)).map((said) => said ?? NaN),
    isClean: (hand) => safe.isClean(hand) && !ofRanks?.touches?.(hand),
  };
  const { yardsticks } = await chooseYardsticks(exam);
  if (areTooFew(yardsticks)) return [];

  const suspects = exam.suspects.filter((pair) => pair.every(exam.isClean));
  const seen = await observe(exam, [
    ...exam.categories.flatMap((shapes) => rivals(exam, shapes)),
    ...suspects.filter(([a, b]) => a.level === b.level),
  ]);
  const hands = [
    ...variedHands(exam).flatMap(covering),
    ...suspects.flat(),
    ...evidence(seen).examples.flat(),
  ];
  const misread = await misreadAmong(exam, yardsticks, hands);
  const recognised = yardsticks.map((some, level) =>
    some.length > 0 && !misread.values().some((hand) => hand.level === level)
  );
  const ordered = yardsticks.map((some, level) => {
    const fair = seen.filter(({ pair }) =>
      pair[0].level === level && !pair.some((hand) => misread.has(hand))
    );
    return some.length > 0 && fair.length > 0 && !fair.some(({ wrong }) => wrong);
  });
  return [!reversed, !ofRanks && ordered.includes(true), ...recognised, ...ordered];
}
