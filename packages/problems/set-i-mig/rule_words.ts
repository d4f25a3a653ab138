import type { Fact } from "@naipe/language/facts";
import type { Rules } from "@naipe/set-i-mig";
import { gameFacts } from "./phrases/mod.ts";

/** The rules of the game in words, by the ids of the groups that test them. */
export function ruleWords(rules: Rules): Record<RuleId, Fact> {
  return {
    "numbers": gameFacts.numbersRule(),
    "faces": gameFacts.facesRule(rules.faceCard),
    "anna-stands": gameFacts.annaRule(rules.annaStandsOn),
    "ivet-stands": gameFacts.ivetRule(rules.ivetStandsOn),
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

export type RuleId =
  | "numbers"
  | "faces"
  | "anna-stands"
  | "ivet-stands"
  | "hidden-card"
  | "anna-over"
  | "ivet-over"
  | "higher-total"
  | "ties"
  | "unfinished"
  | "rounds";
