import type { Random } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import { POKER_RACE, type Rules } from "@naipe/poker-rules";
import { WEAKER_FIRST } from "@naipe/solvers/poker-race/explain";
import type { NameOrder } from "@naipe/solvers/poker-race/name_order";
import type { Runner } from "@naipe/solvers/poker-race/read";
import type { Catalogue, Model, Slip } from "@naipe/tutor/exercise/catalogue";
import { times } from "@naipe/tutor/exercise/lists";
import { nearbyPair, pairDealer } from "../_poker/cases.ts";
import { type Hand, handReader, type Pair } from "../_poker/hand.ts";
import { pairTraits, rankingSlips, withScope, writingSymmetry } from "../_poker/slips/mod.ts";
import { compareRanked, isOpen, ranker, type RankingChange } from "../_poker/slips/ranker.ts";
import { anyName, UNUSUAL_NAMES } from "./made_up_names.ts";
import { raceFacts } from "./phrases/mod.ts";

interface Change extends RankingChange {
  strongestFirst?: boolean;
  /** The order of equal hands, whose runners are listed so. It gives nothing to leave it to chance. */
  byName?(first: string, second: string): number | undefined;
}

function orderSlips({ compare, rule }: NameOrder): Slip<Change>[] {
  const ofNames = (does: Fact, byName: Change["byName"], id?: string): Slip<Change> => ({
    kind: "names",
    id,
    does,
    rule,
    blames: ["names"],
    change: { byName },
  });
  const ofAll = (does: Fact, change: Change, id?: string): Slip<Change> => ({
    kind: "category",
    id,
    does,
    rule: WEAKER_FIRST,
    blames: change.byName ? ["form", "names"] : ["form"],
    change,
  });
  const backwards: Change["byName"] = (a, b) => compare(b, a);
  return [
    ofAll(raceFacts.strongestFirst(), { strongestFirst: true }, "strongest-first"),
    ofAll(raceFacts.allBackwards(), { strongestFirst: true, byName: backwards }),
    ofAll(raceFacts.doesNotSort(), { blindly: () => [], byName: () => -1 }),
    ofAll(raceFacts.sortsByName(), { blindly: () => [] }),
    ofNames(raceFacts.namesBackwards(), backwards, "ties-backwards"),
    ofNames(raceFacts.namesAsListed(), () => -1, "ties-in-input-order"),
    ofNames(raceFacts.namesAsListedBackwards(), () => 1),
    ofNames(raceFacts.namesByLength(), (a, b) => a.length - b.length || compare(a, b)),
    ...[
      ...times(
        20,
        (i) =>
          ofNames(
            raceFacts.namesCut(i + 1),
            (a, b) => compare(a.slice(0, i + 1), b.slice(0, i + 1)) || undefined,
          ),
      ),
      ofNames(raceFacts.namesInNoOrder(), () => undefined),
    ].map((slip) => ({ ...slip, byChance: true })),
  ];
}

export function catalogue(rules: Rules, nameOrder: NameOrder): Catalogue<Runner, Change> {
  const read = handReader(rules), anyPair = pairDealer(rules);

  function model(slips: Slip<Change>[]): Model<Runner> {
    const changes = slips.map(({ change }) => change), rank = ranker(rules, read, changes);
    const sign = changes.some(({ strongestFirst }) => strongestFirst) ? -1 : 1;
    const byName = changes.findLast((change) => change.byName)?.byName ?? nameOrder.compare;
    return {
      meaning([a, b]) {
        const first = rank(a.cards), second = rank(b.cards);
        const order = sign * compareRanked(first, second) || byName(a.name, b.name);
        if (order === undefined || isOpen(first, second)) return undefined;
        return order < 0 ? `${a.name}\n${b.name}` : `${b.name}\n${a.name}`;
      },
      lines: (runners) =>
        runners.map(({ name, cards }, place) => ({ name, place, hand: rank(cards) })).sort((a, b) =>
          sign * compareRanked(a.hand, b.hand) ||
          (a.place < b.place ? byName(a.name, b.name) ?? 0 : -(byName(b.name, a.name) ?? 0))
        ).map(({ name }) => name),
    };
  }

  /** Some races have names of an unusual kind, which start alike. */
  function race(hands: Pair, random: Random): Runner[] {
    const kind = random(3) === 0 ? random(UNUSUAL_NAMES.length) : 0;
    const [first, second] = times(2, () => UNUSUAL_NAMES[kind](anyName(random)));
    if (first === second) return race(hands, random);
    return [{ name: first, cards: hands[0] }, { name: second, cards: hands[1] }];
  }
  const handsOf = (runners: Runner[]): Pair => runners.map(({ cards }) => cards);
  const readHands = (runners: Runner[]): Hand[] => handsOf(runners).map(read);

  return {
    slips: [...orderSlips(nameOrder), ...rankingSlips(rules, POKER_RACE, read)].map((slip) =>
      withScope<Runner, Change>(slip, readHands)
    ),
    model,
    anyCase: (random) => race(anyPair(random), random),
    nearby: (runners, random) => race(nearbyPair(handsOf(runners), rules, random), random),
    traits: [
      ...pairTraits(rules, readHands),
      {
        when: raceFacts.longName(12),
        holds: (runners) => runners.some(({ name }) => name.length > 12),
      },
    ],
    symmetries: [
      {
        kind: "side",
        does: raceFacts.dependsOnListing(),
        rule: raceFacts.ownCardsRule(),
        variants: (runners) => [runners.toReversed()],
        share: 0.15,
      },
      writingSymmetry<Runner>((runners, change) =>
        runners.map(({ name, cards }) => ({ name, cards: change(cards) }))
      ),
    ],
  };
}
