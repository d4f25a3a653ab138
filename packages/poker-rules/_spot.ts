import { type Card, JOKER } from "@naipe/cards";
import { type Combination, readPartlyKnown, type Seat, setOf } from "./_partly_known.ts";
import { ANY_HAND, plainCards } from "./_spellings.ts";
import { deadIn, type TableOptions } from "./best_hand.ts";
import { CardCountError, NoDealError, UnknownRangeError, wrongArgument } from "./errors.ts";
import { type Cards, checkCount, checkList, readCards, stockAfter } from "./input.ts";
import { parseRange, type RangeWarning } from "./range.ts";
import { cardsDealt, type Rules, STANDARD } from "./rules.ts";

const MOST_WITH_RANGES = 9;

/** A table before it is dealt out. */
export interface Spot {
  rules: Rules;
  seats: Seat[];
  board: Card[];
  /** How many more cards the board gets. */
  missing: number;
  /** The cards that nobody is known to hold. An endless shoe has each once, and never runs out. */
  shoe: Card[];
  endless: boolean;
  warnings: RangeWarning[];
}

export function readSpot(
  hands: readonly (Cards | readonly Combination[])[],
  options: TableOptions,
): Spot {
  checkList("the hands", hands);
  const { rules = STANDARD } = options, warnings: RangeWarning[] = [];
  const board = readCards(options.board ?? [], rules, "the board"), size = rules.noBoard ? 0 : 5;
  if (hands.length === 0) throw new RangeError("cannot give odds: expected a hand or more");
  const given = hands.map((hand) => readSeat(hand, rules, warnings));
  if (given.some(({ range }) => range?.length === 0)) throw new NoDealError(false, true);
  const known = given.map(({ cards }) => cards);
  const unknown = cardsDealt(rules) * hands.length - known.flat().length;
  if (unknown > 0 && hands.length > MOST_WITH_RANGES) {
    throw new RangeError(
      `cannot give odds for ${hands.length} players: with ranges, the limit is ${MOST_WITH_RANGES}`,
    );
  }
  checkCount("the board", board, 0, size);

  const endless = rules.decks === Infinity, missing = size - board.length;
  const dead = deadIn(options);
  const stock = stockAfter([...known, board, dead], rules);
  const shoe = stock.flatMap((copies, card): Card[] =>
    new Array(endless ? Number(copies === Infinity) : copies).fill(card)
  );
  if (shoe.length < missing + unknown && !endless) {
    throw new CardCountError(
      "the rest of the deck",
      shoe.length,
      `${missing + unknown} ${unknown > 0 ? "to deal" : "for the board"}`,
    );
  }

  const seats = given.map((seat) => ({
    ...seat,
    range: seat.range?.filter(({ cards }) => cards.every((card) => stock[card] > 0)),
  }));
  const ranges = seats.flatMap((seat) => seat.range ? [seat.range] : []);
  if (!canDeal(ranges.sort((a, b) => a.length - b.length), 0, new Set())) throw new NoDealError();
  return { rules, seats, board, missing, shoe, endless, warnings };
}

function readSeat(
  hand: Cards | readonly Combination[],
  rules: Rules,
  warnings: RangeWarning[],
): Seat {
  const dealt = cardsDealt(rules), takesRanges = !rules.noBoard && rules.decks === 1;
  if (typeof hand === "string" && !isOneHand(hand, dealt)) {
    if (ANY_HAND.test(hand.trim())) return { cards: [], open: dealt };
    // Of two cards, `AKs` is a range, and has no king of spades.
    const seat = (dealt > 2 || /[?*]/.test(hand)) && readPartlyKnown(hand, rules);
    if (seat) return seat;
    if (takesRanges) {
      const range = parseRange(hand, rules, (warning) => warnings.push(warning));
      return { cards: [], range, open: 0 };
    }
    if (/[+:@%?-]|^\w\w[so]?(,|$)/.test(hand)) {
      throw new UnknownRangeError(hand, "these rules take only cards, ?? and random");
    }
  }
  if (Array.isArray(hand) && typeof hand[0] === "object") {
    if (!takesRanges) throw wrongArgument("the range", hand, "cards, under these rules");
    return { cards: [], range: checkedRange(hand, rules), open: 0 };
  }
  const cards = readCards(hand as Cards, rules);
  checkCount("the hand", cards, rules.noBoard ? 1 : dealt, dealt);
  return { cards, open: dealt - cards.length };
}

/** As from `parseRange`, or made by hand. */
function checkedRange(given: Combination[], rules: Rules): Combination[] {
  const range = new Map<number, Combination>(), dealt = cardsDealt(rules);
  for (const each of given) {
    if (!(each?.cards && Number.isFinite(each.weight) && each.weight >= 0)) {
      throw wrongArgument("the combination", each, "{ cards, weight }, as parseRange gives");
    }
    const cards = readCards(each.cards, { ...rules, jokers: 0 }).sort((a, b) => b - a);
    checkCount("the hand", cards, dealt, dealt);
    if (new Set(cards).size < dealt) stockAfter([cards], rules);
    range.set(setOf(cards), { cards, weight: each.weight });
  }
  return [...range.values()].filter(({ weight }) => weight > 0);
}

/** Plain cards are one hand, of the right size or not, unless commas part them into several. */
function isOneHand(text: string, dealt: number): boolean {
  const cards = plainCards(text);
  return !!cards && (cards.length <= dealt || cards.includes(JOKER) || !text.includes(","));
}

/** `used` has a bit for each card, and `failed` holds the sets of cards that have led nowhere. */
function canDeal([range, ...rest]: Combination[][], used: number, failed: Set<number>): boolean {
  if (!range) return true;
  if (failed.has(used)) return false;
  const isFree = (card: Card): boolean => Math.floor(used / 2 ** card) % 2 === 0;
  const found = range.some(({ cards }) =>
    cards.every(isFree) && canDeal(rest, used + setOf(cards), failed)
  );
  if (!found) failed.add(used);
  return found;
}
