import { pick } from "@naipe/cards";
import { type Diagnosis, type Finding, type Lab, sample } from "@naipe/exercise/diagnosis";
import type { Fact } from "@naipe/language/facts";
import { POKER_RACE } from "@naipe/poker-rules";
import { dealt, type Examination, truth } from "../_poker/diagnosis/examination.ts";
import { rankingMarks, rankingRules } from "../_poker/diagnosis/marks.ts";
import { anyPairs, examination, rankingSlips } from "../_poker/diagnosis/mod.ts";
import { type Hand, handOf, type Pair } from "../_poker/hand.ts";
import { names, unusualName } from "./made_up_names.ts";
import { mistakes } from "./mistakes.ts";
import type { NameOrder } from "./name_order.ts";
import { raceFacts } from "./phrases/mod.ts";
import { format, type Runner } from "./read.ts";

export function diagnosis(nameOrder: NameOrder): Diagnosis<Runner> {
  return {
    answerFinder(runners) {
      const known = new Set(runners.map(({ name }) => name));
      return (line) => line.match(/[A-Za-z]+/g)?.findLast((word) => known.has(word));
    },
    gist: (name) => name,
    independent: false,
    examine: (lab) => examine(lab, nameOrder),
    rules: [nameOrder.rule, ...rankingRules(POKER_RACE, raceFacts.weakerFirst())],
    marks: (lab) => marks(lab, nameOrder),
    mistakes: mistakes(nameOrder),
  };
}

/** Names of one length, in rising order by any rule. */
function nameAt(place: number): string {
  return `R${
    [676, 26, 1].map((unit) => String.fromCharCode(97 + Math.floor(place / unit) % 26)).join("")
  }`;
}

/** Two races, with names and lines reversed in the second. Hands that change places are equal to the program. */
async function compareAll(lab: Lab<Runner>, pairs: Pair[]): ReturnType<Examination["compare"]> {
  const said: (number | undefined)[] = [];
  while (said.length < pairs.length) {
    const hands = new Set<Hand>();
    let end = said.length;
    while (end < pairs.length && hands.size + 2 <= format.size.most) {
      pairs[end++].forEach((hand) => hands.add(hand));
    }
    const listed = sample([...hands], Infinity, lab.random);
    const [forth, back] = [await placesOf(lab, listed), await placesOf(lab, listed.toReversed())];
    for (const [a, b] of pairs.slice(said.length, end)) {
      const [first, second] = [forth, back].map((places) =>
        Math.sign(places.get(a)! - places.get(b)!)
      );
      said.push(Number.isNaN(first + second) ? undefined : first === second ? first : 0);
    }
  }
  return said;
}

async function placesOf(lab: Lab<Runner>, hands: Hand[]): Promise<Map<Hand, number>> {
  const named = new Map(hands.map((hand, i) => [nameAt(i), hand]));
  const order = await lab.ask(Array.from(named, ([name, { cards }]) => ({ name, cards })));
  return new Map(order.map((name, place) => [named.get(name)!, place]));
}

async function prepare(
  lab: Lab<Runner>,
  nameOrder: NameOrder,
): Promise<{ exam: Examination; ofNames: Finding<Runner>[] }> {
  const suspects = lab.suspects.filter(({ length }) => length === 2).map((runners) =>
    runners.map(({ cards }) => cards)
  );
  const exam = examination(POKER_RACE, lab, suspects, (pairs) => compareAll(lab, pairs));
  const ofNames = await nameFindings(lab, exam, nameOrder);
  // Where equal hands go in no order at all, they say nothing about the ranking.
  const compare: Examination["compare"] = async (pairs) =>
    (await exam.compare(pairs)).map((said, i) =>
      said !== undefined && ofNames.length > 0 && truth(pairs[i]) === 0 ? 0 : said
    );
  return { exam: { ...exam, compare }, ofNames };
}

async function marks(lab: Lab<Runner>, nameOrder: NameOrder): Promise<boolean[]> {
  const { exam, ofNames } = await prepare(lab, nameOrder), ofRanking = await rankingMarks(exam);
  return [ofNames.length === 0 && ofRanking.length > 0, ...ofRanking];
}

async function examine(lab: Lab<Runner>, nameOrder: NameOrder): Promise<Finding<Runner>[]> {
  const { exam, ofNames } = await prepare(lab, nameOrder);
  const ofPlaces = await placeFindings(lab, exam);
  if (ofPlaces.length > 0) return ofPlaces;

  const backwards = {
    kind: "category",
    does: raceFacts.strongestFirst(),
    rule: raceFacts.weakerFirst(),
  } as const;
  const slips = await rankingSlips(exam, backwards);
  const allReversed = slips.some(({ does }) => does === backwards.does) &&
    ofNames[0]?.does.kind === "namesBackwards";
  return [
    ...slips.map(({ examples, ...slip }) => ({
      ...slip,
      examples: examples.slice(0, 3).flatMap((pair) => [pair, pair.toReversed()])
        .map((hands) => hands.map(({ cards }, i) => ({ name: ["Anna", "Pau"][i], cards }))),
    })),
    ...allReversed ? [] : ofNames,
  ];
}

