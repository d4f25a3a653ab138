// The calls that may play a case. Cards, hands, players and games are each made from those before.

import {
  cardsOf,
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
  MOST_KEPT,
  type Shape,
  taking,
} from "./makers.ts";
import { type Code, keepsObject, list, marked, method, text } from "./probe.ts";
import { sideMakes } from "./sides.ts";

type CaseMake = Make<Spelling>;
type CaseShape = Shape<Spelling>;

/** The methods that may leave their result in their object. */
const PLAYS =
  /^(play|run|start|compare|eval|calc|comput|determin|decide|find|judge|process|score)/i;

const handsIn = ({ sides }: Spelling): string => sides.map(({ hand }) => hand).join(" ");

const WHOLE_DUELS: CaseShape[] = [
  (duel) => [text(handsIn(duel))],
  (duel) => [list([text(handsIn(duel))])],
  (duel) => [list(cardsOf(duel).map((card) => text(card.text)))],
  ({ line }) => [text(line.replace(/ +/g, " "))],
  ({ line }) => [list(line.split(/ +/).map(text))],
];

/** Those whose results differ among the `easy` cases, the plainest first. */
export async function callsFor(
  makers: Makers,
  easy: Spelling[],
  patterns: Patterns,
): Promise<Made<Spelling>[]> {
  const [example] = easy;
  const lines: CaseShape[] = [
    ({ line }) => [text(line)],
    ({ line }) => [list([text(line)])],
    ...patterns.lines.map((write): CaseShape => (given) => [text(write(given))]),
  ];
  const firstCalls = example.sides.length > 0
    ? await duelCalls(makers, lines, easy, patterns)
    : makers.passing([...lines, ({ line }) => [list([...line].map(text))]], example);
  const all = await makers.telling(firstCalls, easy);

  let latest = all;
  for (const most of MOST_KEPT.games) {
    const games = inTurns(differentObjects(latest), most);
    const results = await makers.telling(nextCalls(makers, games, example), easy);
    const knownTypes = new Set(all.map(({ type }) => type));
    all.push(...results);
    // One that has been played may have yet to be asked who won.
    latest = results.filter(({ type, make }) =>
      !knownTypes.has(type) || keepsObject(make(example))
    );
  }
  const stepsIn = ({ make }: Made<Spelling>): number => make(example).split("\t").length;
  return all.filter(({ varies }) => varies).sort((a, b) => stepsIn(a) - stepsIn(b));
}

/** What a call gives may be a game that has yet to be played, or what a game is made from. */
function* nextCalls(
  makers: Makers,
  games: Made<Spelling>[],
  example: Spelling,
): Generator<CaseMake> {
  for (const { make, methods } of games) {
    for (const name of taking(0, methods)) {
      yield (given) => method(make(given), name, []);
      if (PLAYS.test(name)) yield (given) => method(make(given), name, [], true);
    }
  }
  const passedOn = games.slice(0, MOST_KEPT.gamesPassedOn);
  yield* makers.passing(passedOn.map(({ make }): CaseShape => (given) => [make(given)]), example);
}

async function duelCalls(
  makers: Makers,
  lines: CaseShape[],
  duels: Spelling[],
  patterns: Patterns,
): Promise<CaseMake[]> {
  const { plain, own } = await sideMakes(makers, duels, patterns);
  const meetings = own.flatMap(({ make, methods }) =>
    taking(1, methods).map((name): CaseMake => (duel) => {
      const [one, other] = bothSides(make, duel);
      return method(one, name, [other]);
    })
  );
  const twoSides = [...plain, ...own.map(({ make }) => make)].flatMap(waysToPassBoth);
  return [
    ...meetings,
    ...makers.passing([...lines, ...WHOLE_DUELS, ...twoSides], duels[0]),
    ...makers.helped(twoSides, duels[0]),
  ];
}

function waysToPassBoth(make: Make<SideSpelling>): CaseShape[] {
  return [
    (duel) => bothSides(make, duel),
    (duel) => [list(bothSides(make, duel))],
    (duel) => bothSides(make, duel).flatMap((side, i) => [text(duel.sides[i].name), side]),
    (duel) => [...duel.sides.map(({ name }) => text(name)), ...bothSides(make, duel)],
  ];
}

/** They are marked, since a call may give one of them back as the winner. */
function bothSides(make: Make<SideSpelling>, { sides }: Spelling): Code[] {
  return sides.map((side, i) => marked(make(side), i));
}
