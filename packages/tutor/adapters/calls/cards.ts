// The ways in which a program may want a card.

import type { CardSpelling } from "../../exercise/spelling.ts";
import { type Make, type Makers, MOST_KEPT, type Shape } from "./makers.ts";
import { list, number, record, text } from "./probe.ts";

type CardMake = Make<CardSpelling>;
type CardShape = Shape<CardSpelling>;

/** The commonest first. */
const RANK_AND_SUIT: CardShape[] = [
  (card) => [text(card.rank), text(card.suit)],
  (card) => [number(card.value), text(card.suit)],
  (card) => [text(card.rankWord), text(card.suitWord)],
  (card) => [number(card.value), text(card.suitWord)],
  (card) => [number(card.value), number(card.suitPlace)],
  (card) => [number(card.value - 2), number(card.suitPlace)],
  (card) => [text(card.value > 10 ? card.rankWord : `${card.value}`), text(`${card.suitWord}s`)],
  (card) => [number(card.value - 2), text(`${card.suitWord}s`)],
];

/** Each has every name that such a field usually has. */
const RECORDS: CardMake[] = [
  ({ rank, suit }) => record({ "rank,value,number": text(rank), suit: text(suit) }),
  ({ value, suit }) => record({ "rank,value,number": number(value), suit: text(suit) }),
];

/** `likely` are a text and the program's own objects. `others` are records and pairs. */
export async function cardMakes(
  makers: Makers,
  hand: CardSpelling[],
  all: CardSpelling[],
): Promise<{ likely: CardMake[]; others: CardMake[] }> {
  const asText: CardMake = (card) => text(card.text);
  const shapes: CardShape[] = [
    (card) => [asText(card)],
    ...eitherWay([...RANK_AND_SUIT, ...await ownRankOrSuit(makers, all)]),
    ...RECORDS.map((make): CardShape => (card) => [make(card)]),
  ];
  const own = await makers.objects(shapes, hand, MOST_KEPT.cards);
  const pairs = eitherWay(RANK_AND_SUIT.slice(0, 2))
    .map((shape): CardMake => (card) => list(shape(card)));
  return { likely: [asText, ...own.map(({ make }) => make)], others: [...RECORDS, ...pairs] };
}

function eitherWay(shapes: CardShape[]): CardShape[] {
  return shapes.flatMap((shape): CardShape[] => [shape, (card) => shape(card).reverse()]);
}

/** A rank and a suit, of which one or both are made by the program, as `Rank.of("8")` is. */
async function ownRankOrSuit(makers: Makers, cards: CardSpelling[]): Promise<CardShape[]> {
  async function makesOf(half: "rank" | "suit", shapes: CardShape[]): Promise<CardMake[]> {
    const oneOfEach = new Map(cards.map((card) => [card[half], card]));
    const makes = await makers.distinguishing(shapes, [...oneOfEach.values()]);
    return makes.slice(0, MOST_KEPT.halves);
  }
  const ranks = await makesOf("rank", [
    ({ rank }) => [text(rank)],
    ({ rankWord }) => [text(rankWord)],
    ({ value }) => [number(value)],
  ]);
  const suits = await makesOf("suit", [
    ({ suit }) => [text(suit)],
    ({ suitWord }) => [text(suitWord)],
  ]);
  return [
    ...ranks.flatMap((rank) => suits.map((suit): CardShape => (card) => [rank(card), suit(card)])),
    ...ranks.map((rank): CardShape => (card) => [rank(card), text(card.suit)]),
    ...suits.map((suit): CardShape => (card) => [number(card.value), suit(card)]),
  ];
}
