// Slips in recognising categories, and in their order.

import { ACE, type Card, card, type Rank } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import type { Category, Rules } from "@naipe/poker-rules";
import type { Claim } from "@naipe/tutor/exercise/catalogue";
import { times } from "@naipe/tutor/exercise/lists";
import { wheelAndWraps } from "../aimed_pairs.ts";
import { type Hand, isRepeated } from "../hand.ts";
import { markOf } from "../parts.ts";
import { slipFacts } from "../phrases/mod.ts";
import {
  type Condition,
  HAS_GROUP,
  HOLDS_RANK,
  IS_SUITED,
  isWheel,
  NEARLY_IN_ROW,
  NEARLY_SUITED,
  OF_FULL_HOUSES,
  OF_GROUPS,
  OF_ROWS,
  OF_SUITS,
  wraps,
} from "./conditions.ts";
import type { Key, RankingChange, RankingSlip } from "./ranker.ts";

const named = (category: Category): Fact => slipFacts.category(category);

/** Each category that is never recognised is a slip, and several are one finding. */
function missesAll(slips: RankingSlip[]): Claim {
  const missed = [...new Set(slips.map(({ category }) => category as Category))];
  return {
    kind: "category",
    category: missed[0],
    does: slipFacts.missesAll(missed.map(named)),
    rule: slipFacts.definition(missed[0]),
  };
}

/** The mark for not taking a hand for more than it is. */
const overratedMark = (takenFor: Category): string =>
  /straight|flush/.test(takenFor) ? "near-misses" : markOf(takenFor);

/** `except` says that the condition is when the program gets it right. */
function claim(
  category: Category,
  takenFor: Category,
  isMissed: boolean,
  condition?: Condition,
  except = false,
): Omit<RankingSlip, "change"> {
  const when = condition && slipFacts[except ? "exceptWhen" : "when"](condition.words);
  const own: Omit<RankingSlip, "change"> = {
    kind: condition?.byWriting ? "card-order" : "category",
    category,
    takenFor,
    does: slipFacts[isMissed ? "misses" : "promotes"](named(category), named(takenFor), when),
    rule: condition?.byWriting
      ? slipFacts.writingRule()
      : slipFacts.definition(isMissed ? category : takenFor),
    blames: [
      condition?.byWriting ? "card-order" : isMissed ? markOf(category) : overratedMark(takenFor),
    ],
    together: isMissed && !condition ? missesAll : undefined,
  };
  const safer: Claim = {
    kind: own.kind,
    category,
    does: isMissed
      ? slipFacts.misses(named(category), undefined, when)
      : slipFacts.overrates(named(category), when),
    rule: isMissed ? own.rule : slipFacts.definition(category),
  };
  return { ...own, safer };
}

/** A wrong test for a row of ranks, or for one suit, changes straight flushes too. */
function testSlips(rules: Rules): RankingSlip[] {
  const slip = (test: "inRow" | "suited", passes: boolean, condition?: Condition): RankingSlip => {
    const category = test === "inRow" ? "straight" : "flush";
    const change = { [test]: (hand: Hand) => condition?.holds(hand) ?? true ? passes : undefined };
    if (!passes) return { ...claim(category, "high card", true, condition), change };
    const does = slipFacts.invents(named(category), slipFacts.when(condition!.words));
    return { ...claim("high card", category, false, condition), does, safer: undefined, change };
  };
  const { lowestRank, categories } = rules, [wheel] = wheelAndWraps(lowestRank);
  const aceLow: Key = ({ ranks }) => `${ranks}` === `${wheel}` ? [...ranks.slice(1), 1] : ranks;
  const ofRows: RankingSlip[] = [
    {
      ...slip("inRow", !rules.wheel, isWheel(lowestRank)),
      id: rules.wheel ? "no-wheel" : "wheel",
      rule: slipFacts.wheelRule(rules.wheel, lowestRank),
      blames: ["ace"],
    },
    {
      ...slip("inRow", true, wraps(lowestRank)),
      id: "straights-wrap",
      rule: slipFacts.wrapRule(lowestRank),
      blames: ["ace"],
    },
    ...[undefined, ...OF_ROWS].map((condition) => slip("inRow", false, condition)),
    // Its ace may have been made low before the test for a row failed.
    ...rules.wheel
      ? [{
        ...slip("inRow", false),
        change: { inRow: () => false, keys: { "high card": aceLow, "flush": aceLow } },
      }]
      : [],
    ...NEARLY_IN_ROW.map((condition) => slip("inRow", true, condition)),
  ];
  const ofSuits: RankingSlip[] = [
    ...[undefined, ...OF_SUITS].map((condition) => slip("suited", false, condition)),
    ...HOLDS_RANK.map((condition) => ({
      ...slip("suited", false, condition),
      does: slipFacts.misses(named("flush"), undefined, slipFacts.when(condition.words)),
    })),
    ...NEARLY_SUITED.map((condition) => slip("suited", true, condition)),
    ...rules.decks === 1 ? [] : [
      {
        ...slip("suited", false, HAS_GROUP),
        id: "group-hides-flush",
        takenFor: undefined,
        does: slipFacts.misses(named("flush"), undefined, slipFacts.when(HAS_GROUP.words)),
        rule: slipFacts.suitedGroupsRule(),
        blames: ["suited-groups"],
      },
      {
        id: "flush-hides-group",
        kind: "category" as const,
        takenFor: "flush",
        does: slipFacts.flushHidesGroups(),
        rule: slipFacts.suitedGroupsRule(),
        blames: ["suited-groups"],
        change: {
          misreads: ({ suited, groups }: Hand) =>
            suited && groups.length > 0 ? "flush" as const : undefined,
        },
      },
      ...rules.categories.filter((each) => /full|four|five/.test(each)).map((category) => ({
        ...claim(category, "flush", true, IS_SUITED),
        rule: slipFacts.suitedGroupsRule(),
        blames: ["suited-groups"],
        change: {
          misreads: ({ suited }: Hand, seen: Category) =>
            suited && seen === category ? "flush" as const : undefined,
        },
      })),
    ],
  ];
  return [
    ...categories.includes("straight") ? ofRows : [],
    ...categories.includes("flush") ? ofSuits : [],
  ];
}

