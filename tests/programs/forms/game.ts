enum Winner {
  First,
  Second,
  Nobody,
}

function worth(hand: string[]): number {
  const ranks = hand.map((card) => "23456789TJQKA".indexOf(card[0]));
  const copies = (rank: number) => ranks.filter((each) => each === rank).length;
  const sorted = ranks.toSorted((a, b) => copies(b) - copies(a) || b - a);
  const flush = hand.every((card) => card[1] === hand[0][1]) ? 24 : 0;
  const straight = copies(sorted[0]) === 1 && sorted[0] - sorted[4] === 4 ? 23 : 0;
  const level = Math.max(sorted.reduce((sum, rank) => sum + copies(rank), 0) * 2, flush + straight);
  return sorted.reduce((all, rank) => all * 13 + rank, level);
}

export class Game {
  #words: string[];

  constructor(public line: string) {
    this.#words = line.split(/ +/);
  }

  winner(): Winner {
    const lead = worth(this.#words.slice(1, 6)) - worth(this.#words.slice(7));
    return lead > 0 ? Winner.First : lead < 0 ? Winner.Second : Winner.Nobody;
  }
}
