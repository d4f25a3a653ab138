// What `showdown` and `odds` have in common.

import { displayCard, parseCard, parseCards, rankOf } from "@naipe/cards";
import { type Fact, joined } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import type { Rules } from "@naipe/poker-rules";
import { pokerFacts } from "@naipe/table/phrases/mod";
import { RULE_SETS } from "@naipe/table/table";
import type { Arguments, Flags } from "./arguments.ts";
import { terminalFacts } from "./phrases/mod.ts";

export const TABLE_FLAGS: Flags = {
  board: { value: "CARDS", help: "the community cards" },
  rules: { value: "NAME", choices: Object.keys(RULE_SETS), help: "the rule set" },
  jokers: { value: "N", help: "add this many jokers to the deck, each written Joker" },
  wild: { value: "RANK", help: "make every card of this rank wild" },
  json: { help: "print the result as JSON" },
};

export function tableOptions(args: Arguments): { board?: string; rules: Rules } {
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

export function readable(cards: string): string {
  return parseCards(cards).map(displayCard).join(" ");
}

/** The lines above the hands: the board and the dead cards, if they were given. */
export function cardsOnTable(args: Arguments): Fact[] {
  return (["board", "dead"] as const).filter((flag) => args.has(flag))
    .map((flag) => joined`${pokerFacts[flag]()}: ${readable(args.text(flag)!)}`);
}
