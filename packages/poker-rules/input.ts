import {
  ACE,
  type Card,
  formatCard,
  JOKER,
  parseCards,
  rankOf,
  UnknownCardError,
} from "@naipe/cards/core";
import { CardCountError, RepeatedCardError, wrongArgument } from "./errors.ts";
import { DECLINED, MOST_CARDS, readPlainCards } from "./fast/plain_cards.ts";
import { CATEGORIES, type Rules } from "./rules.ts";

/** Cards as text (`"AhKh"`, `"A♥ 10♠"`), or a list of texts or of integer cards. */
export type Cards = string | readonly (string | Card)[];

/** How many of this card the rule set's decks hold. */
function copiesOf(card: Card, rules: Rules): number {
  if (card === JOKER) return rules.jokers;
  return rankOf(card) < rules.lowestRank ? 0 : rules.decks;
}

const checked = new WeakSet<Rules>();

const isWhole = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

/** In plain JavaScript nothing else stops a rule set's name, a rank's letter or a misspelt category. */
export function checkRules(rules: Rules): void {
  if (checked.has(rules)) return;
  const { categories, lowestRank, wildRank = lowestRank, decks, jokers, holeCards, wins = "high" } =
    rules ?? {};
  const fault = !(isWhole(lowestRank, 2, ACE) && isWhole(wildRank, 2, ACE))
    ? "a record such as STANDARD, with ranks from 2 to 14"
    : !(categories?.length > 0 &&
        categories.every((each, i) => CATEGORIES.includes(each) && categories.indexOf(each) === i))
    ? `different categories among ${CATEGORIES.join(", ")}`
    : !((decks === Infinity || isWhole(decks, 1, Infinity)) &&
        (jokers === Infinity || isWhole(jokers, 0, Infinity)))
    ? "whole numbers of decks and jokers"
    : holeCards &&
        !(isWhole(holeCards.dealt, 1, 15) &&
          isWhole(holeCards.used, 0, Math.min(5, holeCards.dealt)))
    ? "up to 15 hole cards, of which no more than five are used"
    : !isWhole(rules.handSize ?? 7, 5, 7)
    ? "a handSize from 5 to 7"
    : !["high", "low", "high-low"].includes(wins) && "wins to be high, low or high-low";
  if (fault) throw wrongArgument("the rules", rules, fault);
  if (Object.isFrozen(rules)) checked.add(rules);
}

const TABLE_OPTIONS = ["board", "rules", "dead"];

/** A misspelt option, another function's, or a board in the place of them all, would be ignored. */
export function checkOptions(options: object, own: readonly string[] = []): void {
  if (typeof options !== "object" || !options || Symbol.iterator in options) {
    throw wrongArgument("the options", options, "a record such as { board }");
  }
  for (const name in options) {
    if (TABLE_OPTIONS.includes(name) || own.includes(name)) continue;
    throw wrongArgument("the option", name, [...TABLE_OPTIONS, ...own].join(", "));
  }
}

/** Those whose hand is not `null`. There must be one. */
export function liveSeats(hands: readonly (Cards | null)[]): number[] {
  const seats = [];
  for (let seat = 0; seat < hands.length; seat++) if (hands[seat] !== null) seats.push(seat);
  if (seats.length === 0) throw new RangeError("cannot hold a showdown of no hands");
  return seats;
}

export function checkList(name: string, list: unknown): void {
  if (!Array.isArray(list)) throw wrongArgument(name, list, "a list");
}

export function checkCard(card: Card, rules: Rules): void {
  if (!Number.isInteger(card) || card < 0 || card > JOKER) {
    throw new UnknownCardError(String(card), "an integer card must be from 0 to 52");
  }
  if (copiesOf(card, rules) > 0) return;
  const lack = card === JOKER ? "jokers" : `cards below ${rules.lowestRank}`;
  throw new UnknownCardError(formatCard(card), `these rules have no ${lack}`);
}

const PLAIN = /* @__PURE__ */ new Int32Array(MOST_CARDS);

export function readCards(given: Cards, rules: Rules, name = "the hand"): Card[] {
  checkRules(rules);
  if (!given?.[Symbol.iterator]) throw wrongArgument(name, given, 'cards, such as "AhKh"');
  const count = readPlainCards(given, PLAIN, 0);
  const cards: Card[] = [];
  if (count !== DECLINED) { for (let i = 0; i < count; i++) cards.push(PLAIN[i]); }
  else {
    for (const item of typeof given === "string" ? [given] : given) {
      for (const card of typeof item === "string" ? parseCards(item) : [item]) cards.push(card);
    }
  }
  for (const card of cards) checkCard(card, rules);
  return cards;
}

/** How many of each card are left once `groups` are dealt. Throws if they cannot be. */
export function stockAfter(groups: Card[][], rules: Rules): number[] {
  const stock: number[] = [];
  for (let card = 0; card <= JOKER; card++) stock.push(copiesOf(card, rules));
  for (const group of groups) {
    for (const card of group) {
      if (--stock[card] < 0) throw new RepeatedCardError(formatCard(card), copiesOf(card, rules));
    }
  }
  return stock;
}

/** Like `stockAfter`, where only its check is wanted. Most hands repeat no card. */
export function checkStock(cards: Card[], rules: Rules): void {
  if (cards.some((card, i) => cards.indexOf(card) !== i)) stockAfter([cards], rules);
}

export function checkCount(what: string, cards: Card[], least: number, most: number): void {
  if (cards.length >= least && cards.length <= most) return;
  const quoted = cards.length > 0 ? ` "${cards.map(formatCard).join(" ")}"` : "";
  const expected = least === most ? `${least}` : `${least} to ${most}`;
  throw new CardCountError(what + quoted, cards.length, expected);
}
