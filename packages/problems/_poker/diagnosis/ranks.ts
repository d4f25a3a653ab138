// A rank that is misread upsets every category, so it is looked for first.

import type { Rank } from "@naipe/cards";
import { best, howMany, sample } from "@naipe/exercise/diagnosis";
import type { Pair } from "../hand.ts";
import { shapeOf } from "../ladder.ts";
import { cleanPair, evidence, type Examination, observe, type Slip } from "./examination.ts";
import { slipFacts } from "./phrases/mod.ts";

const RANKS = Array.from({ length: 13 }, (_, i) => i + 2);
const MOST_BLAMED = 4;

/** Hands that differ only in one rank: that of a pair, three or four of a kind, or a side card. */
function contests(exam: Examination, low: Rank, high: Rank): Pair[] {
  return [1, 2, 3, 4].flatMap((copies) => {
    const [a, b, c] = sample(RANKS.filter((rank) => rank !== low && rank !== high), 3, exam.random);
    const rest = copies === 1 ? [a, a, b, b] : [a, b, c].slice(0, 5 - copies);
    const [first, second] = [low, high].map((rank) =>
      shapeOf([...new Array(copies).fill(rank), ...rest], false, exam.rules)
    );
    return cleanPair(exam, first, second);
  });
}

/** Those of the pairs of ranks that the program gets wrong in most contests. */
async function upsetAmong(exam: Examination, meetings: Rank[][]): Promise<Rank[][]> {
  const pairs = meetings.map(([low, high]) => contests(exam, low, high));
  const wrong = new Set(evidence(await observe(exam, pairs.flat())).examples);
  return meetings.filter((_, i) => howMany(pairs[i], (pair) => wrong.has(pair)) >= 3);
}

export async function rankSlips(exam: Examination): Promise<Slip[]> {
  const meetings = RANKS.flatMap((high) =>
    RANKS.filter((low) => low < high).map((low) => [low, high])
  );
  // Twice, since a misread rank among the other cards can upset a meeting by chance.
  const upset = await upsetAmong(exam, await upsetAmong(exam, meetings));

  const blamed: Rank[] = [];
  for (
    let left = upset;
    left.length > 0;
    left = left.filter((ranks) => !ranks.includes(blamed.at(-1)!))
  ) {
    blamed.push(
      best(RANKS.toReversed(), (rank) => howMany(left, (ranks) => ranks.includes(rank)))!,
    );
  }
  if (blamed.length === 0 || blamed.length > MOST_BLAMED) return [];

  const fresh = Array.from({ length: 16 }, (_, i) => upset[i % upset.length]).flatMap((
    [low, high],
  ) => contests(exam, low, high));
  const seen = await observe(exam, fresh), found = evidence(seen);
  // Another slip may cancel this one in one kind of contest.
  if (found.wrong < Math.max(5, 0.7 * found.tried)) return [];
  const [low, high] = upset.at(-1)!;
  const confused = howMany(seen, ({ said }) => said === 0) > seen.length / 2;
  const involved = (confused ? [...new Set(upset.flat())] : blamed).sort((a, b) => a - b);
  return [{
    kind: "tie-break",
    does: confused
      ? slipFacts.confusesRanks(involved)
      : slipFacts.misplacesRanks(involved, low, high),
    rule: slipFacts.rankOrder(),
    ...found,
    touches: ({ ranks }) => ranks.some((rank) => involved.includes(rank)),
  }];
}
