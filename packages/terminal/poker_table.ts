// What `showdown` and `odds` have in common.

import { displayCard, parseCard, parseCards, rankOf } from "@naipe/cards";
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
import type { Arguments, Flags } from "./arguments.ts";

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
  throw new UserError(`--wild takes a rank: ${lowestRank} to 10, J, Q, K or A`);
}

/** The library's errors about cards are the user's to put right. */
export function withUserCards<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    const kinds = [UnknownCardError, RepeatedCardError, CardCountError];
    throw kinds.some((kind) => error instanceof kind)
      ? new UserError((error as Error).message)
      : error;
  }
}

export function readable(cards: string): string {
  return parseCards(cards).map(displayCard).join(" ");
}

/** The lines above the hands: each of these flags that was given, with its cards. */
export function cardsOnTable(args: Arguments, flags: Record<string, string>): string[] {
  return Object.entries(flags).filter(([flag]) => args.has(flag))
    .map(([flag, label]) => `${label}: ${readable(args.text(flag)!)}`);
}