/** A loop that stops short misses repeated cards in every category. */
function countingSlips(
  { lowestRank, categories }: Rules,
  read: (cards: Card[]) => Hand,
): RankingSlip[] {
  function missing(isMissed: (rank: Rank, hand: Hand) => boolean): RankingChange["misreads"] {
    return (hand, category) => {
      if (category !== hand.byGroups || !hand.groups.some((rank) => isMissed(rank, hand))) return;
      const unused = times(13, (i) => ACE - i).filter((rank) => !hand.ranks.includes(rank));
      return read(
        hand.ranks.map((rank, i) => card(isMissed(rank, hand) ? unused.shift()! : rank, i % 4)),
      )
        .byGroups;
    };
  }
  const slip = (does: Fact, change: RankingChange): RankingSlip => ({
    kind: "category",
    does,
    rule: slipFacts.anyRankRule(),
    blames: categories.filter((each) => /pair|kind|house/.test(each)).map(markOf),
    change,
  });
  return [
    ...[0, 4].map((end) =>
      slip(slipFacts.overlooksEnd(end === 0), {
        misreads: missing((rank, { highFirst }) => rank === highFirst[end]),
      })
    ),
    ...[ACE, lowestRank].flatMap((lost) =>
      [undefined, { [lost]: 0 }].flatMap((worth) =>
        [undefined, ({ ranks }: Hand) => ranks.includes(lost) ? false : undefined].map((inRow) =>
          slip(slipFacts.overlooksRank(lost), {
            misreads: missing((rank) => rank === lost),
            ...worth && { worth },
            inRow,
          })
        )
      )
    ),
  ];
}

function conditionsFor(
  category: Category,
  takenFor: Category,
  lowestRank: Rank,
): [Condition, boolean?][] {
  if (takenFor === "straight flush" && category === "straight") {
    return NEARLY_SUITED.map((condition) => [condition]);
  }
  if (takenFor === "straight flush" && category === "flush") {
    return [isWheel(lowestRank), ...NEARLY_IN_ROW].map((condition) => [condition]);
  }
  if (category === "full house") return OF_FULL_HOUSES.map((condition) => [condition]);
  if (category === "straight flush") {
    return [[isWheel(lowestRank)], [OF_ROWS[0]], [OF_ROWS[0], true]];
  }
  if (!/pair|three|four/.test(category)) return [];
  // The fewer the side cards, the fewer the places where the repeated cards can be.
  if (category === "four of a kind") return OF_GROUPS.slice(0, 2).map((condition) => [condition]);
  return OF_GROUPS.slice(0, category === "pair" ? undefined : 3)
    .flatMap((condition) => [[condition], [condition, true]]);
}

/** Tests for repeated cards are mistaken for each other, and so are those for rows and suits. */
function mayBeTakenFor(category: Category, other: Category): boolean {
  return other === "high card" || /straight|flush/.test(category) === /straight|flush/.test(other);
}

const highFirst = (ranks: Rank[]): Rank[] => ranks.toSorted((a, b) => b - a);

