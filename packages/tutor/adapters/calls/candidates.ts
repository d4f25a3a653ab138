// The calls that may play a case. Cards, hands, players and games are each made from those before.

import {
  cardsOf,
  type CardSpelling,
  type Patterns,
  type SideSpelling,
  type Spelling,
} from "../../exercise/spelling.ts";
import {
  differentObjects,
  inTurns,
  type Made,
  type Make,
  type Makers,
  type Shape,
  taking,
} from "./makers.ts";
import { keepsObject, list, marked, method, number, record, text } from "./probe.ts";

const MOST_KEPT = {
  halves: 2,
  cards: 12,
  names: 4,
  hands: 30,
  players: 14,
  prepared: 10,
  games: [600, 24],
  gamesPassedOn: 24,
};

/** The methods that may leave their result in their object. */
const PLAYS =
  /^(play|run|start|compare|eval|calc|comput|determin|decide|find|judge|process|score)/i;

const RANK_AND_SUIT: Shape<CardSpelling>[] = [
  ({ rank, suit }) => [text(rank), text(suit)],
  ({ value, suit }) => [number(value), text(suit)],
  ({ rankWord, suitWord }) => [text(rankWord), text(suitWord)],
  ({ value, suitWord }) => [number(value), text(suitWord)],
  ({ value, suitPlace }) => [number(value), number(suitPlace)],
  ({ value, suitPlace }) => [number(value - 2), number(suitPlace)],
  (
    { value, rankWord, suitWord },
  ) => [text(value > 10 ? rankWord : `${value}`), text(`${suitWord}s`)],
  ({ value, suitWord }) => [number(value - 2), text(`${suitWord}s`)],
];
const eitherWay = (shapes: Shape<CardSpelling>[]): Shape<CardSpelling>[] =>
  shapes.flatMap((shape): Shape<CardSpelling>[] => [shape, (card) => shape(card).reverse()]);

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
export async function callsFor(
  makers: Makers,
  easy: Spelling[],
  patterns: Patterns,
): Promise<Made<Spelling>[]> {
  const shapes: Shape<Spelling>[] = [
    ({ line }) => [text(line)],
    ({ line }) => [list([text(line)])],
    ...patterns.lines.map((of): Shape<Spelling> => (game) => [text(of(game))]),
  ];
  const firstCalls = easy[0].sides.length > 0
    ? await duelCalls(makers, shapes, easy, patterns)
    : makers.passing([...shapes, ({ line }) => [list([...line].map(text))]], easy[0]);
  const all = await makers.telling(firstCalls, easy);

  // What a call gives may be a game that has yet to be played, or what a game is made from.
  let latest = all;
  for (const most of MOST_KEPT.games) {
    const objects = inTurns(differentObjects(latest), most);
    const asked = objects.flatMap(({ make, methods }) =>
      taking(0, methods).flatMap((name) =>
        (PLAYS.test(name) ? [false, true] : [false])
          .map((keeps): Make<Spelling> => (game) => method(make(game), name, [], keeps))
      )
    );
    const passedOn = objects.slice(0, MOST_KEPT.gamesPassedOn).map(
      ({ make }): Shape<Spelling> => (game) => [make(game)],
    );
    const types = new Set(all.map(({ type }) => type));
    const results = await makers.telling([...asked, ...makers.passing(passedOn, easy[0])], easy);
    all.push(...results);
    // One that has been played may have yet to be asked who won.
    latest = results.filter(({ type, make }) => !types.has(type) || keepsObject(make(easy[0])));
  }
  return all.filter(({ varies }) => varies).map((made) => ({
    made,
    steps: made.make(easy[0]).split("\t").length,
  }))
    .sort((a, b) => a.steps - b.steps).map(({ made }) => made);
}

/** A rank and a suit, of which one or both are made by the program, as `Rank.of("8")` is. */
async function ownHalves(makers: Makers, cards: CardSpelling[]): Promise<Shape<CardSpelling>[]> {
  const [ranks, suits] = [
    await makers.distinguishing(
      [
        ({ rank }) => [text(rank)],
        ({ rankWord }) => [text(rankWord)],
        ({ value }) => [number(value)],
      ],
      [...new Map(cards.map((card) => [card.rank, card])).values()],
    ),
    await makers.distinguishing(
      [({ suit }) => [text(suit)], ({ suitWord }) => [text(suitWord)]],
      [...new Map(cards.map((card) => [card.suit, card])).values()],
    ),
  ].map((makes) => makes.slice(0, MOST_KEPT.halves));
  return [
    ...ranks.flatMap((rank) =>
      suits.map((suit): Shape<CardSpelling> => (card) => [rank(card), suit(card)])
    ),
    ...ranks.map((rank): Shape<CardSpelling> => (card) => [rank(card), text(card.suit)]),
    ...suits.map((suit): Shape<CardSpelling> => (card) => [number(card.value), suit(card)]),
  ];
}

