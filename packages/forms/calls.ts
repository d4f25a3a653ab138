// Finds the call that plays a case, among a program's functions and classes. It builds cards, hands,
// players and games in turn, and at each stage keeps what does not throw and depends on the cards.

import type { CardSpelling, SideSpelling, Spelling } from "@naipe/exercise/reference";
import {
  call,
  type Callable,
  type Code,
  list,
  marked,
  method,
  number,
  type Probe,
  text,
  type Value,
} from "./probe.ts";

const MOST_TRIED = 30_000;
const MOST_KEPT = { cards: 8, sides: 24, games: 400 };
/** The methods that fill an object a piece at a time. */
const FILLS = /^(set|add|push|append|with|deal|receive|<<)|=$/i;

/** The code that makes something from a part of a case, and the arguments that it may be made of. */
export type Make<Part> = (part: Part) => Code;
type Shape<Part> = (part: Part) => Code[];

export interface Made<Part> extends Value {
  make: Make<Part>;
}

const takes = (count: number) => ({ least, most }: Callable): boolean =>
  least <= count && count <= most;
const isObject = ({ type }: Value): boolean => type !== "";

const CARD_SHAPES: Shape<CardSpelling>[] = [
  (card) => [text(card.text)],
  ...([
    ({ rank, suit }) => [text(rank), text(suit)],
    ({ value, suit }) => [number(value), text(suit)],
    ({ rankWord, suitWord }) => [text(rankWord), text(suitWord)],
  ] as Shape<CardSpelling>[]).flatMap((
    shape,
  ) => [shape, (card: CardSpelling) => shape(card).reverse()]),
];

const withName = (make: Make<SideSpelling>): Shape<SideSpelling>[] => [
  (side) => [make(side)],
  (side) => [text(side.name), make(side)],
  (side) => [make(side), text(side.name)],
];