/** How a program that takes one category for the next below may compare two such hands. */
function mergedKeys(category: Category, takenFor: Category): Key[] {
  // It may not put the repeated cards first.
  if (/^pair|house/.test(category)) return [({ ranks }) => highFirst(ranks)];
  if (category !== "two pairs" || takenFor !== "pair") return [];
  // It takes the higher or the lower pair, and after it the other cards, the lone ones or all five.
  const kept: ((rank: Rank, pair: Rank, all: Rank[]) => boolean)[] = [
    (rank, pair) => rank !== pair,
    (rank, _, all) => !isRepeated(rank, all),
    () => true,
  ];
  return [Math.max, Math.min].flatMap((choose) =>
    kept.map((isKept): Key => ({ ranks }) => {
      const pair = choose(...ranks.filter((rank) => isRepeated(rank, ranks)));
      return [pair, ...highFirst(ranks.filter((rank) => isKept(rank, pair, ranks)))];
    })
  );
}

const IDS: Record<string, string> = {
  "straight flush as flush": "no-straight-flush",
  "five of a kind as four of a kind": "no-five-of-a-kind",
  "straight over flush": "straight-over-flush",
  "flush over full house": "flush-over-full-house",
  "straight flush over five of a kind": "straight-flush-over-five",
};

export function categorySlips(rules: Rules, read: (cards: Card[]) => Hand): RankingSlip[] {
  const { categories } = rules;
  const pairs = categories.flatMap((category, level) =>
    categories.flatMap((other, otherLevel) =>
      other === category ? [] : [{ category, other, level, otherLevel }]
    )
  );
  const misreadings = pairs.flatMap(({ category, other, level, otherLevel }) =>
    [[] as const, ...conditionsFor(category, other, rules.lowestRank)].flatMap(
      ([condition, except = false]): RankingSlip[] => {
        // Of two neighbours, no experiment tells which is taken for the other.
        const areMerged = !condition && Math.abs(level - otherLevel) === 1;
        if (areMerged ? level < otherLevel : !mayBeTakenFor(category, other)) return [];
        const isPartOfIt = /high card|^pair/.test(other) || category === "five of a kind";
        const slip: RankingSlip = {
          ...claim(category, other, otherLevel < level, condition, except),
          ...areMerged && !isPartOfIt && {
            does: slipFacts.merges(named(other), named(category)),
            rule: slipFacts.beats(named(category), named(other)),
            together: undefined,
          },
          id: condition ? undefined : IDS[`${category} as ${other}`],
          change: {
            misreads: (hand, seen) =>
              seen === category && (condition?.holds(hand) ?? true) !== except ? other : undefined,
            merged: areMerged ? category : undefined,
          },
        };
        const keys = areMerged ? mergedKeys(category, other) : [];
        return [
          slip,
          ...keys.map((key) => ({ ...slip, change: { ...slip.change, keys: { [other]: key } } })),
        ];
      },
    )
  );
  const swaps = pairs.filter(({ level, otherLevel }) => 0 < level && level < otherLevel).flatMap(
    ({ category, other, level, otherLevel }): RankingSlip[] => {
      const slip: RankingSlip = {
        kind: "category",
        id: IDS[`${category} over ${other}`],
        category,
        takenFor: other,
        does: slipFacts.putsAbove(named(category), named(other)),
        rule: slipFacts.beats(named(other), named(category)),
        blames: [markOf(other), "house-rules"],
        change: {
          reorders: (order) =>
            order.map((each) => each === category ? other : each === other ? category : each),
        },
      };
      if (otherLevel > level + 1) {
        const moved = (one: Category, past: Category): RankingSlip => ({
          ...slip,
          change: {
            reorders: (order) =>
              order.filter((each) => each !== one).toSpliced(order.indexOf(past), 0, one),
          },
        });
        return [slip, moved(category, other), moved(other, category)];
      }
      if (category !== "flush" || other !== "full house" || rules.decks === 1) return [slip];
      // Such a program may also find the flush first in a full house of one suit.
      const misreads: RankingChange["misreads"] = ({ suited }, seen) =>
        suited && seen === other ? category : undefined;
      return [{ ...slip, id: undefined }, { ...slip, change: { ...slip.change, misreads } }];
    },
  );
  const blind = (does: Fact, blindly: Key): RankingSlip => ({
    kind: "category",
    does,
    rule: slipFacts.categoryOrder(categories.map(named)),
    blames: categories.map(markOf),
    about: "all",
    change: { blindly },
  });
  return [
    blind(slipFacts.cardByCard(), ({ ranks }) => ranks),
    blind(slipFacts.cardByCard(), ({ ranks }) => ranks.toReversed()),
    blind(slipFacts.cardByCard(), ({ written }) => written),
    blind(slipFacts.onlyTopCard(), ({ ranks }) => ranks.slice(0, 1)),
    blind(slipFacts.addsUpRanks(), ({ ranks }) => [ranks.reduce((a, b) => a + b)]),
    ...testSlips(rules),
    ...swaps,
    ...misreadings,
    ...countingSlips(rules, read),
  ];
}
