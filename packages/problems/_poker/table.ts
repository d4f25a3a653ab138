// What every front end needs to put a user's cards to the library.

import { deck, formatCard, JOKER, UnknownCardError } from "@naipe/cards";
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
} from "@naipe/poker-rules";
import { pokerFacts } from "./phrases/mod.ts";

export const RULE_SETS: Record<string, Rules> = {
  "standard": STANDARD,
  "omaha": OMAHA,
  "short-deck": SHORT_DECK,
  "poker-race": POKER_RACE,
  "poker-hands": POKER_HANDS,
};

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
