// Programs with random slips that are not in the catalogue. Whatever is said of them must be true.
// Add `-- 100` to draw more, and `-- 100 500` to start from another seed.

import { deal, pick, seededRandom } from "@naipe/cards";
import { bestHand, POKER_HANDS } from "@naipe/poker-rules";
import { assess } from "@naipe/tutor/assess";
import { times } from "@naipe/tutor/exercise/lists";
import { inputText } from "@naipe/tutor/exercise/reference";
import { shownAs } from "@naipe/tutor/marks/shown";
import { assertEquals } from "@std/assert";
import { asProgram, examFor, lineByLine } from "../support/fakes.ts";

const [COUNT = 8, FIRST_SEED = 1] = Deno.args.map(Number);
const FRESH_ANSWERS = 2000;

const falling = (ranks) => ranks.toSorted((a, b) => b - a);
const copies = (rank, ranks) => ranks.filter((each) => each === rank).length;
const CHOICES = [
  (ranks) => ranks,
  (ranks) => [...new Set(ranks)],
  (ranks) => ranks.filter((rank) => copies(rank, ranks) === 1),
  (ranks) => ranks.filter((rank) => copies(rank, ranks) > 1),
];
const ORDERS = [
  (ranks) => ranks,
  falling,
  (ranks, all) => falling(ranks).sort((a, b) => copies(b, all) - copies(a, all)),
  (ranks, all) => falling(ranks).sort((a, b) => copies(a, all) - copies(b, all)),
];

/** In one or two categories, it breaks ties by a random choice, order and direction of cards. */
function randomDuels(random) {
  const categories = deal([...POKER_HANDS.categories], 1 + random(2), random);
  const [choose, order] = [pick(CHOICES, random), pick(ORDERS, random)];
  const places = deal([0, 1, 2, 3, 4], 2 + random(4), random);
  if (random(3) > 0) places.sort();
  const isReversed = random(2) === 0;
  const signs = times(5, () => random(8) === 0 ? -1 : 1);

  function keyOf(cards) {
    const { category, score, ranks } = bestHand(cards.join(" "), { rules: POKER_HANDS });
    const level = POKER_HANDS.categories.indexOf(category);
    if (!categories.includes(category)) return [level, score];
    const written = cards.map((card) => "23456789TJQKA".indexOf(card[0]) + 2);
    const chosen = order(choose(written), ranks);
    if (isReversed) chosen.reverse();
    return [level, ...places.map((place) => signs[place] * (chosen[place] ?? 0))];
  }
  function answer(line) {
    const cards = line.match(/\b[2-9TJQKA][CDHS]\b/g);
    const [black, white] = [keyOf(cards.slice(0, 5)), keyOf(cards.slice(5))];
    const lead = black.map((each, i) => each - white[i]).find(Boolean);
    return !lead ? "Tie." : lead > 0 ? "Black wins." : "White wins.";
  }
  const breaks = categories.map((category) => `${category.replaceAll(" ", "-")}-ties`);
  return {
    answer,
    breaks: order === ORDERS[0] ? [...breaks, "card-order", "equal-hands"] : breaks,
  };
}

/** Each changes a step of a round, when that round meets a condition, and breaks those rules. */
const CHANGES = [
  [["anna-stands"], (by) => ({ annaStandsOn: 6 + by })],
  [["ivet-stands"], (by) => ({ ivetStandsOn: 5 + by })],
  [["hidden-card", "ivet-stands"], (by) => ({ hidden: 0.5 + by })],
  [["anna-over"], (by) => ({ annaLimit: 7.5 + by })],
  [["ivet-over"], (by) => ({ ivetLimit: 7.5 + by })],
  [["ties"], () => ({ tie: 0 })],
  [["higher-total", "ties"], (by) => ({ bonus: by })],
];

