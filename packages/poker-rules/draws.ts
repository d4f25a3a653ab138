import { ACE, type Card, formatCard, rankOf } from "@naipe/cards";
import { readSpot } from "./_spot.ts";
import type { TableOptions } from "./best_hand.ts";
import { evaluator } from "./evaluator.ts";
import { type Cards, checkCount, checkOptions, readCards } from "./input.ts";
import { hasWildCards, placeOf, worstLow } from "./ranking.ts";
import { lowRules, type Rules, STANDARD } from "./rules.ts";

/** Something that a hand is one card short of, or for a backdoor draw two. */
export interface Draw {
  /** What players call it. */
  name:
    | "straight flush draw"
    | "flush draw"
    | "open-ended straight draw"
    | "double gutshot"
    | "gutshot"
    | "wrap"
    | "low draw"
    | "backdoor flush draw"
    | "backdoor straight draw";
  /** The next cards that complete it, from the highest. A backdoor draw has none. */
  cards: string[];
}

/**
 * What a known hand is drawing to on the flop or the turn: each straight, flush or low that its own
 * cards would play in, and that is better than what it has. With wild cards, none is named.
 *
 * ```ts
 * import { draws } from "@naipe/poker-rules";
 * import { assertEquals } from "@std/assert";
 *
 * const found = draws("9h8h", { board: "7h 6c 2h Ks" });
 * assertEquals(found.map(({ name, cards }) => [name, cards.length]), [
 *   ["flush draw", 9],
 *   ["open-ended straight draw", 8],
 * ]);
 * ```
 */
export function draws(hand: Cards, options: TableOptions): Draw[] {
  checkOptions(options);
  const hole = readCards(hand, options.rules ?? STANDARD);
  const { rules, board, shoe } = readSpot([hole], options);
  checkCount("the board", board, 3, 4);
  if (hasWildCards(rules) || rules.wins === "low") return [];
  const next = [...new Set(shoe)].reverse(), found: Draw[] = [];
  // A draw keeps its name when some of its cards are dead.
  const unseen = [...new Set(readSpot([hole], { board, rules }).shoe)];
  const add = (name: Draw["name"], outs: Card[]): number =>
    found.push({ name, cards: next.filter((card) => outs.includes(card)).map(formatCard) });
  const actual = evaluator(rules).best, made = placeOf(actual(hole, board), rules);

  for (const category of ["straight flush", "flush", "straight"] as const) {
    if (rules.categories.indexOf(category) <= made) continue;
    // Under rules that know one category, every other hand is a high card.
    const only: Rules = { ...rules, categories: ["high card", category] };
    const { best } = evaluator(only);
    const completes = (...cards: Card[]): boolean => {
      const whole = [...board, ...cards];
      if (placeOf(best(hole, whole), only) === 0) return false;
      return whole.length < 5 || !!rules.holeCards ||
        [best, actual].every((score) => score(hole, whole) > score([], whole));
    };
    const outs = unseen.filter((card) => completes(card));
    if (outs.length > 0) {
      add(category === "straight" ? straightDraw(outs, rules) : `${category} draw`, outs);
    } else if (
      category !== "straight flush" && board.length === 3 &&
      next.some((a, i) => next.slice(0, i).some((b) => completes(a, b)))
    ) add(`backdoor ${category} draw`, []);
  }
  if (rules.wins === "high-low") {
    const low = lowRules(rules), { best } = evaluator(low);
    const outs = unseen.filter((card) => best(hole, [...board, card]) >= worstLow(low));
    if (outs.length > 0 && best(hole, board) < worstLow(low)) add("low draw", outs);
  }
  return found;
}

function straightDraw(outs: Card[], { lowestRank }: Rules): Draw["name"] {
  const [low, high, ...more] = [...new Set(outs.map(rankOf))].sort((a, b) => a - b);
  if (!high) return "gutshot";
  if (more.length > 0) return "wrap";
  const isOpen = high - low === 5 || high === ACE && low === lowestRank + 4;
  return isOpen ? "open-ended straight draw" : "double gutshot";
}
