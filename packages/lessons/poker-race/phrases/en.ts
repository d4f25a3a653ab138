import { ENGLISH } from "@naipe/language/grammar";

const { counted, number } = ENGLISH;

export const phrases = {
  strongestFirst: "The program starts with the strongest hand",
  ownCardsRule: "only their own cards and names decide between two runners",
  namesBackwards: "The program puts equal hands in reverse order of names",
  namesAsListed: "The program leaves equal hands in the order of the input",
  namesAsListedBackwards: "The program puts equal hands in the reverse order of the input",
  namesByLength: "The program orders equal hands by the length of their names",
  namesCut: (letters: number) =>
    `The program orders equal hands by only ${counted(letters, "letter")} of each name`,
  namesInNoOrder: "The program does not order equal hands by their names",
  formRule: "the output has one name on each line, and starts with the weakest hand",
  allBackwards: "The program prints the whole race backwards, starting with the strongest hand",
  doesNotSort: "The program prints the runners in the order of the input, so it may be unfinished",
  sortsByName: "The program sorts the runners by name, whatever their cards are",
  dependsOnListing:
    "The program orders the same two runners differently when their lines are swapped",
  longName: (letters: number) => `a name has more than ${letters} letters`,
  title: "A poker race",
  task:
    "The runners of a race decide their starting order with poker. Each gets a hand of five cards. The cards come from many decks, so a card may be repeated, even within a hand. Find the order in which they start.",
  input: (least: number, most: number, lowest: number) =>
    `The first line has the number of runners, from ${least} to ${
      number(most)
    }. Then each runner has a line, with a name and five cards, and spaces between them. A name has only letters, and no two runners share one. A card is a rank and a suit. The rank is a number from ${lowest} to 10, \`J\`, \`Q\`, \`K\` or \`A\`. The suit is \`C\`, \`D\`, \`H\` or \`S\`.`,
  output: "Print the runners' names in the order in which they start, one on each line.",
  credit: `This exercise is based on "Póker", by Omer Giménez, on Jutge.org.`,
};

export type Phrases = typeof phrases;
