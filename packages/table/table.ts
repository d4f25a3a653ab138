// What every front end needs to put a user's cards to the library.

import {
  type Card,
  deck,
  displayCard,
  formatCard,
  JOKER,
  parseCards,
  UnknownCardError,
} from "@naipe/cards";
import { type Fact, joined } from "@naipe/language/facts";
import type { CardRow } from "@naipe/language/steps";
import { UserError } from "@naipe/language/user_error";
import {
  CardCountError,
  DEUCE_TO_SEVEN,
  type Draw,
  draws,
  type HandOdds,
  type Leaders,
  NoDealError,
  type Odds,
  odds,
  type OddsOptions,
  OMAHA,
  OMAHA_5,
  OMAHA_5_HI_LO,
  OMAHA_6,
  OMAHA_HI_LO,
  type Outs,
  outs,
  POKER_HANDS,
  POKER_RACE,
  RAZZ,
  RepeatedCardError,
  type Rules,
  SHORT_DECK,
  type Showdown,
  STANDARD,
  STUD,
  STUD_HI_LO,
  UnknownRangeError,
} from "@naipe/poker-rules";
import { pokerFacts } from "./phrases/mod.ts";

export const RULE_SETS: Record<string, Rules> = {
  "standard": STANDARD,
  "omaha": OMAHA,
  "short-deck": SHORT_DECK,
  "poker-race": POKER_RACE,
  "poker-hands": POKER_HANDS,
  "omaha-5": OMAHA_5,
  "omaha-6": OMAHA_6,
  "razz": RAZZ,
  "deuce-to-seven": DEUCE_TO_SEVEN,
  "omaha-hi-lo": OMAHA_HI_LO,
  "stud-hi-lo": STUD_HI_LO,
  "stud": STUD,
  "omaha-5-hi-lo": OMAHA_5_HI_LO,
};

/** The library's errors about cards are the user's to put right. */
export function withUserCards<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (error instanceof RepeatedCardError) throw new UserError(pokerFacts.repeatedCard(error));
    if (error instanceof CardCountError) throw new UserError(pokerFacts.cardCount(error));
    if (error instanceof NoDealError) throw new UserError(pokerFacts.noDeal(error));
    if (error instanceof UnknownRangeError) throw new UserError(pokerFacts.unreadableRange(error));
    if (!(error instanceof UnknownCardError)) throw error;
    const isCard = [...deck(), JOKER].map(formatCard).includes(error.text);
    throw new UserError(pokerFacts[isCard ? "cardNotInDeck" : "unreadableCard"](error));
  }
}

/** The cards of a text, or nothing if it is a range or cannot be read. */
export function cardsIn(text: string): Card[] | undefined {
  try {
    return parseCards(text);
  } catch (error) {
    if (error instanceof UnknownCardError) return undefined;
    throw error;
  }
}

export function isOneHand(text: string, rules: Rules): boolean {
  return !rules.noBoard && cardsIn(text)?.length === (rules.holeCards?.dealt ?? 2);
}

export function userOdds(hands: string[], options: OddsOptions & { rules: Rules }): Odds {
  if (hands.length > 9 && !hands.every((hand) => isOneHand(hand, options.rules))) {
    throw new UserError(pokerFacts.tooManyRanges());
  }
  return withUserCards(() => odds(hands, options));
}

export function oddsMethod({ deals, exact, margin }: Odds, hasRanges: boolean): Fact {
  return exact ? pokerFacts.exact(deals, hasRanges) : pokerFacts.sampled(deals, margin, hasRanges);
}

/** Who is ahead, and a row of outs for each other set of leaders. Nothing, but for known hands on the flop or turn. */
export function outsOf(
  hands: string[],
  options: OddsOptions & { rules: Rules; board?: string },
  seats = [...hands.keys()],
): { found: Outs; ahead: Fact; rows: CardRow[] } | undefined {
  const areKnown = hands.length > 1 && hands.every((hand) => isOneHand(hand, options.rules));
  if (!areKnown || !isFlopOrTurn(options.board)) return undefined;
  const found = outs(hands, options),
    numbers = (places: number[]): number[] => places.map((place) => seats[place] + 1);
  const halves = ({ high, low }: Leaders): Fact | undefined =>
    high && pokerFacts.halves(numbers(high), numbers(low!));
  const rows = Array.from(
    Map.groupBy(found.cards, ({ ahead, high, low }) => `${ahead}/${high}/${low}`).values(),
    (alike) => ({
      name: "",
      cards: alike.map(({ card }) => displayCard(parseCards(card)[0])),
      note: found.high
        ? pokerFacts.after(alike.length, halves(alike[0])!)
        : pokerFacts.outs(alike.length, numbers(alike[0].ahead)),
    }),
  );
  const ahead = found.high
    ? pokerFacts.asItStands(halves(found)!, rows.length > 0)
    : pokerFacts.ahead(numbers(found.ahead), rows.length > 0);
  return { found, ahead, rows };
}

const isFlopOrTurn = (board = ""): boolean => [3, 4].includes(cardsIn(board)?.length ?? 0);

/** Of each known hand, without the cards that the others hold. */
export function drawsOf(
  hands: string[],
  { board, dead = "", rules }: { board?: string; dead?: string; rules: Rules },
): (Draw[] | undefined)[] {
  return hands.map((hand, seat) => {
    if (!isOneHand(hand, rules) || !isFlopOrTurn(board)) return undefined;
    const others = hands.filter((other, i) => i !== seat && isOneHand(other, rules));
    return draws(hand, { board, rules, dead: [dead, ...others] });
  });
}

export function drawLines(found: (Draw[] | undefined)[], seats = [...found.keys()]): Fact[] {
  return found.flatMap((own, i) => own?.length ? [pokerFacts.draws(seats[i] + 1, own)] : []);
}

/** Who wins and why, for each half of the pot. `seats` are the hands' numbers, from 0. */
export function outcomeOf(
  result: Showdown,
  rules: Rules,
  seats = [...result.hands.keys()],
): Fact[] {
  const line = (each: Showdown, isLow: boolean): Fact =>
    joined`${pokerFacts.winners(each.winners.map((place) => seats[place] + 1))}: ${
      pokerFacts.reason(each, isLow)
    }.`;
  if (rules.wins !== "high-low") return [line(result, rules.wins === "low")];
  const low = result.low ? line(result.low, true) : pokerFacts.noLow();
  return [
    joined`${pokerFacts.half("high")}: ${line(result, false)}`,
    joined`${pokerFacts.half("low")}: ${low}`,
  ];
}

/** Each hand's chance of each category that some hand can reach, the strongest first. */
export function categoryShares(
  { hands }: Odds,
  rules: Rules,
): { category: Fact; shares: number[] }[] {
  return rules.categories.toReversed().flatMap((category) => {
    const shares = hands.map(({ categories }) => categories![category]!);
    const isReached = shares.some((share) => share > 1e-12);
    return isReached ? { category: pokerFacts.category(category), shares } : [];
  });
}

export function oddsHeadings({ wins }: Rules): Fact[] {
  return (wins === "high-low" ? [0, 4, 5, 6, 7, 3] : [0, 1, 2, 3]).map((column) =>
    pokerFacts.oddsHeading(column)
  );
}

/** What goes under those headings, after the hand. */
export function oddsCells({ wins, ties, high, low, equity }: HandOdds, deals: number): Fact[] {
  return [wins / deals, ties / deals, ...high === undefined ? [] : [high, low!], equity]
    .map((share) => pokerFacts.share(share));
}
