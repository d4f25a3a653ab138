// Slips in reading ranks. One of them upsets every category.

import { ACE, type Rank } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import type { Rules } from "@naipe/poker-rules";
import { times } from "@naipe/tutor/exercise/lists";
import { isRepeated } from "../hand.ts";
import { slipFacts } from "../phrases/mod.ts";
import type { Key, RankingChange, RankingSlip } from "./ranker.ts";

const HIGH_RANKS = [10, 11, 12, 13, ACE];

function orders(ranks: Rank[]): Rank[][] {
  if (ranks.length === 0) return [[]];
  return ranks.flatMap((first, i) => orders(ranks.toSpliced(i, 1)).map((rest) => [first, ...rest]));
}

/** Ranks with these worths make a straight only if the worths are in a row. */
function misvalued(worth: Record<Rank, number>): RankingChange {
  return {
    worth,
    inRow({ highFirst, groups }) {
      if (!highFirst.some((rank) => rank in worth)) return undefined;
      const worths = highFirst.map((rank) => worth[rank] ?? rank);
      return groups.length === 0 && Math.max(...worths) - Math.min(...worths) === 4;
    },
  };
}

export function rankSlips({ lowestRank, categories }: Rules): RankingSlip[] {
  const slips = (does: Fact, ...changes: RankingChange[]): RankingSlip[] =>
    changes.map((change) => ({
      kind: "tie-break",
      does,
      rule: slipFacts.rankOrder(lowestRank),
      blames: ["ranks"],
      change,
    }));
  const all = times(ACE - lowestRank + 1, (i) => lowestRank + i);
  const pairs = all.flatMap((high) =>
    all.filter((low) => low < high && (low === high - 1 || low >= 9)).map((low) => [low, high])
  );
  const asOrdered = (order: Rank[]): Record<Rank, Rank> =>
    Object.fromEntries(order.map((rank, i) => [rank, HIGH_RANKS[i]]));
  const byLetter = [ACE, 11, 13, 12, 10];
  const spreadByLetter = Object.fromEntries(byLetter.map((rank, i) => [rank, 20 + 2 * i]));
  const asText = Object.fromEntries(HIGH_RANKS.map((rank) => [rank, rank - 20]));
  const withSideCards = ["pair", "two pairs", "three of a kind", "four of a kind"];
  const thenAllAsText: Key = ({ ranks }) => [
    ...ranks.filter((rank) => isRepeated(rank, ranks)),
    ...ranks.toSorted((a, b) => (asText[b] ?? b) - (asText[a] ?? a)),
  ];
  // A program that takes a card's second character for its suit gets the 0 of a 10.
  const suitOfTen: RankingChange = {
    suited: ({ ranks }) => ranks.includes(10) ? false : undefined,
  };

  return [
    ...pairs.flatMap(([low, high]) => {
      const swap = { [low]: high, [high]: low };
      return [
        ...slips(slipFacts.swapsRanks(low, high), { readAs: swap }, { worth: swap }),
        ...slips(slipFacts.confusesRanks([low, high]), { readAs: { [low]: high } }, {
          readAs: { [high]: low },
        }),
      ];
    }),
    ...[lowestRank, ...HIGH_RANKS].flatMap((rank) =>
      [lowestRank - 1, -10, ACE + 1, ACE + 10].flatMap((value) => {
        const worth = { [rank]: value }, change = misvalued(worth);
        if (rank === (value < lowestRank ? lowestRank : ACE)) return [];
        return slips(
          slipFacts.ranksAtEnd(rank, value > ACE),
          change,
          { worth },
          ...rank === 10 ? [{ ...change, ...suitOfTen }] : [],
        );
      })
    ),
    ...HIGH_RANKS.flatMap((rank) =>
      slips(slipFacts.confusesRanks([lowestRank, rank]), { readAs: { [rank]: lowestRank } })
    ),
    ...slips(slipFacts.confusesRanks([10, 11, 12, 13]), { readAs: { 11: 10, 12: 10, 13: 10 } }),
    ...slips(
      slipFacts.ranksByLetter(),
      misvalued(spreadByLetter),
      { worth: spreadByLetter },
      misvalued({ ...spreadByLetter, 10: 1 }),
      { worth: { ...spreadByLetter, 10: 1 } },
    ),
    ...slips(
      slipFacts.sortsAsText(),
      { inRow: misvalued(asText).inRow, sortedAs: asText },
      misvalued(asText),
      {
        inRow: misvalued(asText).inRow,
        sortedAs: asText,
        keys: Object.fromEntries(withSideCards.map((category) => [category, thenAllAsText])),
      },
    ),
    // This sentence also speaks of the ranks that it leaves in their right order.
    ...orders(HIGH_RANKS).slice(1).flatMap((order) =>
      slips(slipFacts.ordersRanks(order), { readAs: asOrdered(order) })
    ).map((slip) => ({ ...slip, about: categories })),
  ];
}
