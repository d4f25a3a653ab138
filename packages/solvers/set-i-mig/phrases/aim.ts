import { halfPoints, type Rules } from "@naipe/set-i-mig";

/** What Ivet must reach beside her own minimum: the least that Anna can hold, a guess at her total, or that total. */
export type Aim = "least" | "guess" | "seen";

export function aimOf(rules: Rules): Aim {
  if (rules.hiddenCard === "seen") return "seen";
  return rules.hiddenCard === Math.min(rules.faceCard, halfPoints(1, rules)) ? "least" : "guess";
}