/** The calls whose results differ among the `easy` cases, the plainest first. */
export async function callsFor(
  probe: Probe,
  functions: Callable[],
  easy: Spelling[],
): Promise<Made<Spelling>[]> {
  const blanks = await blankObjects(probe, functions);

  /** Every way to pass these arguments to a function, or to an object that holds nothing yet. */
  function* makers<Part>(shapes: Shape<Part>[], one: Part): Generator<Make<Part>> {
    for (const shape of shapes) {
      const count = shape(one).length;
      for (const { name } of functions.filter(takes(count))) {
        yield (part) => call(name, shape(part));
      }
      for (const { code, methods } of blanks) {
        for (const { name } of methods.filter(takes(count))) {
          for (const keeps of [false, true]) yield (part) => method(code, name, shape(part), keeps);
        }
        const fills = methods.filter(({ name }) => FILLS.test(name)).filter(takes(1));
        for (const first of count > 1 ? fills : []) {
          for (const { name } of count === 2 ? fills : [first]) {
            yield (part) =>
              shape(part).reduce(
                (on, arg, i) => method(on, i ? name : first.name, [arg], true),
                code,
              );
          }
        }
      }
    }
  }

  async function telling<Part>(
    makes: Iterable<Make<Part>>,
    [one, ...others]: Part[],
  ): Promise<Made<Part>[]> {
    const all = Iterator.from(makes).take(MOST_TRIED).toArray();
    const firsts = await probe.try(all.map((make) => make(one)));
    const working = all.flatMap((make, i) => firsts[i] ? { ...firsts[i], make } : []);
    const rest = await probe.try(working.flatMap(({ make }) => others.map(make)));
    return working.filter(({ text }, i) =>
      others.some((_, j) => (rest[i * others.length + j]?.text ?? text) !== text)
    );
  }

  /** One for each different object, and first those that have methods. */
  async function objects<Part>(
    shapes: Shape<Part>[],
    parts: Part[],
    most: number,
  ): Promise<Made<Part>[]> {
    const made = (await telling(makers(shapes, parts[0]), parts)).filter(isObject);
    const different = Array.from(
      Map.groupBy(made, ({ type, text }) => type + text).values(),
      ([first]) => first,
    );
    // Each type gets a place before any gets a second.
    const byType = [...Map.groupBy(different, ({ type }) => type).values()];
    return byType.flatMap((some) =>
      some.map((each, place) => ({ each, place: place + (each.methods.length ? 0 : 1) }))
    )
      .sort((a, b) => a.place - b.place).slice(0, most).map(({ each }) => each);
  }

  const gameShapes: Shape<Spelling>[] = [
    ({ line }) => [text(line)],
    ({ line }) => [list([text(line)])],
  ];
  const meetings: Make<Spelling>[] = [], { sides } = easy[0];
  if (sides.length === 0) gameShapes.push(({ line }) => [list([...line].map(text))]);
  else {
    const cards = await objects(CARD_SHAPES, sides[0].cards, MOST_KEPT.cards);
    const cardMakes: Make<CardSpelling>[] = [
      (card) => text(card.text),
      ...cards.map(({ make }) => make),
      ...CARD_SHAPES.slice(1, 5).map((shape) => (card: CardSpelling) => list(shape(card))),
    ];
    const plain: Make<SideSpelling>[] = [
      ({ hand }) => text(hand),
      ...cardMakes.map((make) => ({ cards }: SideSpelling) => list(cards.map(make))),
      ({ name, hand }) => text(`${name}: ${hand}`),
    ];
    const fiveCards = cardMakes.map((make) => ({ cards }: SideSpelling) => cards.map(make));
    const hands = await objects([...plain.flatMap(withName), ...fiveCards], sides, MOST_KEPT.sides);
    const players = await objects(
      hands.flatMap(({ make }) => withName(make)),
      sides,
      MOST_KEPT.sides / 2,
    );
    const named = plain.slice(0, 2).map((make) => (side: SideSpelling) =>
      list([text(side.name), make(side)])
    );
    const both = (make: Make<SideSpelling>): Shape<Spelling> => ({ sides }) =>
      sides.map((side, i) => marked(make(side), i));

    gameShapes.push(({ sides }) => [text(sides.map(({ hand }) => hand).join(" "))]);
    for (const make of [...plain, ...named, ...[...hands, ...players].map(({ make }) => make)]) {
      gameShapes.push(
        both(make),
        (game) => [list(both(make)(game))],
        (game) => both(make)(game).flatMap((code, i) => [text(game.sides[i].name), code]),
      );
    }
    for (const { make, methods } of [...hands, ...players]) {
      for (const { name } of methods.filter(takes(1))) {
        meetings.push((game) => method(both(make)(game)[0], name, both(make)(game).slice(1)));
      }
    }
  }

  const games = await telling([...meetings, ...makers(gameShapes, easy[0])], easy);
  const different = Array.from(
    Map.groupBy(games.filter(isObject), ({ type, text }) => type + text).values(),
    ([first]) => first,
  ).slice(0, MOST_KEPT.games);
  const results = await telling([
    ...different.flatMap(({ make, methods }) =>
      methods.filter(takes(0)).map(({ name }) => (game: Spelling) => method(make(game), name, []))
    ),
    ...makers(
      different.slice(0, MOST_KEPT.sides).map(({ make }) => (game: Spelling) => [make(game)]),
      easy[0],
    ),
  ], easy);
  const steps = ({ make }: Made<Spelling>): number => make(easy[0]).split("\t").length;
  return [...games, ...results].map((made) => ({ made, steps: steps(made) })).sort((a, b) =>
    a.steps - b.steps
  )
    .map(({ made }) => made);
}

/** An object of each class that can be made from nothing, or from one or two such objects. */
async function blankObjects(
  probe: Probe,
  functions: Callable[],
): Promise<(Value & { code: Code })[]> {
  const blanks = new Map<string, Value & { code: Code }>();
  async function add(codes: Code[]): Promise<void> {
    (await probe.try(codes.slice(0, MOST_TRIED / 10))).forEach((value, i) => {
      if (value?.methods.length && !blanks.has(value.type)) {
        blanks.set(value.type, { ...value, code: codes[i] });
      }
    });
  }
  await add(functions.filter(takes(0)).map(({ name }) => call(name, [])));
  const parts = Array.from(blanks.values(), ({ code }) => code);
  const lists = [
    ...[text(""), ...parts].map((one) => [one]),
    ...parts.flatMap((one) => parts.map((other) => [one, other])),
  ];
  await add(
    lists.flatMap((args) =>
      functions.filter(takes(args.length)).map(({ name }) => call(name, args))
    ),
  );
  return [...blanks.values()];
}
