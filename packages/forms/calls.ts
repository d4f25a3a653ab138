// The calls that may play a case. Cards, hands, players and games are each made from those before.

import type { CardSpelling, SideSpelling, Spelling } from "@naipe/exercise/reference";
import {
  differentObjects,
  inTurns,
  type Made,
  type Make,
  type Makers,
  type Shape,
  taking,
} from "./makers.ts";
import { list, marked, method, number, record, text } from "./probe.ts";

const MOST_KEPT = { cards: 8, hands: 24, players: 12, games: 600, gamesPassedOn: 24 };

const RANK_AND_SUIT: Shape<CardSpelling>[] = [
  ({ rank, suit }) => [text(rank), text(suit)],
  ({ value, suit }) => [number(value), text(suit)],
  ({ rankWord, suitWord }) => [text(rankWord), text(suitWord)],
  ({ value, suitWord }) => [number(value), text(suitWord)],
];
const EITHER_WAY = RANK_AND_SUIT.flatMap((
  shape,
): Shape<CardSpelling>[] => [shape, (card) => shape(card).reverse()]);

/** Each has every name that such a field usually has. */
const RECORDS: Make<CardSpelling>[] = [
  ({ rank, suit }) => record({ "rank,value,number": text(rank), suit: text(suit) }),
  ({ value, suit }) => record({ "rank,value,number": number(value), suit: text(suit) }),
];

const withName = (make: Make<SideSpelling>): Shape<SideSpelling>[] => [
  (side) => [make(side)],
  (side) => [text(side.name), make(side)],
  (side) => [make(side), text(side.name)],
];

/** Those whose results differ among the `easy` cases, the plainest first. */
export async function callsFor(makers: Makers, easy: Spelling[]): Promise<Made<Spelling>[]> {
  const shapes: Shape<Spelling>[] = [
    ({ line }) => [text(line)],
    ({ line }) => [list([text(line)])],
  ];
  const firstCalls = easy[0].sides.length > 0
    ? await duelCalls(makers, shapes, easy[0])
    : makers.passing([...shapes, ({ line }) => [list([...line].map(text))]], easy[0]);
  const games = await makers.telling(firstCalls, easy);

  // What a first call gives may be a game that has yet to be played.
  const objects = inTurns(differentObjects(games), MOST_KEPT.games);
  const asked = objects.flatMap(({ make, methods }) =>
    taking(0, methods).map((name): Make<Spelling> => (game) => method(make(game), name, []))
  );
  const passedOn = objects.slice(0, MOST_KEPT.gamesPassedOn).map(
    ({ make }): Shape<Spelling> => (game) => [make(game)],
  );
  const results = await makers.telling([...asked, ...makers.passing(passedOn, easy[0])], easy);
  return [...games, ...results].filter(({ varies }) => varies).map((made) => ({
    made,
    steps: made.make(easy[0]).split("\t").length,
  }))
    .sort((a, b) => a.steps - b.steps).map(({ made }) => made);
}

async function duelCalls(
  makers: Makers,
  ofLine: Shape<Spelling>[],
  duel: Spelling,
): Promise<Make<Spelling>[]> {
  const ownCards = await makers.objects(
    [
      (card) => [text(card.text)],
      ...EITHER_WAY,
      ...RECORDS.map((make): Shape<CardSpelling> => (card) => [make(card)]),
    ],
    duel.sides[0].cards,
    MOST_KEPT.cards,
  );
  const cardMakes: Make<CardSpelling>[] = [
    (card) => text(card.text),
    ...ownCards.map(({ make }) => make),
    ...RECORDS,
    ...EITHER_WAY.slice(0, 4).map((shape): Make<CardSpelling> => (card) => list(shape(card))),
  ];
  const fiveCards = cardMakes.map((make): Shape<SideSpelling> => ({ cards }) => cards.map(make));
  const plain: Make<SideSpelling>[] = [
    ({ hand }) => text(hand),
    ...fiveCards.map((shape): Make<SideSpelling> => (side) => list(shape(side))),
    ({ name, hand }) => text(`${name}: ${hand}`),
    ({ hand }) => text(hand.replaceAll(" ", ",")),
  ];
  const named = plain.slice(0, 2 + ownCards.length).flatMap((make): Make<SideSpelling>[] => [
    (side) => list([text(side.name), make(side)]),
    (side) => record({ "name,player": text(side.name), "hand,cards": make(side) }),
  ]);
  const hands = await makers.objects(
    [
      ...plain.flatMap(withName),
      ...fiveCards,
      ...named.map((make): Shape<SideSpelling> => (side) => [make(side)]),
    ],
    duel.sides,
    MOST_KEPT.hands,
  );
  const players = await makers.objects(
    hands.flatMap(({ make }) => withName(make)),
    duel.sides,
    MOST_KEPT.players,
  );
  const own = [...hands, ...players];

  const both = (make: Make<SideSpelling>, { sides }: Spelling): string[] =>
    sides.map((side, i) => marked(make(side), i));
  const shapes = [...plain, ...named, ...own.map(({ make }) => make)].flatMap((
    make,
  ): Shape<Spelling>[] => [
    (game) => both(make, game),
    (game) => [list(both(make, game))],
    (game) => both(make, game).flatMap((code, i) => [text(game.sides[i].name), code]),
  ]);
  const bare: Shape<Spelling>[] = [
    ({ sides }) => [text(sides.map(({ hand }) => hand).join(" "))],
    ({ sides }) => [list(sides.flatMap(fiveCards[0]))],
  ];
  const meetings = own.flatMap(({ make, methods }) =>
    taking(1, methods).map((name): Make<Spelling> => (game) => {
      const [one, other] = both(make, game);
      return method(one, name, [other]);
    })
  );
  return [...meetings, ...makers.passing([...ofLine, ...bare, ...shapes], duel)];
}
