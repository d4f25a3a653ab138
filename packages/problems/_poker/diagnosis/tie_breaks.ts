// How the program orders hands of one category.

import { pick } from "@naipe/cards";
import { bearsOut, best, howMany } from "@naipe/exercise/diagnosis";
import { type Fact, joined } from "@naipe/language/facts";
import type { Category } from "@naipe/poker-rules";
import type { Pair } from "../hand.ts";
import type { Shape } from "../ladder.ts";
import { type Condition, CONDITIONS } from "./conditions.ts";
import {
  cleanPair,
  evidence,
  type Examination,
  lookalikes,
  type Observation,
  observe,
  type Slip,
  truth,
} from "./examination.ts";
import { compareKeys, type Key, keysFor, PARTS, partsOf, tieRule } from "./keys.ts";
import { slipFacts } from "./phrases/mod.ts";
import { misreadAmong, type Yardsticks } from "./yardsticks.ts";

const FOR_EACH_PART = 40;

interface Misordering extends Pick<Slip, "kind" | "wrong" | "tried" | "examples" | "vague"> {
  category: Category;
  words: Fact;
  general?: Fact;
}

/** Pairs that tie up to each part, the last of them in all. */
export function rivals(exam: Examination, shapes: Shape[]): Pair[] {
  const { length } = PARTS[shapes[0].ranking.category];
  return Array.from({ length: length + 1 }, (_, shared) => {
    const tied = [
      ...Map.groupBy(shapes, ({ ranking }) => partsOf(ranking).slice(0, shared).join()).values(),
    ];
    return Array.from(
      { length: shared < length ? FOR_EACH_PART * (length < 3 ? 2 : 1) : 15 },
      () => {
        const some = pick(tied, exam.random);
        return cleanPair(exam, pick(some, exam.random), pick(some, exam.random));
      },
    ).flat();
  }).flat();
}

/** Which part decides between two hands, or -1 if they are equal. */
function decidedAt([a, b]: Pair): number {
  const theirs = partsOf(b);
  return partsOf(a).findIndex((rank, i) => rank !== theirs[i]);
}

export async function tieBreakSlips(exam: Examination, yardsticks: Yardsticks): Promise<Slip[]> {
  const suspects = exam.suspects.filter(([a, b]) =>
    a.level === b.level && exam.isClean(a) && exam.isClean(b)
  );
  const all = await observe(exam, [
    ...exam.categories.flatMap((shapes) => rivals(exam, shapes)),
    ...suspects,
  ]);
  const misread = await misreadAmong(exam, yardsticks, evidence(all).examples.flat());
  const fair = all.filter(({ pair }) => !pair.some((hand) => misread.has(hand)));

  const found: Misordering[] = [];
  for (const [level, seen] of Map.groupBy(fair, ({ pair }) => pair[0].level)) {
    if (!seen.some(({ wrong }) => wrong)) continue;
    const fresh = await observe(exam, [1, 2].flatMap(() => rivals(exam, exam.categories[level])));
    const misordering = byKey(seen, fresh) ?? await byPlace(exam, seen, fresh);
    if (misordering) found.push(misordering);
  }
  return Array.from(
    Map.groupBy(found, ({ words, general }) => JSON.stringify(general ?? words)).values(),
    slipOf,
  );
}

function byKey(seen: Observation[], fresh: Observation[]): Misordering | undefined {
  const { category } = seen[0].pair[0];
  const foretold = (key: Key, { pair: [a, b] }: Observation): number =>
    compareKeys(key.of(a), key.of(b));
  const explains = (key: Key) => (each: Observation): boolean => foretold(key, each) === each.said;
  // Several keys may fit a sample that lacks the rare pairs on which they differ.
  const fitting = keysFor(category).filter((key) => seen.every(explains(key)));
  const key = best(fitting, (each) => howMany(fresh, explains(each)));
  if (!key) return undefined;
  const telling = fresh.filter((each) => foretold(key, each) !== truth(each.pair));
  const shown = telling.filter(explains(key));
  if (
    !bearsOut(shown.length, telling.length) ||
    !bearsOut(howMany(fresh, explains(key)), fresh.length)
  ) return undefined;
  // Unequal hands that are swapped teach the most.
  shown.sort((a, b) => Math.abs(b.said * truth(b.pair)) - Math.abs(a.said * truth(a.pair)));
  return {
    kind: key.byWriting ? "card-order" : "tie-break",
    category,
    words: key.words,
    general: key.general,
    ...evidence(shown),
    tried: telling.length,
  };
}

/** Where no key fits: whether the writing matters, or else which parts decide the pairs that go wrong. */
async function byPlace(
  exam: Examination,
  seen: Observation[],
  fresh: Observation[],
): Promise<Misordering | undefined> {
  const wrong = evidence(seen).examples, { category } = wrong[0][0];
  const again = evidence(await observe(exam, lookalikes(exam, wrong)));
  const rewritten = evidence(await observe(exam, lookalikes(exam, wrong, true)));
  if (bearsOut(again.wrong, again.tried) && rewritten.wrong < 0.8 * rewritten.tried) {
    return { kind: "card-order", category, words: slipFacts.dependsOnWriting(), ...again };
  }
  const places = [...new Set([...wrong, ...evidence(fresh).examples].map(decidedAt))].sort();
  const there = evidence(fresh.filter(({ pair }) => places.includes(decidedAt(pair))));
  const found = there.wrong >= 3 ? there : again;
  if (found.wrong < 3) return undefined;
  const parts = places.filter((place) => place >= 0).map((place) =>
    slipFacts.part(PARTS[category][place])
  );
  const vague = parts.length > 2 || parts.length === PARTS[category].length;
  const meeting = (condition: Condition): Observation[] =>
    fresh.filter(({ pair }) => pair.some(condition.holds));
  const condition = best(
    CONDITIONS.filter(({ holds }) => wrong.every((pair) => pair.some(holds))),
    (each) => -meeting(each).length,
  )!;
  const within = evidence(meeting(condition));
  if (
    vague && within.wrong >= 5 && within.wrong === evidence(fresh).wrong &&
    within.tried < 0.4 * fresh.length
  ) {
    return {
      kind: "tie-break",
      category,
      words: slipFacts.misranksOne(slipFacts.when([condition.words])),
      ...within,
    };
  }
  const words = parts.length === 0
    ? slipFacts.breaksTrueTies()
    : vague
    ? slipFacts.sometimesWrong()
    : slipFacts.wrongWhenDecidedBy(parts);
  return { kind: "tie-break", category, words, vague, ...found };
}

function slipOf(alike: Misordering[]): Slip {
  const [{ kind, category, words: own, general, examples, vague }] = alike;
  const words = alike.every((each) => JSON.stringify(each.words) === JSON.stringify(own))
    ? own
    : general!;
  const order = tieRule(category);
  return {
    kind,
    category,
    does: slipFacts.between(alike.map((each) => slipFacts.category(each.category)), words),
    rule: words.kind === "wheelByAce"
      ? slipFacts.wheelRule(true)
      : kind === "card-order"
      ? joined`${order}; ${slipFacts.writingRule()}`
      : order,
    wrong: alike.reduce((sum, { wrong }) => sum + wrong, 0),
    tried: alike.reduce((sum, { tried }) => sum + tried, 0),
    examples,
    vague,
    touches: (hand) => alike.some((each) => each.category === hand.category),
  };
}
