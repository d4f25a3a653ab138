// The three problems solved naively from their statements. It shares no code with the product.

const VALUES = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split(" ");

function valueOf(card) {
  return card.startsWith("10") ? 8 : "23456789TJQKA".indexOf(card[0].toUpperCase());
}

/** The category's strength and name, its groups, and then the other cards. */
function classify(cards, wheel) {
  const values = cards.map(valueOf).sort((a, b) => b - a);
  const times = (n) =>
    [...new Set(values)].filter((v) => values.filter((w) => w === v).length === n);
  const flush = new Set(cards.map((card) => card.at(-1).toUpperCase())).size === 1;
  let top = values.every((value, i) => value === values[0] - i) ? [values[0]] : [];
  if (wheel && values.join() === "12,3,2,1,0") top = [3];

  if (times(5).length) return [9, "five of a kind", times(5), []];
  if (flush && top.length) return [8, "straight flush", top, []];
  if (times(4).length) return [7, "four of a kind", times(4), times(1)];
  if (times(3).length && times(2).length) return [6, "full house", [...times(3), ...times(2)], []];
  if (flush) return [5, "flush", [], values];
  if (top.length) return [4, "straight", top, []];
  if (times(3).length) return [3, "three of a kind", times(3), times(1)];
  if (times(2).length === 2) return [2, "two pairs", times(2), times(1)];
  if (times(2).length) return [1, "pair", times(2), times(1)];
  return [0, "high card", [], values];
}

function compareLists(a, b) {
  return a.map((value, i) => value - b[i]).find((difference) => difference !== 0) ?? 0;
}

function compareHands(a, b) {
  return a[0] - b[0] || compareLists(a[2], b[2]) || compareLists(a[3], b[3]);
}

export function duelAnswer(black, white, wheel = false) {
  const hands = [classify(black, wheel), classify(white, wheel)];
  const order = compareHands(...hands);
  if (order === 0) return "Tie.";
  const [[strength, name, groups, others], loser] = order > 0 ? hands : hands.reverse();
  const level = strength === loser[0] && compareLists(groups, loser[2]) === 0;
  const side = VALUES[level ? others.find((value, i) => value !== loser[3][i]) : others[0]];
  let shown = groups.map((value) => VALUES[value]).join(name === "full house" ? " over " : " and ");
  if (groups.length === 0) shown = side;
  else if (level) shown += `, kicker ${side}`;
  return `${order > 0 ? "Black" : "White"} wins. - with ${name}: ${shown}`;
}

const encoder = new TextEncoder();
const NAME_ORDERS = {
  dictionary: new Intl.Collator("es").compare,
  bytes: (a, b) => compareLists([...encoder.encode(a), -1], [...encoder.encode(b), -1]),
};

export function raceAnswer(runners, names = "dictionary") {
  return runners.map(([name, cards]) => [name, classify(cards, true)])
    .sort((a, b) => compareHands(a[1], b[1]) || NAME_ORDERS[names](a[0], b[0]))
    .map(([name]) => name);
}

export function gameAnswer(word) {
  const cards = [...word].map((letter) => Number(letter) || 0.5).reverse();
  let annaWins = 0, ivetWins = 0;
  while (cards.length > 0) {
    const hidden = cards.pop();
    let anna = hidden, ivet = 0;
    while (anna < 6 && cards.length > 0) anna += cards.pop();
    if (anna < 6) break;
    if (anna > 7.5) {
      ivetWins++;
      continue;
    }
    const stands = () => ivet > 7.5 || (ivet >= 5 && ivet >= anna - hidden + 0.5);
    while (!stands() && cards.length > 0) ivet += cards.pop();
    if (!stands()) break;
    if (ivet > 7.5 || anna > ivet) annaWins++;
    else ivetWins++;
  }
  return `${annaWins} ${ivetWins}`;
}
