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
  ofGroups: (ranks) => de(all(ranks.map((rank) => PLURALS.at(rank - 2)!))),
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
  onlyLow: "cap altra mà no té una baixa de vuit o menys",
  low: (letters) => `una baixa de ${letters}`,
  isLower: (winner, loser) => `la mà amb ${winner} és més baixa que la que té ${loser}`,
  onlyHand: "és l'única mà",
};

export const phrases: Phrases = {
  unreadableCard: (error) =>
    `no es pot llegir la carta ${
      quote(error.text, 40)
    }: s'esperava un valor (del 2 al 10, T, J, Q, K o A) i un pal (C, D, H o S)`,
  cardNotInDeck: (error) => `amb aquestes regles, la baralla no té la carta ${quote(error.text)}`,
  repeatedCard: (error) =>
    `la carta ${error.card} apareix més vegades de les que permeten aquestes regles`,
  cardCount: (error) =>
    `${HOLDERS[error.holder]} té ${counted(error.count, "carta", "cartes")}, i n'hauria de tenir ${
      error.expected.replace(/(\d+) to /, "entre $1 i ")
    }`,
  plays: (cards) => `juga ${cards}`,
  without: (cards) => `sense ${cards}`,
  winners: (hands) =>
    hands.length === 1
      ? `Guanya la mà ${hands[0]}`
      : `Les mans ${all(hands.map(String))} es reparteixen el pot`,
  oddsHeading: (column) => ["Mà", "Guanya", "Empata", "Del pot", "Guanya tot", "Reparteix"][column],
  share: (share) => percent(share, 2),
  board: "Taula",
  dead: "Descartades",
  hand: (hand, isLow) => describeHand(hand, VOCABULARY, isLow),
  reason: (showdown, isLow) => describeReason(showdown, VOCABULARY, isLow),
  exact: (count, hasRanges) =>
    `Càlcul exacte, sobre ${
      hasRanges ? counted(count, "repartiment") : counted(count, "taula", "taules")
    }.`,
  sampled: (count, margin, hasRanges) =>
    `Mostra de ${
      hasRanges ? counted(count, "repartiment") : counted(count, "taula", "taules")
    }: cada xifra té un marge de ${number(100 * margin, 2)} punts, amb una confiança del 95 %.`,
  unreadableRange: (error) =>
    `no es pot llegir ${
      quote(error.text, 40)
    } com a mà o rang d'aquestes regles: s'esperava alguna cosa com AhKh, QQ, AKs, AKo, AK, QQ+, A2s+, 22-66, A2s-A5s, QQ:0.5 o random`,
  noDeal: () =>
    "aquests rangs no es poden repartir alhora: sempre caldria alguna carta dues vegades",
  noBoard: "aquestes regles no tenen cartes comunes per repartir, així que no hi ha probabilitats",
  tooManyRanges: "amb rangs, el límit és de 9 jugadors",
  ahead: (hands, canChange) =>
    `${hands.length === 1 ? `Va al davant la mà` : `Van al davant les mans`} ${
      all(hands.map(String))
    }${canChange ? "" : ", surti la carta que surti"}.`,
  outs: (count, hands) =>
    `${counted(count, "out")} per a ${
      hands.length === 1 ? "la mà" : "un repartiment entre les mans"
    } ${all(hands.map(String))}`,
  half: (half) => half === "high" ? "Alta" : "Baixa",
  noLow: "Cap mà no té una baixa de vuit o menys, així que tot és per a l'alta.",
};
