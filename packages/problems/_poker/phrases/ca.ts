import type { Rank } from "@naipe/cards";
import { CATALAN, de } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";
import { describeHand, describeReason, type Vocabulary } from "./vocabulary.ts";

const { all, counted, number, percent } = CATALAN;

const HOLDERS = { hand: "una mà", board: "la taula", deck: "la resta de la baralla" };
const PLURALS = "dosos tresos quatres cincs sisos sets vuits nous deus jotes reines reis asos"
  .split(" ");
const PLACES = ["més alta", "segona", "tercera", "quarta", "cinquena"];

const name = (rank: Rank): string => ["jota", "reina", "rei", "as"][rank - 11] ?? `${rank}`;
const the = (rank: Rank): string => (["la ", "la ", "el ", "l'"][rank - 11] ?? "el ") + name(rank);
const to = (rank: Rank): string => `a ${the(rank)}`.replace("a el ", "al ");

export const VOCABULARY: Vocabulary = {
  categories: {
    "high card": "una carta alta",
    "pair": "una parella",
    "two pairs": "una doble parella",
    "three of a kind": "un trio",
    "straight": "una escala",
    "flush": "un color",
    "full house": "un full",
    "four of a kind": "un pòquer",
    "straight flush": "una escala de color",
    "five of a kind": "un repòquer",
  },
  highCard: (rank) => `${name(rank)} com a carta alta`,
  ofGroups: (ranks) => de(all(ranks.map((rank) => PLURALS[rank - 2]))),
  upTo: to,
  withSideCards: (letters) => `amb ${letters}`,
  tie: (count, hand) =>
    `totes ${
      count === 2 ? "dues" : count
    } juguen ${hand}: només compten cinc cartes, i els pals no desempaten mai`,
  beats: (winner, loser) => `${winner} guanya ${loser}`,
  decides: (duel, shared, part, winner, loser) =>
    `${duel ? "totes dues tenen" : "la mà següent també té"} ${shared}, i decideix ${part}: ${
      the(winner)
    } guanya ${the(loser)}`,
  parts: {
    side: "la carta solta",
    higher: "la parella alta",
    lower: "la parella baixa",
    three: "el trio",
    pair: "la parella",
    group: "el seu valor",
  },
  card: (position) => position === 0 ? `la carta ${PLACES[0]}` : `la ${PLACES[position]} carta`,
  onlyHand: "és l'única mà",
};

export const phrases: Phrases = {
  hand: (hand) => describeHand(hand, VOCABULARY),
  reason: (showdown) => describeReason(showdown, VOCABULARY),
  unreadableCard: (error) =>
    `no es pot llegir la carta ${
      quote(error.text, 40)
    }: s'esperava un valor (del 2 al 10, T, J, Q, K o A) i un pal (C, D, H o S)`,
  cardNotInDeck: (error) => `amb aquestes regles, la baralla no té la carta ${quote(error.text)}`,
  repeatedCard: (error) =>
    `la carta ${error.card} apareix més vegades de les que permeten aquestes regles`,
  cardCount: (error) =>
    `${HOLDERS[error.holder]} té ${counted(error.count, "carta", "cartes")}, i n'hauria de tenir ${
      error.expected.match(/\d+/g)!.join(" a ")
    }`,
  controlInName: (name) => `no es pot llegir el nom ${quote(name)}: conté un caràcter de control`,
  miswritten: (text, proper) => `l'enunciat escriu ${quote(text)} com a ${quote(proper)}`,
  plays: (cards) => `juga ${cards}`,
  without: (cards) => `sense ${cards}`,
  winners: (hands) =>
    hands.length === 1
      ? `Guanya la mà ${hands[0]}`
      : `Les mans ${all(hands.map(String))} es reparteixen el pot`,
  oddsHeading: (column) => ["Mà", "Guanya", "Empata", "Part"][column],
  share: (share) => percent(share, 2),
  exact: (boards) => `Càlcul exacte, sobre ${counted(boards, "taula", "taules")}.`,
  sampled: (boards, margin) =>
    `Mostra de ${counted(boards, "taula", "taules")}: cada xifra té un marge de ${
      number(100 * margin, 2)
    } punts, amb una confiança del 95 %.`,
  board: "Taula",
  dead: "Descartades",
};
