// What a program gets wrong in its words, in the duels where it has the winner right.

import type { Rank } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import type { Category } from "@naipe/poker-rules";
import { type Examination, type Slip, truth } from "../_poker/diagnosis/examination.ts";
import { anyPairs } from "../_poker/diagnosis/mod.ts";
import { slipFacts } from "../_poker/diagnosis/phrases/mod.ts";
import { rivals } from "../_poker/diagnosis/tie_breaks.ts";
import type { Hand, Pair } from "../_poker/hand.ts";
import { duelAnswer } from "./answer.ts";
import { miscalled } from "./check.ts";
import { duelFacts } from "./phrases/mod.ts";
import { PLAYERS } from "./read.ts";

interface Said {
  pair: Pair;
  winner: Hand;
  ours: string;
  theirs: string;
}

/** A fault that `shows` in the answers that it is `about`. */
interface Fault extends Pick<Slip, "kind" | "category" | "takenFor" | "rule"> {
  about(said: Said): boolean;
  shows(said: Said): boolean;
  does(example: Said): Fact;
}

const RANK = /\b(?:\d+|[TJQKA]|ten|jack|queen|king|ace)\b/gi;
const plain = (text: string): string => text.trim().replace(/\s+/g, " ").toLowerCase();
const verdictOf = (answer: string): string =>
  /^(?:\w+\W{0,2}w\w+|\w+)\S?/.exec(answer)?.[0] ?? answer;
const reasonOf = (answer: string): string => answer.slice(verdictOf(answer).length);
const spellings = (answer: string): string[] => plain(reasonOf(answer)).match(RANK) ?? [];
const ranksIn = (answer: string): Rank[] =>
  spellings(answer).map((word) => Number(word) || 10 + "tjqka".indexOf(word[0]));
const frameOf = (answer: string): string => plain(reasonOf(answer)).replace(RANK, "#");

const isWin = ({ pair }: Said): boolean => truth(pair) !== 0;
const isWorded = (said: Said): boolean =>
  isWin(said) && ["high card", "full house"].includes(said.winner.category);
const hasReason = ({ theirs }: Said): boolean => reasonOf(theirs).trim() !== "";
const isFramed = (said: Said): boolean =>
  isWorded(said) && frameOf(said.ours) === frameOf(said.theirs);
const sameRanks = ({ ours, theirs }: Said): boolean =>
  ranksIn(ours).join() === ranksIn(theirs).join();
const example = ({ ours, theirs }: Said): Fact => duelFacts.insteadOf(theirs, ours);

const VERDICT: Fault = {
  kind: "format",
  about: () => true,
  shows: (said) =>
    plain(verdictOf(said.ours)) !== plain(verdictOf(said.theirs)) ||
    !isWin(said) && hasReason(said),
  does: ({ ours, theirs }) => duelFacts.wordsResult(duelFacts.insteadOf(theirs, ours)),
  rule: duelFacts.resultRule(),
};

const UNASKED_REASON: Fault = {
  kind: "format",
  about: isWin,
  shows: hasReason,
  does: (said) => duelFacts.addsReason(example(said)),
  rule: duelFacts.resultRule(),
};

function reasonFaults(seen: Said[]): Fault[] {
  const calledBy = (said: Said): Category | undefined =>
    isWin(said) ? miscalled(said.ours, reasonOf(said.theirs)) : undefined;
  const misnamed = [...Map.groupBy(seen.filter(calledBy), ({ winner }) => winner.category)];
  const format = { kind: "format", rule: duelFacts.reasonRule() } as const;
  const wrongRanks = (
    category: Category,
    known: (said: Said) => boolean,
    named: Fact,
    rule: Fact,
  ): Fault => ({
    kind: "format",
    category,
    about: (said) => isFramed(said) && said.winner.category === category,
    shows: (said) => !sameRanks(said),
    does: (said) =>
      seen.filter((each) => isFramed(each) && each.winner.category === category).every(known)
        ? named
        : duelFacts.namesOtherRank(example(said)),
    rule,
  });
  return [
    {
      ...format,
      about: isWorded,
      shows: (said) => !hasReason(said),
      does: () => duelFacts.givesNoReason(),
    },
    {
      ...format,
      about: isWorded,
      shows: (said) => hasReason(said) && !isFramed(said) && !calledBy(said),
      does: (said) => duelFacts.wordsReason(example(said)),
    },
    {
      kind: "format",
      about: (said) =>
        isFramed(said) && sameRanks(said) && ranksIn(said.ours).some((rank) => rank >= 10),
      shows: ({ ours, theirs }) => spellings(ours).join() !== spellings(theirs).join(),
      does: (said) => duelFacts.spellsRanks(example(said)),
      rule: duelFacts.spellingRule(),
    },
    wrongRanks(
      "high card",
      ({ theirs, winner }) => ranksIn(theirs)[0] === winner.ranks[0],
      duelFacts.namesTopCard(),
      duelFacts.highCardRule(),
    ),
    wrongRanks(
      "full house",
      ({ theirs, winner }) => ranksIn(theirs).join() === winner.groups.toReversed().join(),
      duelFacts.namesPairFirst(),
      duelFacts.fullHouseRule(),
    ),
    ...misnamed.map(([category, [first]]): Fault => ({
      kind: "category",
      category,
      takenFor: calledBy(first),
      about: (said) => isWin(said) && said.winner.category === category,
      shows: (said) => calledBy(said) === calledBy(first),
      does: () =>
        duelFacts.miscalls(slipFacts.category(category), slipFacts.category(calledBy(first)!)),
      rule: slipFacts.definition(category),
    })),
  ];
}

export async function wordingSlips(
  exam: Examination,
  brief: boolean,
  answersTo: (pairs: Pair[]) => Promise<(string | undefined)[]>,
  winnerIn: (answer?: string) => number | undefined,
): Promise<Slip[]> {
  async function listen(extra: Pair[]): Promise<Said[]> {
    const pairs = [
      ...extra,
      ...anyPairs(exam, 300),
      ...exam.categories.flatMap((shapes) => rivals(exam, shapes)),
    ];
    const answers = await answersTo(pairs);
    return pairs.flatMap((pair, i) =>
      winnerIn(answers[i]) !== truth(pair) ? [] : [{
        pair,
        winner: pair[truth(pair) < 0 ? 1 : 0],
        ours: duelAnswer(PLAYERS, pair[0].score, pair[1].score, exam.rules, brief),
        theirs: answers[i]!,
      }]
    );
  }

  const seen = await listen(exam.suspects.filter((pair) => pair.every(exam.isClean)));
  const faults = [VERDICT, ...brief ? [UNASKED_REASON] : reasonFaults(seen)].filter((
    { about, shows },
  ) => seen.filter(about).some(shows));
  if (faults.length === 0) return [];
  const fresh = await listen([]);
  return faults.flatMap(({ about, shows, does, ...fault }): Slip[] => {
    const tried = fresh.filter(about), wrong = tried.filter(shows);
    if (wrong.length < 3) return [];
    return [{
      ...fault,
      does: does(wrong[0]),
      wrong: wrong.length,
      tried: tried.length,
      examples: wrong.map(({ pair }) => pair),
    }];
  });
}
