// The ways in which a case may be written, for programs that want their own.

export interface Spelling {
  line: string;
  /** Its hands, if it has any. */
  sides: SideSpelling[];
}

export interface SideSpelling {
  name: string;
  hand: string;
  cards: CardSpelling[];
}

/** Such as `KH`, `K`, `H`, 13, `King`, `Heart` and 2. */
export interface CardSpelling {
  text: string;
  rank: string;
  suit: string;
  value: number;
  rankWord: string;
  suitWord: string;
  suitPlace: number;
}

/** Ways to write a whole case, and one hand. */
export interface Patterns {
  lines: ((item: Spelling) => string)[];
  hands: ((side: SideSpelling) => string)[];
}

export const cardsOf = ({ sides }: Spelling): CardSpelling[] => sides.flatMap(({ cards }) => cards);
