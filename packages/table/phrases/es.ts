import type { Rank } from "@naipe/cards";
import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";
import { describeHand, describeReason, type Vocabulary } from "./vocabulary.ts";

const { all, counted, number, percent } = SPANISH;

const HOLDERS = { hand: "una mano", board: "la mesa", deck: "el resto de la baraja" };
const PLURALS =
  "doses treses cuatros cincos seises sietes ochos nueves dieces jotas reinas reyes ases".split(
    " ",
  );
const PLACES = ["más alta", "segunda", "tercera", "cuarta", "quinta"];

const name = (rank: Rank): string => ["jota", "reina", "rey", "as"][rank - 11] ?? `${rank}`;
const feminine = (rank: Rank): boolean => rank === 11 || rank === 12;
const the = (rank: Rank): string => `${feminine(rank) ? "la" : "el"} ${name(rank)}`;
const to = (rank: Rank): string => `${feminine(rank) ? "a la" : "al"} ${name(rank)}`;

export const VOCABULARY: Vocabulary = {
  categories: {
    "high card": "una carta alta",
    "pair": "una pareja",
    "two pairs": "una doble pareja",
    "three of a kind": "un trío",
    "straight": "una escalera",
    "flush": "un color",
    "full house": "un full",
    "four of a kind": "un póker",
    "straight flush": "una escalera de color",
    "five of a kind": "un repóker",
  },
  highCard: (rank) => `${name(rank)} como carta alta`,
  ofGroups: (ranks) => `de ${all(ranks.map((rank) => PLURALS.at(rank - 2)!))}`,
  upTo: to,
  withSideCards: (letters) => `con ${letters}`,
  tie: (count, hand) =>
    `${
      count === 2 ? "ambas" : `las ${count}`
    } juegan ${hand}: solo cuentan cinco cartas, y los palos nunca desempatan`,
  beats: (winner, loser) => `${winner} gana a ${loser}`,
  decides: (duel, shared, part, winner, loser) =>
    `${duel ? "ambas tienen" : "la siguiente mano también tiene"} ${shared}, y decide ${part}: ${
      the(winner)
    } gana ${to(loser)}`,
  parts: {
    side: "la carta suelta",
    higher: "la pareja alta",
    lower: "la pareja baja",
    three: "el trío",
    pair: "la pareja",
    group: "su valor",
  },
  card: (position) => position === 0 ? `la carta ${PLACES[0]}` : `la ${PLACES[position]} carta`,
  onlyLow: "ninguna otra mano tiene una baja de ocho o menos",
  low: (letters) => `una baja de ${letters}`,
  isLower: (winner, loser) => `la mano con ${winner} es más baja que la que tiene ${loser}`,
  onlyHand: "es la única mano",
};

export const phrases: Phrases = {
  unreadableCard: (error) =>
    `no se puede leer la carta ${
      quote(error.text, 40)
    }: se esperaba un valor (del 2 al 10, T, J, Q, K o A) y un palo (C, D, H o S)`,
  cardNotInDeck: (error) => `con estas reglas, la baraja no tiene la carta ${quote(error.text)}`,
  repeatedCard: (error) =>
    `la carta ${error.card} aparece más veces de las que permiten estas reglas`,
  cardCount: (error) =>
    `${HOLDERS[error.holder]} tiene ${counted(error.count, "carta")}, y debería tener ${
      error.expected.replace(/(\d+) to /, "entre $1 y ")
    }`,
  plays: (cards) => `juega ${cards}`,
  without: (cards) => `sin ${cards}`,
  winners: (hands) =>
    hands.length === 1
      ? `Gana la mano ${hands[0]}`
      : `Las manos ${all(hands.map(String))} se reparten el bote`,
  oddsHeading: (column) => ["Mano", "Gana", "Empata", "Del bote", "Gana todo", "Reparte"][column],
  share: (share) => percent(share, 2),
  board: "Mesa",
  dead: "Descartes",
  hand: (hand, isLow) => describeHand(hand, VOCABULARY, isLow),
  reason: (showdown, isLow) => describeReason(showdown, VOCABULARY, isLow),
  exact: (count, hasRanges) =>
    `Cálculo exacto, sobre ${counted(count, hasRanges ? "reparto" : "mesa")}.`,
  sampled: (count, margin, hasRanges) =>
    `Muestra de ${counted(count, hasRanges ? "reparto" : "mesa")}: cada cifra tiene un margen de ${
      number(100 * margin, 2)
    } puntos, con una confianza del 95 %.`,
  unreadableRange: (error) =>
    `no se puede leer ${
      quote(error.text, 40)
    } como mano o rango de estas reglas: se esperaba algo como AhKh, QQ, AKs, AKo, AK, QQ+, A2s+, 22-66, A2s-A5s, QQ:0.5 o random`,
  noDeal: () =>
    "estos rangos no se pueden repartir a la vez: siempre haría falta alguna carta dos veces",
  noBoard: "estas reglas no tienen cartas comunes que repartir, así que no hay probabilidades",
  tooManyRanges: "con rangos, el límite es de 9 jugadores",
  ahead: (hands, canChange) =>
    `${hands.length === 1 ? `Va por delante la mano` : `Van por delante las manos`} ${
      all(hands.map(String))
    }${canChange ? "" : ", salga la carta que salga"}.`,
  outs: (count, hands) =>
    `${counted(count, "out")} para ${
      hands.length === 1 ? "la mano" : "un reparto entre las manos"
    } ${all(hands.map(String))}`,
  half: (half) => half === "high" ? "Alta" : "Baja",
  noLow: "Ninguna mano tiene una baja de ocho o menos, así que todo es para la alta.",
};
