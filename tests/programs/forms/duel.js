function worth(hand) {
  const ranks = hand.map((card) =>
    "2 3 4 5 6 7 8 9 10 J Q K A".split(" ").indexOf(card.slice(0, -1))
  );
  if (ranks.includes(-1)) throw new Error("not a card");
  const copies = (rank) => ranks.filter((each) => each === rank).length;
  const sorted = ranks.toSorted((a, b) => copies(b) - copies(a) || b - a);
  const flush = hand.every((card) => card.at(-1) === hand[0].at(-1));
  const straight = copies(sorted[0]) === 1 && sorted[0] - sorted[4] === 4;
  const level = Math.max(
    sorted.reduce((sum, rank) => sum + copies(rank), 0) * 2,
    flush * 24 + straight * 23,
  );
  return sorted.reduce((all, rank) => all * 13 + rank, level);
}

// deno-lint-ignore no-unused-vars
function winningHand(first, second) {
  if (worth(first) === worth(second)) return null;
  return worth(first) > worth(second) ? first : second;
}
