// The groups of tests that any poker has. To lean on little else, most use plain hands: of middle
// ranks, near no other category, and written in order.

import { ACE, type Card, pick, type Random, type Rank, suitOf } from "@naipe/cards";
import { type Fact, stacked } from "@naipe/language/facts";
import type { Category, Rules } from "@naipe/poker-rules";
import { best, howMany, sample, times } from "@naipe/tutor/exercise/lists";
import { rivalsAt, wheelAndWraps } from "./aimed_pairs.ts";
import { changedPairs } from "./changed_pairs.ts";
import { canMeet, falling, handReader, type Pair, rising } from "./hand.ts";
import { byCategory, dealShapes, ladder, type Shape, shapeOf } from "./ladder.ts";
import { nearMisses } from "./near_misses.ts";
import { PARTS, tieRule } from "./parts.ts";
import { slipFacts } from "./phrases/mod.ts";
import { aceRules, changedRules } from "./statement.ts";

/** As `TestGroup`, with pairs of hands for cases. */
export interface PairGroup {
  id: string;
  rule: Fact;
  weight?: number;
  sets: Pair[][];
}

type Shapes = Shape[];

const PLAIN_RANKS = 7;
/** Recognising the categories is most of the work, while one loop may break the ties in them all. */
const CATEGORY_WEIGHT = 3;
/** An order of five sorted cards that leaves no two neighbours together. */
const SCATTERED = [2, 0, 4, 1, 3];

