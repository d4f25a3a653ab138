import { type Card, formatCard, JOKER, parseCards, rankOf, UnknownCardError } from "@naipe/cards";
import { CardCountError, RepeatedCardError } from "./errors.ts";
import type { Rules } from "./rules.ts";

/** Cards as text (`"AhKh"`, `"A♥ 10♠"`), or a list of texts or of integer cards. */
export type Cards = string | readonly (string | Card)[];

/** How many of this card the rule set's decks hold. */
function copiesOf(card: Card, rules: Rules): number {
  if (card === JOKER) return rules.jokers;
  return rankOf(card) < rules.lowestRank ? 0 : rules.decks;
}

/** In plain JavaScript nothing else stops a rule set's name, or a rank's letter. */
export function checkRules(rules: Rules): void {
  const { lowestRank, wildRank = lowestRank } = rules;
  if (Number.isInteger(lowestRank) && Number.isInteger(wildRank)) return;
  throw new TypeError(
    `cannot use the rules ${JSON.stringify(rules)}: ` +
      "expected a record such as STANDARD, with ranks from 2 to 14",
  );
}

export function checkCard(card: Card, rules: Rules): void {
  if (!Number.isInteger(card) || card < 0 || card > JOKER) {
    throw new UnknownCardError(String(card), "an integer card must be from 0 to 52");
  }
  if (copiesOf(card, rules) > 0) return;
  const lack = card === JOKER ? "jokers" : `cards below ${rules.lowestRank}`;
  throw new UnknownCardError(formatCard(card), `these rules have no ${lack}`);
}

export function readCards(given: Cards, rules: Rules): Card[] {
  checkRules(rules);
  const cards: Card[] = [];
  for (const item of typeof given === "string" ? [given] : given) {
    for (const card of typeof item === "string" ? parseCards(item) : [item]) {
      checkCard(card, rules);
      cards.push(card);
    }
  }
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

export function checkCount(what: string, cards: Card[], least: number, most: number): void {
  if (cards.length >= least && cards.length <= most) return;
  const quoted = cards.length > 0 ? ` "${cards.map(formatCard).join(" ")}"` : "";
  const expected = least === most ? `${least}` : `${least} to ${most}`;
  throw new CardCountError(what + quoted, cards.length, expected);
}
