// The three problems as a student might solve them, with a switch for each slip. They share no code
// with the product, so they are evidence of what a slip does. Each maps an input to its output.

const NAMES = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split(" ");
const CATEGORIES = [
  "high card",
  "pair",
  "two pairs",
  "three of a kind",
  "straight",
  "flush",
  "full house",
  "four of a kind",
  "straight flush",
  "five of a kind",
];

const valueOf = (card) => card.startsWith("10") ? 10 : "23456789TJQKA".indexOf(card[0]) + 2;
const compare = (a, b) => a.map((value, i) => value - (b[i] ?? 0)).find(Boolean) ?? 0;
const text = (lines) => lines.map((line) => `${line}\n`).join("");

/** The category's number, and a key that orders hands. */
function strength(cards, has, wheel) {
  const swap = has("king-below-queen") ? { 12: 13, 13: 12 } : {};
  const written = cards.map(valueOf).map((value) => swap[value] ?? value);
  let values = written.toSorted((a, b) => b - a);
  if (has("card-by-card")) return { category: 0, key: [0, ...values] };
  if (has("adds-up")) return { category: 0, key: [0, values.reduce((a, b) => a + b)] };
  const times = (value) => written.filter((each) => each === value).length;
  const shape = [...new Set(values)].map(times).sort().reverse().join("");
  let flush = cards.every((card) => card.at(-1) === cards[0].at(-1));
  let straight = shape === "11111" && values[0] - values[4] === 4;
  if (wheel && values.join() === "14,5,4,3,2") {
    straight = true;
    if (!has("wheel-ace-high")) values = [5, 4, 3, 2, 1];
  }
  if (has("straights-wrap") && shape === "11111" && values[0] === 14 && values[1] === 13) {
    straight ||= values[4] === 2 && values.every((value, i) => value === 14 - i || value === 6 - i);
  }
  if (has("no-straight")) straight = false;
  if (has("group-hides-flush") && shape !== "11111") flush = false;

  const groupIsTop = times(values[0]) > 1;
  straight ||= has("span-of-four") && values[0] - values[4] === 4;
  if (has("straights-miss-ten") && values.includes(10)) straight = false;

  let category = { 11111: 0, 2111: 1, 221: 2, 311: 3, 32: 6, 41: 7, 5: 9 }[shape];
  if (category === 7 && groupIsTop && has("misses-high-four")) category = 3;
  else if (category === 3 && groupIsTop && has("misses-high-three")) category = 1;
  if (category === 9 && has("no-five-of-a-kind")) category = 7;
  if (category === 1 && has("no-pair")) category = 0;
  if (category === 2 && has("two-pairs-as-pair")) {
    const pair = values.find((value) => times(value) === 2);
    return { category: 1, key: [1, pair, pair, ...values.filter((value) => value !== pair)] };
  }
  if (straight) category = Math.max(category, 4);
  if (flush) category = has("flush-hides-group") ? 5 : Math.max(category, 5);
  if (flush && category === 6 && has("flush-over-full-house")) category = 5;
  if (flush && straight && !has("no-straight-flush")) category = 8;

  if (category === 0 && has("high-card-as-straight")) category = 4;
  if (category === 5 && !has("no-straight")) values = written.toSorted((a, b) => b - a);
  const grouped = values.toSorted((a, b) => times(b) - times(a));
  let key = category === 5 && !has("flush-pair-first") ? values : grouped;
  if (category === 4 || category === 8 || has("high-card-before-groups")) key = values;
  if (has("no-kickers") && category !== 5 && shape !== "11111") {
    key = key.filter((value) => times(value) > 1);
  }
  if (category === 1) {
    const sides = written.filter((value) => times(value) === 1);
    if (has("sides-from-lowest")) key = [key[0], key[1], ...sides.sort((a, b) => a - b)];
    else if (has("sides-as-written")) key = [key[0], key[1], ...sides];
  }
  if (has("pair-ranks-from-lowest") && category === 1) key = [...new Set(values)].reverse();
  if (has("full-house-by-lowest") && category === 6) key = [values[4]];
  if (has("lower-pair-first") && category === 2) key = [key[2], key[0], ...key.slice(4)];
  if (has("flush-top-card-only") && category === 5) key = [key[0]];

  const swaps = {
    "straight-over-flush": [4, 5],
    "flush-over-full-house": [5, 6],
    "straight-flush-over-five": [8, 9],
  };
  const two = Object.entries(swaps).find(([slip, pair]) => has(slip) && pair.includes(category));
  let place = two ? two[1].find((other) => other !== category) : category;
  if (place === 5 && has("flush-equals-straight")) place = 4;
  return { category, key: [place, ...key] };
}

