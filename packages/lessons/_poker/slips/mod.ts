// What the catalogues of both pokers share.

import { ACE, type Card, pick } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import type { Category, Rules } from "@naipe/poker-rules";
import type { Slip, Symmetry, Trait } from "@naipe/tutor/exercise/catalogue";
import { times } from "@naipe/tutor/exercise/lists";
import type { Case } from "@naipe/tutor/exercise/reference";
import { falling, type Hand, mixed, rising } from "../hand.ts";
import { PARTS, partsOf, tieMarkOf, tieRule } from "../parts.ts";
import { slipFacts } from "../phrases/mod.ts";
import { categorySlips } from "./categories.ts";
import { HAS_GROUP, isWheel } from "./conditions.ts";
import { originalSlips } from "./original.ts";
import type { RankingSlip } from "./ranker.ts";
import { rankSlips } from "./ranks.ts";
import { tieBreakSlips } from "./tie_breaks.ts";

export function rankingSlips(
  rules: Rules,
  original: Rules,
  read: (cards: Card[]) => Hand,
): RankingSlip[] {
  return [
    ...categorySlips(rules, read),
    ...originalSlips(rules, original),
    ...tieBreakSlips(rules),
    ...rankSlips(rules),
  ];
}

/** A slip that knows which cases its sentence is about. `handsOf` gives the two hands of a case. */
export function withScope<Item, Change>(
  slip: RankingSlip<Change>,
  handsOf: (given: Case<Item>) => Hand[],
): Slip<Change> {
  const { about } = slip;
  if (!about) return slip;
  function isAbout(given: Case): boolean {
    const [a, b] = handsOf(given as Case<Item>);
    return about === "all" || a.category === b.category && about!.includes(a.category);
  }
  return { ...slip, isAbout };
}

/** `handsOf` gives the two hands of a case. */
export function pairTraits<Item>(
  { categories, lowestRank }: Rules,
  handsOf: (given: Case<Item>) => Hand[],
): Trait<Item>[] {
  const trait = (
    when: Fact,
    holds: (a: Hand, b: Hand) => boolean,
    category?: Category,
    other?: Category,
  ): Trait<Item> => ({
    when,
    category,
    other,
    holds(given) {
      const [a, b] = handsOf(given);
      return holds(a, b) || holds(b, a);
    },
  });
  const named = (category: Category): Fact => slipFacts.category(category);
  const areEqual = (a: Hand, b: Hand): boolean =>
    a.category === b.category && `${a.ranks}` === `${b.ranks}`;
  const deciding = (a: Hand, b: Hand): number =>
    partsOf(a).findIndex((rank, place) => rank !== partsOf(b)[place]);
  return [
    trait(slipFacts.areEqual(), areEqual),
    trait(slipFacts.sameCategory(), (a, b) => a.category === b.category),
    trait(
      slipFacts.sameGroups(),
      (a, b) => a.category === b.category && a.groups.length > 0 && a.ranks[0] === b.ranks[0],
    ),
    ...categories.flatMap((category, level) => [
      trait(
        slipFacts.bothHave(named(category)),
        (a, b) => a.category === category && b.category === category,
        category,
      ),
      {
        ...trait(
          slipFacts.differ(slipFacts.bothHave(named(category))),
          (a, b) => a.category === category && b.category === category && !areEqual(a, b),
          category,
        ),
        rule: tieRule(category),
        blames: [tieMarkOf(category)],
      },
      ...PARTS[category].map((part, place) =>
        trait(
          slipFacts.decides(slipFacts.bothHave(named(category)), slipFacts.part(part)),
          (a, b) => a.category === category && b.category === category && deciding(a, b) === place,
          category,
        )
      ).filter(() => PARTS[category].length > 1),
      trait(slipFacts.oneHas(named(category)), (a) => a.category === category, category),
      ...categories.slice(0, level).map((other) =>
        trait(
          slipFacts.meets(named(category), named(other)),
          (a, b) => a.category === category && b.category === other,
          category,
          other,
        )
      ),
    ]),
    trait(slipFacts.oneIsWheel(lowestRank), isWheel(lowestRank).holds),
    trait(slipFacts.oneIsInRow(), ({ inRow }) => inRow),
    trait(slipFacts.oneIsSuited(), ({ suited }) => suited),
    trait(slipFacts.oneHasGroup(), HAS_GROUP.holds),
    ...times(ACE - lowestRank + 1, (i) => [lowestRank + i]).concat([[11, 12, 13, ACE], [
      10,
      11,
      12,
      13,
      ACE,
    ]])
      .map((some) =>
        trait(slipFacts.oneHolds(some), ({ ranks }) => ranks.some((rank) => some.includes(rank)))
      ),
  ];
}

/** `withHands` gives the same case with its hands changed. */
export function writingSymmetry<Item>(
  withHands: (given: Case<Item>, change: (cards: Card[]) => Card[]) => Case<Item>,
): Symmetry<Item> {
  return {
    kind: "card-order",
    does: slipFacts.dependsOnWriting(),
    rule: slipFacts.writingRule(),
    blames: ["card-order"],
    variants: (given, random) => [
      withHands(given, pick([rising, falling, (cards: Card[]) => mixed(cards, random)], random)),
    ],
    share: 0.15,
  };
}