/** `ofEquals` is the problem's own rule on equal hands. */
export function rankingGroups(
  rules: Rules,
  original: Rules,
  random: Random,
  ofEquals: Omit<PairGroup, "sets">,
): PairGroup[] {
  const low = rules.lowestRank + 1, high = low + PLAIN_RANKS - 1;
  const isPlainRank = (rank: Rank): boolean => rank >= low && rank <= high;
  const plain = byCategory(
    ladder(rules, low, high).filter((shape) => isClear(shape) && !hasSuitedGroup(shape)),
  );
  const of = (name: Category): Shapes =>
    plain.find(([{ ranking }]) => ranking.category === name) ?? plain[0];
  const [highCards] = plain, bestHighCard = highCards.at(-1)!;
  const spelled = (ranks: Rank[], suited = false): Shape => shapeOf(ranks, suited, rules);

  function dealt(pairs: Shapes[]): Pair[] {
    return pairs.flatMap((shapes) => {
      for (let tries = 0; tries < 5; tries++) {
        const pair = dealShapes(shapes, rules, random);
        if (pair?.every((cards, i) => shapes[i].suited || mostOfASuit(cards) < 4)) return [pair];
      }
      return [];
    });
  }
  const inOrder = (pairs: Pair[]): Pair[][] =>
    [falling, rising].map((write) => pairs.map((pair) => pair.map(write)));
  const group = (id: string, rule: Fact, pairs: Shapes[]): PairGroup => ({
    id: id.replaceAll(" ", "-"),
    rule,
    sets: inOrder(dealt(pairs)),
  });
  const ofPlain = (rule: Fact): Fact => slipFacts.withRanks(rule, low, high);

  /** The first two of these that can be dealt together. */
  function meeting(firsts: Shapes, seconds: Shapes): Shapes[] {
    const pairs = firsts.slice(0, 8).flatMap((a) => seconds.slice(0, 8).map((b) => [a, b]));
    return pairs.values().filter((pair) => dealt([pair]).length > 0).take(1).toArray();
  }
  const shuffled = (shapes: Shapes): Shapes => sample(shapes, 8, random);

  /** The best of a lower rank against the worst of a higher one, so that later cards mislead. */
  const decidedAt = (shapes: Shapes, position: number): Shapes[] =>
    sample(rivalsAt(shapes, position), 2, random).flatMap((byRank) =>
      byRank.slice(1).flatMap((higher, i) => meeting(byRank[i].toReversed(), higher))
    );
  function ties(shapes: Shapes): Shapes[] {
    const parts = PARTS[shapes[0].ranking.category].length;
    const positions = [0, 1, 2, 3, 4].map((position) => decidedAt(shapes, position));
    const pairs = positions.flatMap((some) => sample(some, parts > 3 ? 2 : 4, random));
    return times(Math.max(6, pairs.length), (i) => pairs[i % pairs.length]);
  }

  /** Hands that are the same but for one rank, held so many times, and the next. */
  const contests = (copies: number): Shapes[] =>
    times(ACE - rules.lowestRank, (i) => {
      const ranks = [rules.lowestRank + i, rules.lowestRank + i + 1];
      const others = times(PLAIN_RANKS, (j) => low + j).filter((rank) => !ranks.includes(rank));
      const tries = times(30, () => sample(others, 5 - copies, random))
        .map((rest) => ranks.map((rank) => spelled([...times(copies, () => rank), ...rest])));
      return best(tries, (two) => howMany(two, (each) => isClear(each) && !isRow(each)))!;
    });

  const read = handReader(rules);
  /** Each loses to a plain hand of its own category, unless it is taken for what it nearly is. */
  const almost = (name: Category): Pair[] =>
    sample(nearMisses(of(name)[0], rules, random), Infinity, random).flatMap(([cards]) => {
      const { category, highFirst } = read(cards), rival = of(category).at(-1)!;
      if (category === name || !highFirst.every(isPlainRank) || highFirst[0] === high) return [];
      const others = dealt(times(6, () => [rival])).find(([other]) => canMeet(cards, other, rules));
      return others ? [[cards, others[0]]] : [];
    }).slice(0, 6);

  const [wheel, ...wraps] = wheelAndWraps(rules.lowestRank).map((ranks) => spelled(ranks));
  const rowTo = (top: Rank): Shape => spelled(times(5, (i) => top - i));
  const aceHigh = spelled([ACE, ACE - 1, ACE - 2, ACE - 3, ACE - 5]), [lowPair] = of("pair");
  const suitedGroups = ladder(rules, low, high).filter(hasSuitedGroup);

  return [
    {
      id: "ranks",
      rule: slipFacts.rankOrder(rules.lowestRank),
      sets: [1, 2].flatMap((copies) => inOrder(dealt(contests(copies)))),
    },
    ...plain.slice(1).map((shapes, below) => {
      const { category } = shapes[0].ranking;
      // A careless test finds repeated cards only in some places of the sorted hand.
      const layouts = [
        ...Map.groupBy(shapes, ({ ranks }) => `${ranks.map((rank, i) => rank === ranks[i + 1])}`)
          .values(),
      ];
      const own = group(category, ofPlain(slipFacts.recognises(slipFacts.category(category))), [
        ...meeting(shapes, highCards.toReversed()),
        ...meeting(shapes, plain[below].toReversed()),
        ...times(6, (i) => meeting(shuffled(layouts[i % layouts.length]), shuffled(plain[below])))
          .flat(),
      ]);
      return { ...own, weight: CATEGORY_WEIGHT };
    }),
    ...plain.map((shapes) => {
      const { category } = shapes[0].ranking;
      // Two straights are ordered as two high cards are, so that alone would prove nothing.
      const isSeen = shapes === highCards ? [] : meeting(shapes, highCards.toReversed());
      return group(`${category} ties`, ofPlain(tieRule(category)), [...ties(shapes), ...isSeen]);
    }),
    group(ofEquals.id, ofEquals.rule, [
      ...times(6, (i) => pick(plain[i % 3], random)).map((shape) => [shape, shape]),
      ...times(3, () => [highCards[0], bestHighCard]),
    ]),
    ...aceRules(rules).map((rule) =>
      group("ace", rule, [
        ...[wheel, ...wraps].map((shape) => [shape, aceHigh]),
        // A program that takes those for straights may take that one for a straight too.
        ...wraps.map((shape) => [shape, lowPair]),
        [wheel, rowTo(rules.lowestRank + 4)],
        [rowTo(rules.lowestRank + 4), lowPair],
        [rowTo(ACE), lowPair],
        [rowTo(ACE), rowTo(ACE - 1)],
      ])
    ),
    {
      id: "near-misses",
      rule: slipFacts.allFiveRule(),
      sets: inOrder(
        (["straight", "flush", "straight flush"] as const).filter((name) =>
          rules.categories.includes(name)
        ).flatMap(almost),
      ),
    },
    {
      id: "card-order",
      rule: slipFacts.writingRule(),
      sets: [
        dealt([
          ...times(6, (i) => [pick(of(i % 2 ? "pair" : "straight"), random), bestHighCard]),
          ...[0, 1].flatMap((position) => decidedAt(highCards, position).slice(0, 2)),
          ...[2, 3].flatMap((position) => decidedAt(of("pair"), position).slice(0, 2)),
        ]),
        [
          // These lean on no tie-break, since hands of the same ranks are equal however they are compared.
          ...dealt(times(3, () => [pick(of("pair"), random), bestHighCard])),
          ...[falling, rising].flatMap((write) =>
            dealt(
              [highCards, of("pair"), of("straight")].map((some) => pick(some, random)).map((
                shape,
              ) => [shape, shape]),
            )
              .map(([one, other]) => [write(one), SCATTERED.map((place) => falling(other)[place])])
          ),
        ],
      ],
    },
    ...suitedGroups.length === 0
      ? []
      : [group("suited-groups", ofPlain(slipFacts.suitedGroupsRule()), [
        ...times(3, () => [pick(suitedGroups, random), of("straight").at(-1)!]),
        ...[0, 1].flatMap((position) => decidedAt(suitedGroups, position).slice(0, 3)),
        ...(["full house", "four of a kind"] as const).map((name) => [
          { ...of(name)[0], suited: true },
          of("flush").at(-1)!,
        ]),
      ])],
    {
      id: "house-rules",
      rule: stacked(changedRules(rules, original), "; "),
      weight: CATEGORY_WEIGHT,
      sets: inOrder(changedPairs(rules, original, 8, random)),
    },
  ].filter(({ sets }) => sets[0].length > 0);
}

const isRow = ({ ranking }: Shape): boolean => ranking.category.startsWith("straight");

const hasSuitedGroup = ({ suited, ranks }: Shape): boolean => suited && new Set(ranks).size < 5;

/** It is a straight, or no careless test would take it for one. */
function isClear(shape: Shape): boolean {
  const ranks = [...new Set(shape.ranks)].sort((a, b) => b - a);
  const hasFourInRow = ranks.some((rank, i) => rank - ranks[i + 3] === 3);
  return isRow(shape) || ranks[0] - ranks.at(-1)! !== 4 && !hasFourInRow;
}

function mostOfASuit(cards: Card[]): number {
  return Math.max(...cards.map((a) => howMany(cards, (b) => suitOf(a) === suitOf(b))));
}
