import type { Fact } from "@naipe/language/facts";
import { type Rules, SET_I_MIG } from "@naipe/set-i-mig";
import type { RuleId } from "@naipe/solvers/set-i-mig/house_rules";
import { aimOf } from "@naipe/solvers/set-i-mig/phrases/aim";
import { gameFacts } from "./phrases/mod.ts";

/** The rules of the game in words, by the ids of the groups that test them. */
export function ruleWords(rules: Rules): Record<RuleId, Fact> {
  return {
    "numbers": gameFacts.numbersRule(),
    "faces": gameFacts.facesRule(rules.faceCard),
    "anna-stands": gameFacts.annaRule(rules.annaStandsOn),
    "ivet-stands": gameFacts.ivetRule(rules.ivetStandsOn, aimOf(rules)),
    "hidden-card": rules.hiddenCard === "seen"
      ? gameFacts.seenRule()
      : gameFacts.hiddenRule(rules.hiddenCard),
    "anna-over": gameFacts.overRule("anna", rules.limit),
    "ivet-over": gameFacts.overRule("ivet", rules.limit),
    "higher-total": gameFacts.higherRule(),
    "ties": gameFacts.tieRule(rules.tieWinner),
    "unfinished": gameFacts.unfinishedRule(),
    "rounds": gameFacts.roundsRule(),
  };
}

/** The rules that are not those of the original game. */
export function changedRules(rules: Rules): RuleId[] {
  const ids: Record<keyof Rules, RuleId[]> = {
    limit: ["anna-over", "ivet-over"],
    faceCard: ["faces"],
    annaStandsOn: ["anna-stands"],
    ivetStandsOn: ["ivet-stands"],
    hiddenCard: ["hidden-card"],
    tieWinner: ["ties"],
  };
  return (Object.keys(ids) as (keyof Rules)[]).filter((key) => rules[key] !== SET_I_MIG[key])
    .flatMap((key) => ids[key]);
}
