import { type Rules, SET_I_MIG } from "@naipe/set-i-mig";
import type { HouseRules } from "../contract/problem.ts";
import type { Setting } from "../contract/setting.ts";
import { gameFacts } from "./phrases/mod.ts";

/** The rules that have a mark each, which an exercise file may give a weight. */
const RULE_IDS = [
  "numbers",
  "faces",
  "anna-stands",
  "ivet-stands",
  "hidden-card",
  "anna-over",
  "ivet-over",
  "higher-total",
  "ties",
  "unfinished",
  "rounds",
] as const;
export type RuleId = typeof RULE_IDS[number];

/** In points. */
const MOST_LIMIT = 31, MOST_CARD = 10;

/** The file counts in points, and the library in halves. */
export function readRules(setting?: Setting): HouseRules {
  const given = setting?.entries(Object.keys(SET_I_MIG)) ?? {}, { hiddenCard, tieWinner } = given;
  const halves = (
    key: Exclude<keyof Rules, "hiddenCard" | "tieWinner">,
    least: number,
    most: number,
  ): number => given[key] ? 2 * given[key].number(least, most, 0.5) : SET_I_MIG[key];
  const rules: Rules = {
    limit: halves("limit", 2, MOST_LIMIT),
    faceCard: halves("faceCard", 0.5, MOST_CARD),
    annaStandsOn: halves("annaStandsOn", 0.5, MOST_LIMIT),
    ivetStandsOn: halves("ivetStandsOn", 0.5, MOST_LIMIT),
    hiddenCard: !hiddenCard
      ? SET_I_MIG.hiddenCard
      : hiddenCard.says("seen")
      ? "seen"
      : 2 * hiddenCard.number(0, MOST_CARD, 0.5, "seen"),
    tieWinner: tieWinner?.oneOf(["anna", "ivet"]) ?? SET_I_MIG.tieWinner,
  };
  for (const key of ["annaStandsOn", "ivetStandsOn", "faceCard"] as const) {
    if (rules[key] <= rules.limit) continue;
    throw (given[key] ?? given.limit)!.error(gameFacts.pastLimit(key, rules[key], rules.limit));
  }
  return { changes: rules, groupIds: [...RULE_IDS, "long-games"] };
}
