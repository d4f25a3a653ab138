import { type Card, JOKER, parseCards, UnknownCardError } from "@naipe/cards";
import { CardCountError, NoDealError, UnknownRangeError } from "./errors.ts";
import { type Cards, checkCount, checkOptions, readCards, stockAfter } from "./input.ts";
import { type Combination, parseRange } from "./range.ts";
import { type Rules, STANDARD } from "./rules.ts";

const MOST_WITH_RANGES = 9;

/** What a player may hold: these cards, one of a range, or with neither, anything. */
export interface Seat {
  cards?: Card[];
  range?: Combination[];
}

/** A table before the board is dealt out. */
export interface Spot {
  rules: Rules;
  seats: Seat[];
  /** How many cards a hand has. */
  dealt: number;
  board: Card[];
  /** The cards that nobody is known to hold. An endless shoe has each once, and never runs out. */
  shoe: Card[];
  endless: boolean;
}

export function readSpot(
  hands: readonly Cards[],
  options: { board?: Cards; dead?: Cards; rules?: Rules },
): Spot {
  checkOptions(options);
  const { rules = STANDARD } = options,
    board = readCards(options.board ?? [], rules),
    dealt = rules.holeCards?.dealt ?? 2;
  if (hands.length < 2) throw new RangeError("cannot give odds: expected two hands or more");
  if (rules.noBoard) throw new RangeError("cannot give odds: these rules have no board to deal");
  const given = hands.map((hand) => readSeat(hand, dealt, rules));
  const known = given.flatMap((seat) => seat.cards ? [seat.cards] : []);
  if (known.length < hands.length && hands.length > MOST_WITH_RANGES) {
    throw new RangeError(
      `cannot give odds for ${hands.length} players: with ranges, the limit is ${MOST_WITH_RANGES}`,
    );
  }
  checkCount("the board", board, 0, 5);

  const endless = rules.decks === Infinity;
  const stock = stockAfter([...known, board, readCards(options.dead ?? [], rules)], rules);
  const shoe = stock.flatMap((copies, card): Card[] =>
    new Array(endless ? Number(copies === Infinity) : copies).fill(card)
  );
  const needed = 5 - board.length + dealt * (hands.length - known.length);
  if (shoe.length < needed && !endless) {
    throw new CardCountError(
      "the rest of the deck",
      shoe.length,
      `${needed} ${known.length < hands.length ? "to deal" : "for the board"}`,
    );
  }

  const seats = given.map((seat) =>
    seat.range
      ? { range: seat.range.filter(({ cards }) => cards.every((card) => stock[card] > 0)) }
      : seat
  );
  const ranges = seats.flatMap((seat) => seat.range ? [seat.range] : []);
  if (!canDeal(ranges.sort((a, b) => a.length - b.length), 0, new Set())) throw new NoDealError();
  return { rules, seats, dealt, board, shoe, endless };
}

function readSeat(hand: Cards, dealt: number, rules: Rules): Seat {
  if (typeof hand === "string" && hand.trim().toLowerCase() === "random") return {};
  const takesRanges = dealt === 2 && rules.decks === 1;
  if (typeof hand === "string" && !isOneHand(hand, dealt)) {
    if (takesRanges) return { range: parseRange(hand, rules) };
    if (/[+:-]|^\w\w[so]?(,|$)/.test(hand)) {
      throw new UnknownRangeError(hand, "these rules take only known hands and random");
    }
  }
  const cards = readCards(hand, rules);
  checkCount("the hand", cards, dealt, dealt);
  return { cards };
}

/** Plain cards are one hand, of the right size or not, unless commas part them into several. */
function isOneHand(text: string, dealt: number): boolean {
  try {
    const cards = parseCards(text);
    return cards.length <= dealt || cards.includes(JOKER) || !text.includes(",");
  } catch (error) {
    if (error instanceof UnknownCardError) return false;
    throw error;
  }
}

/** `used` has a bit for each card, and `failed` holds the sets of cards that have led nowhere. */
function canDeal([range, ...rest]: Combination[][], used: number, failed: Set<number>): boolean {
  if (!range) return true;
  if (failed.has(used)) return false;
  const isFree = (card: Card): boolean => Math.floor(used / 2 ** card) % 2 === 0;
  const found = range.some(({ cards: [a, b] }) =>
    isFree(a) && isFree(b) && canDeal(rest, used + 2 ** a + 2 ** b, failed)
  );
  if (!found) failed.add(used);
  return found;
}
