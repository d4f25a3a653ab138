import {
  ACE,
  type Card,
  card,
  parseCard,
  parseCards,
  type Rank,
  rankOf,
  suitOf,
  UnknownCardError,
} from "@naipe/cards";
import { subsets } from "./_choices.ts";
import { UnknownRangeError } from "./errors.ts";
import { checkRules } from "./input.ts";
import { type Rules, STANDARD } from "./rules.ts";

/** Two hole cards, the higher first, and how likely they are beside the range's others. */
export interface Combination {
  /** As integers. */
  cards: Card[];
  /** 1 unless the range gives another. */
  weight: number;
}

const RANK = "(10|[2-9TJQKA])";
const KIND = `${RANK}${RANK}([so]?)`;
const KINDS = new RegExp(`^${KIND}(?:(\\+)|-${KIND})?$`, "i");
const EXPECTED =
  "expected the like of AhKh, QQ, AKs, AKo, AK, QQ+, A2s+, 22-66, A2s-A5s, QQ:0.5 or random";

/**
 * The combinations of a range of two-card hands. One that is named twice has its last weight.
 *
 * ```ts
 * import { parseRange } from "@naipe/poker-rules";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(parseRange("QQ+, AKs").length, 22);
 * assertEquals(parseRange("AK, AhKh:0.5").filter(({ weight }) => weight < 1).length, 1);
 * ```
 */
export function parseRange(text: string, rules: Rules = STANDARD): Combination[] {
  checkRules(rules);
  const combinations = new Map<number, Combination>();
  for (const part of text.replace(/,\s*$/, "").split(",").map((each) => each.trim())) {
    const [, hands, weight = "1"] = /^([^:]*?)\s*(?::\s*(\d+\.?\d*|\.\d+))?$/.exec(part) ?? [];
    const named = hands && Number(weight) < Infinity ? handsIn(hands, rules) : undefined;
    if (!named) throw new UnknownRangeError(part, EXPECTED);
    if (named.flat().some((each) => rankOf(each) < rules.lowestRank)) {
      throw new UnknownRangeError(part, `these rules have no cards below ${rules.lowestRank}`);
    }
    for (const [a, b] of named) {
      const cards = [Math.max(a, b), Math.min(a, b)];
      combinations.set(64 * cards[0] + cards[1], { cards, weight: Number(weight) });
    }
  }
  return [...combinations.values()].filter(({ weight }) => weight > 0);
}

function handsIn(text: string, rules: Rules): Card[][] | undefined {
  if (text.toLowerCase() === "random") return subsets(card(rules.lowestRank, 0), 52, 2);
  const match = KINDS.exec(text);
  if (!match) return oneHand(text);
  const ranksAt = (at: number): Rank[] =>
    match.slice(at, at + 2).map((rank) => rankOf(parseCard(`${rank}s`))).sort((a, b) => b - a);
  const [high, low] = ranksAt(1), suits = match[3].toLowerCase(), isPair = high === low;
  const [lastHigh, lastLow] = match[5]
    ? ranksAt(5)
    : !match[4]
    ? [high, low]
    : isPair
    ? [ACE, ACE]
    : [high, high - 1];
  const isLine = isPair ? lastHigh === lastLow && !suits : lastHigh === high && lastLow !== high;
  if (!isLine || (match[7]?.toLowerCase() ?? suits) !== suits) return undefined;

  const hands = [];
  for (let rank = Math.min(low, lastLow); rank <= Math.max(low, lastLow); rank++) {
    for (let both = 0; both < 16; both++) {
      hands.push([card(isPair ? rank : high, both >> 2), card(rank, both & 3)]);
    }
  }
  return hands.filter(([a, b]) =>
    a !== b && (!suits || (suitOf(a) === suitOf(b)) === (suits === "s"))
  );
}

function oneHand(text: string): Card[][] | undefined {
  try {
    const cards = parseCards(text);
    return cards.length === 2 && cards[0] !== cards[1] && cards.every((each) => each < 52)
      ? [cards]
      : undefined;
  } catch (error) {
    if (error instanceof UnknownCardError) return undefined;
    throw error;
  }
}