function duels(input, has) {
  const name = (value) => has("rank-letters") ? "23456789TJQKA"[value - 2] : NAMES[value - 2];
  return text(
    input.trim().split("\n").map((line) => {
      const cards = line.split(/\s+/).filter((word) => !word.endsWith(":"));
      const [black, white] = [cards.slice(0, 5), cards.slice(5)]
        .map((hand) => strength(hand, has, has("wheel")));
      // White's lower pair is read from Black's hand.
      const mixedUp = has("black-for-white") && black.category === 2 && white.category === 2;
      const order = mixedUp && black.key[1] === white.key[1] && black.key[3] < white.key[3]
        ? compare(black.key, white.key.with(3, black.key[3]).with(4, black.key[4]))
        : compare(black.key, white.key);
      if (order === 0) return has("ties-to-white") ? "White wins." : "Tie.";
      const wins = `${order > 0 ? "Black" : "White"} wins.`;
      if (has("no-reason")) return wins;
      const [{ category, key }, loser] = order > 0 ? [black, white] : [white, black];
      let ranks = [key[1]];
      if (category === 0 && !has("top-card-as-reason")) {
        ranks = [key.find((value, i) => value !== loser.key[i])];
      }
      if (category === 6) ranks = [key[1], key.at(-1)];
      if (has("full-house-backwards")) ranks.reverse();
      return `${wins} - with ${CATEGORIES[category]}: ${ranks.map(name).join(" over ")}`;
    }),
  );
}

function race(input, has) {
  const runners = input.trim().split("\n").slice(1).map((line) => {
    const [name, ...cards] = line.split(" ");
    return { name, ...strength(cards, has, !has("no-wheel")) };
  });
  const byName = (a, b) =>
    has("ties-in-input-order") ? 0 : a.name < b.name !== has("ties-backwards") ? -1 : 1;
  const sign = has("strongest-first") ? -1 : 1;
  runners.sort((a, b) => sign * compare(a.key, b.key) || byName(a, b));
  return text(runners.map(({ name }) => name));
}

function games(input, has) {
  const half = has("faces-worth-nothing") ? 0 : 0.5;
  const over = (total) => has("seven-and-a-half-is-over") ? total >= 7.5 : total > 7.5;
  const annaDraws = (total) => has("anna-draws-on-six") ? total <= 6 : total < 6;
  const belowFive = (total) => has("ivet-draws-on-five") ? total <= 5 : total < 5;

  function least(anna, hidden) {
    if (has("ivet-ignores-anna")) return 0;
    if (has("ivet-sees-hidden-card")) return anna;
    if (has("rounds-down")) return Math.floor(anna - hidden) + half;
    if (has("hidden-card-worth-nothing")) return anna - hidden;
    return anna - hidden + (has("hidden-card-worth-one") ? 1 : half);
  }

  /** Takes one round's cards, and gives the winner's index. */
  function round(cards) {
    const hidden = cards.pop();
    let anna = hidden, ivet = 0;
    const unfinished = () => has("unfinished-round-counts") ? Number(anna <= ivet) : undefined;
    while (annaDraws(anna)) {
      if (cards.length === 0) return unfinished();
      anna += cards.pop();
    }
    if (over(anna)) return 1;
    if (has("ivet-never-plays")) return 0;
    do {
      if (cards.length === 0) return unfinished();
      ivet += cards.pop();
    } while (
      !over(ivet) &&
      (ivet < least(anna, hidden) || belowFive(ivet) && !has("ivet-stands-below-five"))
    );
    if (over(ivet) || anna > ivet) return 0;
    if (anna < ivet) return 1;
    return has("tie-to-anna") ? 0 : has("tie-to-nobody") ? undefined : 1;
  }

  let won = [0, 0];
  return text(
    input.trim().split(/\s+/).map((word) => {
      const cards = [...word].map((letter) => Number(letter) || half).reverse();
      if (!has("score-not-reset")) won = [0, 0];
      while (cards.length > 0) {
        const winner = round(cards);
        if (winner !== undefined) won[winner]++;
        if (has("first-round-only")) break;
      }
      return won.join(" ");
    }),
  );
}

const PROGRAMS = { "poker-race": race, "poker-hands": duels, "set-i-mig": games };

const NOISES = {
  "extra-answer": (output) => output + output.match(/.*\n$/)[0],
  "debug-line": (output) => output.replace(/^(?=.)/gm, "checking hands\n"),
  "prompt": (output) => `Enter the cards: ${output}`,
};

export function withSlips(problem, ...slips) {
  const noises = Object.keys(NOISES).filter((slip) => slips.includes(slip));
  return (input) =>
    noises.reduce(
      (output, slip) => NOISES[slip](output),
      PROGRAMS[problem](input, (slip) => slips.includes(slip)),
    );
}
