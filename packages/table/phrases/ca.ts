import type { Rank } from "@naipe/cards";
import { CATALAN, de } from "@naipe/language/grammar";
import { printable, quote } from "@naipe/language/text";
import type { Draw } from "@naipe/poker-rules";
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

const DRAWS: Record<Draw["name"], string> = {
  "straight flush draw": "projecte d'escala de color",
  "flush draw": "projecte de color",
  "open-ended straight draw": "projecte d'escala a dues puntes",
  "double gutshot": "doble projecte d'escala interna",
  "gutshot": "projecte d'escala amb un sol valor",
  "wrap": "projecte d'escala amb tres valors o més",
  "low draw": "projecte de baixa",
  "backdoor flush draw": "projecte de color a falta de dues cartes",
  "backdoor straight draw": "projecte d'escala a falta de dues cartes",
};

const these = (hands: number[]): string =>
  `${hands.length === 1 ? "la mà" : "les mans"} ${all(hands.map(String))}`;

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
  oddsHeading: (column) =>
    ["Mà", "Guanya", "Empata", "Del pot", "Guanya tot", "Reparteix", "Alta", "Baixa"][column],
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
    } com a mà o rang d'aquestes regles: s'esperava alguna cosa com AhKh, Ac??, QQ, AKs, QQ+, A2s+, 22-66, T9s-65s, QQ:0.5 (amb punt decimal), QQ@50, 15% o random`,
  noDeal: ({ isRare, isEmpty }) =>
    isEmpty
      ? "un rang és buit: totes les seves mans tenen pes 0"
      : isRare
      ? "aquests rangs xoquen tant que la mostra no ha donat cap repartiment possible: redueix-los, o demana el càlcul exacte"
      : "aquests rangs no es poden repartir alhora: sempre caldria alguna carta dues vegades",
  tooManyRanges: "amb rangs, el límit és de 9 jugadors",
  ahead: (hands, canChange) =>
    `${hands.length === 1 ? `Va al davant la mà` : `Van al davant les mans`} ${
      all(hands.map(String))
    }${canChange ? "" : ", surti la carta que surti"}.`,
  outs: (count, hands) =>
    `${counted(count, "out")} per a ${
      hands.length === 1 ? "la mà" : "un repartiment entre les mans"
    } ${all(hands.map(String))}`,
  halves: (high, low) =>
    `l'alta és per a ${these(high)}, i la baixa ${
      low.length ? `per a ${these(low)}` : "no és de ningú"
    }`,
  asItStands: (halves, canChange) =>
    `De moment, ${halves}${canChange ? "" : ". La pròxima carta no ho pot canviar"}.`,
  after: (count, halves) => `Amb ${counted(count, "carta", "cartes")}, ${halves}`,
  draws: (hand, draws) =>
    `La mà ${hand} té ${
      all(draws.map(({ name, cards }) =>
        DRAWS[name] +
        (name.startsWith("backdoor") ? "" : ` (${counted(cards.length, "carta", "cartes")})`)
      ))
    }.`,
  endsAs: "Acaba en",
  category: (category) => VOCABULARY.categories[category].replace(/^\S+ /, ""),
  rangeWarning: ({ kind, part, other }) =>
    printable(
      {
        plus: `${part} es llegeix només com ${
          part.slice(0, -1)
        }. Per incloure els connectors més alts, escriu ${other}.`,
        weight:
          `${part} es llegeix com tantes vegades el pes d'una mà normal. Per a un percentatge, escriu ${other}.`,
        comma: `${part} es llegeix com dues parts. Per a un nombre decimal, escriu ${other}.`,
        order:
          `${part} es llegeix com les millors mans contra tres mans a l'atzar. Altres programes les ordenen d'una altra manera.`,
      }[kind],
    ),
  boardNumber: (board) => `Taula ${board}`,
  half: (half) => half === "high" ? "Alta" : "Baixa",
  noLow: "Cap mà no té una baixa de vuit o menys, així que tot és per a l'alta.",
  noOutsForRanges:
    "Els outs només es mostren quan es coneixen totes les mans, perquè una carta ajuda unes mans d'un rang i no les altres.",
};