/** Whether other runners, listed before or after them, change the order of some. */
async function placeFindings(lab: Lab<Runner>, exam: Examination): Promise<Finding<Runner>[]> {
  const changed = { before: [] as Runner[][], after: [] as Runner[][] };
  const tried = 6;
  for (let round = 0; round < tried; round++) {
    const runners = anyPairs(exam, 30).flat().map(({ cards }, i) => ({ name: nameAt(i), cards }));
    const [kept, ...others] = [runners.slice(0, 40), runners.slice(40, 50), runners.slice(50)];
    const levels = new Map(kept.map(({ name, cards }) => [name, handOf(cards, POKER_RACE).level]));
    for (const where of ["before", "after"] as const) {
      const races = others.map((more) =>
        where === "before" ? [...more, ...kept] : [...kept, ...more]
      );
      const orders = [];
      for (const race of races) {
        orders.push((await lab.ask(race)).flatMap((name) => levels.get(name) ?? []));
      }
      if (
        orders.every(({ length }) => length === kept.length) && `${orders[0]}` !== `${orders[1]}`
      ) changed[where].push(races[0]);
    }
    if (round === 1 && changed.before.length === 0) return [];
  }
  if (changed.before.length < 3) return [];
  const carries = changed.after.length === 0;
  return [{
    kind: carries ? "carry-over" : "side",
    does: carries ? raceFacts.carriesOver() : raceFacts.contradictsItself(),
    rule: raceFacts.ownCardsRule(),
    wrong: changed.before.length,
    tried,
    examples: changed.before,
  }];
}

/** The order of runners who hold the very same cards. */
async function nameFindings(
  lab: Lab<Runner>,
  exam: Examination,
  nameOrder: NameOrder,
): Promise<Finding<Runner>[]> {
  const { compare, rule } = nameOrder;
  const byLetters = (count: number) => (a: string, b: string): number =>
    compare(a.slice(0, count), b.slice(0, count));
  /** Each is 0 where it leaves the order open. */
  const guesses: [Fact, (a: string, b: string, listed: string[]) => number][] = [
    [raceFacts.namesBackwards(), (a, b) => compare(b, a)],
    [raceFacts.namesAsListed(), (a, b, listed) => listed.indexOf(a) - listed.indexOf(b)],
    [raceFacts.namesAsListedBackwards(), (a, b, listed) => listed.indexOf(b) - listed.indexOf(a)],
    [raceFacts.namesByLength(), (a, b) => a.length - b.length],
    ...Array.from(
      { length: 24 },
      (
        _,
        i,
      ): [Fact, ReturnType<typeof byLetters>] => [raceFacts.namesCut(24 - i), byLetters(24 - i)],
    ),
  ];

  async function listen(): Promise<{ listed: string[]; neighbours: Runner[][] }> {
    const hands = exam.categories.map((shapes) => dealt(exam, pick(shapes, lab.random))[0].cards);
    const runners = Array.from(
      names(200, lab.random),
      (name) => ({ name: unusualName(name, lab.random), cards: pick(hands, lab.random) }),
    );
    const byName = new Map(runners.map((runner) => [runner.name, runner]));
    const order = (await lab.ask(runners)).flatMap((name) => byName.get(name) ?? []);
    const neighbours = [...Map.groupBy(order, ({ cards }) => cards).values()].flatMap((tied) =>
      tied.slice(1).map((runner, i) => [tied[i], runner])
    );
    return { listed: [...byName.keys()], neighbours };
  }

  const swapped = ([a, b]: Runner[]): boolean => compare(a.name, b.name) > 0;
  const first = await listen();
  if (!first.neighbours.some(swapped)) return [];
  const fresh = await listen(), wrong = fresh.neighbours.filter(swapped);
  if (wrong.length < 3) return [];
  const guess = guesses.find(([, order]) =>
    [first, fresh].every(({ listed, neighbours }) =>
      neighbours.every(([a, b]) => order(a.name, b.name, listed) <= 0)
    )
  );
  const size = ([a, b]: Runner[]): number => a.name.length + b.name.length;
  return [{
    kind: "names",
    does: guess?.[0] ?? raceFacts.namesInNoOrder(),
    rule,
    wrong: wrong.length,
    tried: fresh.neighbours.length,
    examples: [
      ...wrong.sort((a, b) => size(a) - size(b)).slice(0, 2).flatMap((
        pair,
      ) => [pair, pair.toReversed()]),
      fresh.listed.map((name) => ({ name, cards: wrong[0][0].cards })),
    ],
  }];
}
