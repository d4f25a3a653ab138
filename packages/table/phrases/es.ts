import type { Rank } from "@naipe/cards";
import { SPANISH } from "@naipe/language/grammar";
import { printable, quote } from "@naipe/language/text";
import type { Draw } from "@naipe/poker-rules";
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

const DRAWS: Record<Draw["name"], string> = {
  "straight flush draw": "proyecto de escalera de color",
  "flush draw": "proyecto de color",
  "open-ended straight draw": "proyecto de escalera a dos puntas",
  "double gutshot": "doble proyecto de escalera interna",
  "gutshot": "proyecto de escalera con un solo valor",
  "wrap": "proyecto de escalera con tres valores o más",
  "low draw": "proyecto de baja",
  "backdoor flush draw": "proyecto de color a falta de dos cartas",
  "backdoor straight draw": "proyecto de escalera a falta de dos cartas",
};

const these = (hands: number[]): string =>
  `${hands.length === 1 ? "la mano" : "las manos"} ${all(hands.map(String))}`;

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
  oddsHeading: (column) =>
    ["Mano", "Gana", "Empata", "Del bote", "Gana todo", "Reparte", "Alta", "Baja"][column],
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
    } como mano o rango de estas reglas: se esperaba algo como AhKh, Ac??, QQ, AKs, QQ+, A2s+, 22-66, T9s-65s, QQ:0.5 (con punto decimal), QQ@50, 15% o random`,
  noDeal: ({ isRare, isEmpty }) =>
    isEmpty
      ? "un rango está vacío: todas sus manos tienen peso 0"
      : isRare
      ? "estos rangos chocan tanto que la muestra no ha dado ningún reparto posible: redúcelos, o pide el cálculo exacto"
      : "estos rangos no se pueden repartir a la vez: siempre haría falta alguna carta dos veces",
  tooManyRanges: "con rangos, el límite es de 9 jugadores",
  ahead: (hands, canChange) =>
    `${hands.length === 1 ? `Va por delante la mano` : `Van por delante las manos`} ${
      all(hands.map(String))
    }${canChange ? "" : ", salga la carta que salga"}.`,
  outs: (count, hands) =>
    `${counted(count, "out")} para ${
      hands.length === 1 ? "la mano" : "un reparto entre las manos"
    } ${all(hands.map(String))}`,
  halves: (high, low) =>
    `la alta es para ${these(high)}, y la baja ${
      low.length ? `para ${these(low)}` : "no es de nadie"
    }`,
  asItStands: (halves, canChange) =>
    `De momento, ${halves}${canChange ? "" : ". La próxima carta no lo puede cambiar"}.`,
  after: (count, halves) => `Con ${counted(count, "carta")}, ${halves}`,
  draws: (hand, draws) =>
    `La mano ${hand} tiene ${
      all(draws.map(({ name, cards }) =>
        DRAWS[name] + (name.startsWith("backdoor") ? "" : ` (${counted(cards.length, "carta")})`)
      ))
    }.`,
  endsAs: "Acaba en",
  category: (category) => VOCABULARY.categories[category].replace(/^\S+ /, ""),
  rangeWarning: ({ kind, part, other }) =>
    printable(
      {
        plus: `${part} se lee solo como ${
          part.slice(0, -1)
        }. Para incluir los conectores más altos, escribe ${other}.`,
        weight:
          `${part} se lee como tantas veces el peso de una mano normal. Para un porcentaje, escribe ${other}.`,
        comma: `${part} se lee como dos partes. Para un número decimal, escribe ${other}.`,
        order:
          `${part} se lee como las mejores manos contra tres manos al azar. Otros programas las ordenan de otra manera.`,
      }[kind],
    ),
  boardNumber: (board) => `Mesa ${board}`,
  half: (half) => half === "high" ? "Alta" : "Baja",
  noLow: "Ninguna mano tiene una baja de ocho o menos, así que todo es para la alta.",
  noOutsForRanges:
    "Los outs solo se muestran cuando se conocen todas las manos, porque una carta ayuda a unas manos de un rango y a otras no.",
};