function randomGames(random) {
  const [breaks, change] = pick(CHANGES, random);
  const changed = change(pick([-1, -0.5, 0.5, 1], random));
  const [card, number] = [pick([0.5, 1, 2, 3, 4, 5, 6, 7], random), 1 + random(3)];
  const holds = pick([
    (first) => first !== card,
    (first) => first <= card,
    (first) => first >= card,
    (_, second) => second !== card,
    (_, __, round) => round < number,
    (_, __, round) => round >= number,
  ], random);

  function winnerOf(cards, round) {
    const usual = {
      annaStandsOn: 6,
      ivetStandsOn: 5,
      hidden: 0.5,
      annaLimit: 7.5,
      ivetLimit: 7.5,
      tie: 1,
      bonus: 0,
    };
    const first = cards[0];
    const rules = holds(first, cards[1], round) ? { ...usual, ...changed } : usual;
    let anna = 0;
    while (anna < rules.annaStandsOn) anna += cards.shift() ?? NaN;
    if (anna > rules.annaLimit) return 1;
    let ivet = 0;
    const target = Math.max(rules.ivetStandsOn, anna - first + rules.hidden);
    while (ivet < target && ivet <= rules.ivetLimit) ivet += cards.shift() ?? NaN;
    if (Number.isNaN(anna + ivet)) return undefined;
    if (ivet > rules.ivetLimit) return 0;
    const lead = anna + rules.bonus - ivet;
    return lead === 0 ? rules.tie : Number(lead < 0);
  }
  function answer(game) {
    const cards = [...game].map((letter) => Number(letter) || 0.5);
    const won = [0, 0];
    for (let round = 0; cards.length > 0; round++) {
      const winner = winnerOf(cards, round);
      if (winner !== undefined) won[winner]++;
    }
    return won.join(" ");
  }
  // Where the place of a round matters, rounds do not start from nothing.
  return { answer, breaks: holds.length === 3 ? [...breaks, "rounds"] : breaks };
}

/** How many fresh answers, among the cases that a finding's slips are about, go against them. */
function missesOf(exam, answer, { slips }, findings, random) {
  const { catalogue, reference: { format, answers } } = exam;
  const all = findings.flatMap((finding) => finding.slips ?? []);
  const model = catalogue.model(all);
  const without = catalogue.model(all.filter((slip) => !slips.includes(slip)));
  const isInScope = (given) =>
    slips.some((slip) => slip.isAbout?.(given)) || model.meaning(given) !== without.meaning(given);
  const cases = [];
  for (let tries = 0; cases.length < FRESH_ANSWERS && tries < 100 * FRESH_ANSWERS; tries++) {
    const isFar = cases.length === 0 || random(2) === 0;
    const given = isFar ? catalogue.anyCase(random) : catalogue.nearby(pick(cases, random), random);
    if (isInScope(given)) cases.push(given);
  }
  return cases.filter((given) => {
    const actual = answers.meaning(answer(inputText(format, given).trim()));
    return (model.meaning(given) ?? actual) !== actual;
  }).length;
}

for (const [name, draw] of [["poker-hands", randomDuels], ["set-i-mig", randomGames]]) {
  Deno.test(`${name}: a slip that is said predicts fresh answers, and no rule that is kept is crossed`, async () => {
    const exam = await examFor(name, name === "poker-hands" ? { brief: true } : {});
    const faults = [];
    const counts = { wrong: 0, slip: 0, place: 0 };
    for (let seed = FIRST_SEED; seed < FIRST_SEED + COUNT; seed++) {
      const random = seededRandom(seed);
      const { answer, breaks } = draw(random);
      const { verdict, findings, marks } = await assess(exam, {
        program: asProgram(lineByLine(answer)),
      });
      if (verdict === "AC") continue;
      counts.wrong++;
      if (findings[0]?.slips) counts.slip++;
      else if (findings[0]?.rule) counts.place++;

      for (const finding of findings.filter(({ slips }) => slips)) {
        const misses = missesOf(exam, answer, finding, findings, random);
        if (misses > 0) faults.push(`seed ${seed}: ${finding.id} misses ${misses}`);
      }
      for (const mark of marks.filter(({ id }) => id !== "suite" && !breaks.includes(id))) {
        if (shownAs(mark, marks, findings) === "wrong") {
          faults.push(`seed ${seed}: crosses ${mark.id}, not ${breaks}`);
        }
      }
    }
    console.log(
      `${name}: of ${counts.wrong} wrong programs, ${counts.slip} are told a slip and ${counts.place} a rule`,
    );
    assertEquals(faults, []);
  });
}
