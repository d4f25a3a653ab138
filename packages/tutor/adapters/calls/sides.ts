// The ways in which a program may want one side of a duel: as a hand, or as a player who has one.

import {
  cardsOf,
  type Patterns,
  type SideSpelling,
  type Spelling,
} from "../../exercise/spelling.ts";
import { cardMakes } from "./cards.ts";
import { type Made, type Make, type Makers, MOST_KEPT, type Shape } from "./makers.ts";
import { list, record, text } from "./probe.ts";

type SideMake = Make<SideSpelling>;
type SideShape = Shape<SideSpelling>;

/** `plain` are texts, lists and records, and `own` are objects of the program's. */
export async function sideMakes(
  makers: Makers,
  duels: Spelling[],
  patterns: Patterns,
): Promise<{ plain: SideMake[]; own: Made<SideSpelling>[] }> {
  const [{ sides }] = duels;
  const { likely, others } = await cardMakes(makers, sides[0].cards, duels.flatMap(cardsOf));
  const fiveCards = [...likely, ...others].map((make): SideShape => ({ cards }) => cards.map(make));
  const bare: SideMake[] = [
    ({ hand }) => text(hand),
    ...fiveCards.map((shape): SideMake => (side) => list(shape(side))),
    ({ name, hand }) => text(`${name}: ${hand}`),
    ({ hand }) => text(hand.replaceAll(" ", ",")),
    ...patterns.hands.map((write): SideMake => (side) => text(write(side))),
  ];
  // Only a text, and lists of the likely cards, are tried beside a name.
  const named = bare.slice(0, 1 + likely.length).flatMap((make): SideMake[] => [
    (side) => list([text(side.name), make(side)]),
    (side) => record({ "name,player": text(side.name), "hand,cards": make(side) }),
  ]);

  const names = await makers.objects([({ name }) => [text(name)]], sides, MOST_KEPT.names);
  const ofHands: SideShape[] = [
    ...bare.flatMap(withOrWithoutName),
    ...fiveCards,
    ...named.map((make): SideShape => (side) => [make(side)]),
    ...names.flatMap((name) =>
      bare.map((make): SideShape => (side) => [name.make(side), make(side)])
    ),
  ];
  const hands = await makers.objects(ofHands, sides, MOST_KEPT.hands, names);
  const ofPlayers = hands.flatMap(({ make }) => withOrWithoutName(make));
  const players = await makers.objects(ofPlayers, sides, MOST_KEPT.players, names);
  const prepared = await makers.prepared([...hands, ...players], sides, MOST_KEPT.prepared);
  return { plain: [...bare, ...named], own: [...hands, ...players, ...prepared] };
}

function withOrWithoutName(make: SideMake): SideShape[] {
  return [
    (side) => [make(side)],
    (side) => [text(side.name), make(side)],
    (side) => [make(side), text(side.name)],
  ];
}
