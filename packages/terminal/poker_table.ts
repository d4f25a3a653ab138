// What `showdown` and `odds` have in common.

import { deck, displayCard, formatCard, JOKER, parseCard, parseCards, rankOf } from "@naipe/cards";
import { type Fact, joined } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import {
  CardCountError,
  OMAHA,
  POKER_HANDS,
  POKER_RACE,
  RepeatedCardError,
  type Rules,
  SHORT_DECK,
  STANDARD,
  type TableOptions,
  UnknownCardError,
} from "@naipe/poker-rules";
import { pokerFacts } from "@naipe/problems/_poker/phrases/mod";
import type { Arguments, Flags } from "./arguments.ts";
import { terminalFacts } from "./phrases/mod.ts";

const RULE_SETS: Record<string, Rules> = {
  "standard": STANDARD,
  "omaha": OMAHA,
  "short-deck": SHORT_DECK,
  "poker-race": POKER_RACE,
  "poker-hands": POKER_HANDS,
};

export const TABLE_FLAGS: Flags = {
  board: { value: "CARDS", help: "the community cards" },
  rules: { value: "NAME", choices: Object.keys(RULE_SETS), help: "the rule set" },
  jokers: { value: "N", help: "add this many jokers to the deck, each written Joker" },
  wild: { value: "RANK", help: "make every card of this rank wild" },
  json: { help: "print the result as JSON" },
};

export function tableOptions(args: Arguments): TableOptions {
  const rules = RULE_SETS[args.text("rules") ?? "standard"];
  const jokers = args.integer("jokers", 0, 52) ?? 0;
  return {
    board: args.text("board"),
    rules: { ...rules, jokers, wildRank: wildRank(args, rules) },
  };
}

function wildRank(args: Arguments, { lowestRank }: Rules): number | undefined {
  if (!args.has("wild")) return undefined;
  try {
    const rank = rankOf(parseCard(`${args.text("wild")}s`));
    if (rank >= lowestRank) return rank;
  } catch {
    // The message below says more than one about a card that nobody typed.
  }
  throw new UserError(terminalFacts.notWildRank(lowestRank));
}

/** The library's errors about cards are the user's to put right. */
export function withUserCards<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (error instanceof RepeatedCardError) throw new UserError(pokerFacts.repeatedCard(error));
    if (error instanceof CardCountError) throw new UserError(pokerFacts.cardCount(error));
    if (!(error instanceof UnknownCardError)) throw error;
    const isCard = [...deck(), JOKER].map(formatCard).includes(error.text);
    throw new UserError(pokerFacts[isCard ? "cardNotInDeck" : "unreadableCard"](error));
  }
}

export function readable(cards: string): string {
  return parseCards(cards).map(displayCard).join(" ");
}

/** The lines above the hands: the board and the dead cards, if they were given. */
export function cardsOnTable(args: Arguments): Fact[] {
  return (["board", "dead"] as const).filter((flag) => args.has(flag))
    .map((flag) => joined`${terminalFacts[flag]()}: ${readable(args.text(flag)!)}`);
}
