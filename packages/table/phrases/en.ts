import type { UnknownCardError } from "@naipe/cards";
import { ENGLISH } from "@naipe/language/grammar";
import { capitalised, printable } from "@naipe/language/text";
import type {
  BestHand,
  CardCountError,
  Category,
  Draw,
  NoDealError,
  RangeWarning,
  RepeatedCardError,
  Showdown,
  UnknownRangeError,
} from "@naipe/poker-rules";

const { all, counted, number, percent } = ENGLISH;

const these = (hands: number[]): string =>
  hands.length === 0
    ? "nobody"
    : `${hands.length === 1 ? "hand" : "hands"} ${all(hands.map(String))}`;

export const phrases = {
  unreadableCard: (error: UnknownCardError) => error.message,
  cardNotInDeck: (error: UnknownCardError) => error.message,
  repeatedCard: (error: RepeatedCardError) => error.message,
  cardCount: (error: CardCountError) => error.message,
  plays: (cards: string) => `plays ${cards}`,
  without: (cards: string) => `not ${cards}`,
  winners: (hands: number[]) =>
    hands.length === 1 ? `Hand ${hands[0]} wins` : `Hands ${all(hands.map(String))} split the pot`,
  oddsHeading: (column: number) =>
    ["Hand", "Wins", "Ties", "Share", "Scoops", "Splits", "High", "Low"][column],
  share: (share: number) => percent(share, 2),
  board: "Board",
  dead: "Dead",
  hand: (hand: BestHand, _isLow?: boolean) => hand.description,
  reason: (showdown: Showdown, _isLow?: boolean) => showdown.reason,
  exact: (count: number, hasRanges: boolean) =>
    `Exact, over ${counted(count, hasRanges ? "deal" : "board")}.`,
  sampled: (count: number, margin: number, hasRanges: boolean) =>
    `Sampled from ${counted(count, hasRanges ? "deal" : "board")}: each figure is within ${
      number(100 * margin, 2)
    } points, with 95% confidence.`,
  unreadableRange: (error: UnknownRangeError) => error.message,
  noDeal: (error: NoDealError) => error.message,
  tooManyRanges: "with ranges, the limit is 9 players",
  ahead: (hands: number[], canChange: boolean) =>
    `${hands.length === 1 ? `Hand ${hands[0]} is` : `Hands ${all(hands.map(String))} are`} ahead${
      canChange ? "" : ", whatever the next card is"
    }.`,
  outs: (count: number, hands: number[]) =>
    `${counted(count, "out")} for ${hands.length === 1 ? "hand" : "a split between hands"} ${
      all(hands.map(String))
    }`,
  halves: (high: number[], low: number[]) =>
    `the high goes to ${these(high)}, and the low to ${these(low)}`,
  asItStands: (halves: string, canChange: boolean) =>
    `As it stands, ${halves}${canChange ? "" : ". No next card changes that"}.`,
  after: (count: number, halves: string) => `With ${counted(count, "card")}, ${halves}`,
  draws: (hand: number, draws: Draw[]) =>
    `Hand ${hand} has ${
      all(draws.map(({ name, cards }) =>
        `${name[0] === "o" ? "an" : "a"} ${name}${
          name.startsWith("backdoor") ? "" : ` (${counted(cards.length, "card")})`
        }`
      ))
    }.`,
  endsAs: "Ends as",
  category: (category: Category) => category as string,
  rangeWarning: (warning: RangeWarning) => `${printable(warning.message)}.`,
  boardNumber: (board: number) => `Board ${board}`,
  half: (half: "high" | "low") => capitalised(half),
  noLow: "No hand has a low of eight or better, so the high takes all.",
  noOutsForRanges:
    "Outs are shown only when every hand is known, since a card helps some hands of a range and not others.",
};

export type Phrases = typeof phrases;