async function duelCalls(
  makers: Makers,
  ofLine: Shape<Spelling>[],
  duels: Spelling[],
  patterns: Patterns,
): Promise<Make<Spelling>[]> {
  const [duel] = duels, allCards = duels.flatMap(cardsOf);
  const ownCards = await makers.objects(
    [
      (card) => [text(card.text)],
      ...eitherWay([...RANK_AND_SUIT, ...await ownHalves(makers, allCards)]),
      ...RECORDS.map((make): Shape<CardSpelling> => (card) => [make(card)]),
    ],
    duel.sides[0].cards,
    MOST_KEPT.cards,
  );
  const cardMakes: Make<CardSpelling>[] = [
    (card) => text(card.text),
    ...ownCards.map(({ make }) => make),
    ...RECORDS,
    ...eitherWay(RANK_AND_SUIT.slice(0, 2)).map((shape): Make<CardSpelling> => (card) =>
      list(shape(card))
    ),
  ];
  const fiveCards = cardMakes.map((make): Shape<SideSpelling> => ({ cards }) => cards.map(make));
  const plain: Make<SideSpelling>[] = [
    ({ hand }) => text(hand),
    ...fiveCards.map((shape): Make<SideSpelling> => (side) => list(shape(side))),
    ({ name, hand }) => text(`${name}: ${hand}`),
    ({ hand }) => text(hand.replaceAll(" ", ",")),
    ...patterns.hands.map((of): Make<SideSpelling> => (side) => text(of(side))),
  ];
  const named = plain.slice(0, 2 + ownCards.length).flatMap((make): Make<SideSpelling>[] => [
    (side) => list([text(side.name), make(side)]),
    (side) => record({ "name,player": text(side.name), "hand,cards": make(side) }),
  ]);
  const names = await makers.objects([({ name }) => [text(name)]], duel.sides, MOST_KEPT.names);
  const hands = await makers.objects(
    [
      ...plain.flatMap(withName),
      ...fiveCards,
      ...named.map((make): Shape<SideSpelling> => (side) => [make(side)]),
      ...names.flatMap((name) =>
        plain.map((make): Shape<SideSpelling> => (side) => [name.make(side), make(side)])
      ),
    ],
    duel.sides,
    MOST_KEPT.hands,
    names,
  );
  const players = await makers.objects(
    hands.flatMap(({ make }) => withName(make)),
    duel.sides,
    MOST_KEPT.players,
    names,
  );
  const dealt = [...hands, ...players];
  const own = [...dealt, ...await makers.prepared(dealt, duel.sides, MOST_KEPT.prepared)];

  const both = (make: Make<SideSpelling>, { sides }: Spelling): string[] =>
    sides.map((side, i) => marked(make(side), i));
  const shapes = [...plain, ...named, ...own.map(({ make }) => make)].flatMap((
    make,
  ): Shape<Spelling>[] => [
    (game) => both(make, game),
    (game) => [list(both(make, game))],
    (game) => both(make, game).flatMap((code, i) => [text(game.sides[i].name), code]),
    (game) => [...game.sides.map(({ name }) => text(name)), ...both(make, game)],
  ]);
  const bare: Shape<Spelling>[] = [
    ({ sides }) => [text(sides.map(({ hand }) => hand).join(" "))],
    ({ sides }) => [list([text(sides.map(({ hand }) => hand).join(" "))])],
    ({ sides }) => [list(sides.flatMap(fiveCards[0]))],
    ({ line }) => [text(line.replace(/ +/g, " "))],
    ({ line }) => [list(line.split(/ +/).map(text))],
  ];
  const meetings = own.flatMap(({ make, methods }) =>
    taking(1, methods).map((name): Make<Spelling> => (game) => {
      const [one, other] = both(make, game);
      return method(one, name, [other]);
    })
  );
  return [
    ...meetings,
    ...makers.passing([...ofLine, ...bare, ...shapes], duel),
    ...makers.helped(shapes, duel),
  ];
}
