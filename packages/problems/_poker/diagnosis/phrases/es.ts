import { SPANISH } from "@naipe/language/grammar";
import { VOCABULARY } from "@naipe/table/phrases/es";
import { letters } from "@naipe/table/phrases/vocabulary";
import type { Phrases } from "./en.ts";

const { all, any, counted } = SPANISH;

const DEFINITIONS = {
  "high card": "una carta alta es una mano que no encaja en ninguna otra jugada",
  "pair": "una pareja son dos cartas del mismo valor",
  "two pairs": "una doble pareja son dos cartas de un valor y dos de otro",
  "three of a kind": "un trío son tres cartas del mismo valor",
  "straight": "una escalera son cinco valores distintos y seguidos",
  "flush": "un color son cinco cartas del mismo palo",
  "full house": "un full son tres cartas de un valor y dos de otro",
  "four of a kind": "un póker son cuatro cartas del mismo valor",
  "straight flush": "una escalera de color son cinco valores seguidos, los cinco del mismo palo",
  "five of a kind": "un repóker son cinco cartas del mismo valor",
};

const PART_NAMES = {
  "card0": "la carta más alta",
  "card1": "la segunda carta más alta",
  "card2": "la carta del medio",
  "card3": "la segunda carta más baja",
  "card4": "la carta más baja",
  "pair": "la pareja",
  "three": "el trío",
  "four": "el póker",
  "five": "el repóker",
  "higherPair": "la pareja alta",
  "lowerPair": "la pareja baja",
  "side": "la carta suelta",
  "side0": "la carta suelta más alta",
  "side1": "la carta suelta del medio",
  "side2": "la carta suelta más baja",
  "lowerSide": "la carta suelta más baja",
};

export const phrases: Phrases = {
  category: (category) => VOCABULARY.categories[category],
  part: (part) => PART_NAMES[part],
  misplacesRanks: (ranks, low, high) =>
    `El programa coloca mal ${
      all(ranks.map((rank) => letters([rank])))
    } entre los valores, de modo que ${letters([high])} no gana a ${letters([low])}`,
  takesFor: (categories, other) => `El programa toma ${any(categories)} por ${other}`,
  putsPast: (categories, above, other) =>
    `El programa pone ${any(categories)} por ${above ? "encima" : "debajo"} de ${other}`,
  misranks: (categories, high) =>
    `El programa ${high ? "sobrevalora" : "no reconoce"} ${any(categories)}`,
  mixesCategories: "El programa falla a menudo entre manos con jugadas distintas",
  ignoresCategories: "El programa compara las manos carta a carta, sin mirar sus jugadas",
  wrongBetween: (first, second) => `El programa falla a veces entre ${first} y ${second}`,
  when: (conditions) => `cuando ${conditions.join(", o cuando ")}`,
  inSomeHands: "en algunas manos",
  inSomeWritings: "cuando sus cartas se escriben en ciertos órdenes",
  isWheel: "es A-2-3-4-5",
  wraps: "da la vuelta por el as, como Q-K-A-2-3",
  spansFour: "entre su valor más alto y el más bajo hay cuatro de diferencia",
  isSuited: "todas sus cartas son del mismo palo",
  hasGroup: "repite un valor",
  groupAbove: "sus cartas repetidas son más altas que las demás",
  groupBelow: "sus cartas repetidas son más bajas que las demás",
  groupBetween: "sus cartas repetidas no están ni por encima ni por debajo de todas las demás",
  sidesAbove: (count) =>
    `tiene justo ${counted(count, "carta suelta", "cartas sueltas")} por encima de las repetidas`,
  threeOverPair: (higher) => `su trío es más ${higher ? "alto" : "bajo"} que su pareja`,
  fourSuited: "cuatro de sus cartas son del mismo palo",
  oddSuitSorted: (card) => `solo ${card} es de otro palo`,
  oddSuitWritten: (place) => `solo la carta escrita en la posición ${place} es de otro palo`,
  onlyGap: (card) => `sus valores van seguidos salvo por el paso que hay bajo ${card}`,
  groupOf: (rank) => `repite el valor ${letters([rank])}`,
  holdsRank: (rank) => `contiene el valor ${letters([rank])}`,
  toppedBy: (rank) => `la encabeza el valor ${letters([rank])}`,
  ofSuit: (symbol) => `su palo es ${symbol}`,
  unsorted: (rising) =>
    `sus cartas no están escritas en orden ${rising ? "creciente" : "decreciente"}`,
  between: (categories, does) =>
    `Cuando las dos manos tienen ${any(categories)}, el programa ${does}`,
  alwaysTies: "las da por iguales, sean cuales sean sus valores",
  prefersWeaker: "prefiere la más débil",
  ignoresSides: "ignora las cartas sueltas",
  highCardFirst: "las compara desde la carta más alta, y no desde las repetidas",
  wheelByAce: "valora A-2-3-4-5 por su as",
  fromLowest: "compara las cartas sueltas desde la más baja",
  allFromLowest: "compara las cinco cartas desde la más baja",
  groupsFirst: "compara las cartas repetidas antes que otras más altas",
  asWritten: "compara las cartas sueltas en el orden en que están escritas",
  bySum: "suma las cartas sueltas y compara las sumas",
  topCardOnly: "compara solo la carta más alta",
  prefersLower: (parts) => `prefiere el valor más bajo en ${all(parts)}`,
  ignores: (parts) => `ignora ${all(parts)}`,
  comparesInOrder: (parts, only) =>
    `compara primero ${parts.join(", luego ")}${only ? ", y nada más" : ""}`,
  dependsOnWriting: "responde otra cosa si sus cartas se escriben en otro orden",
  breaksTrueTies: "prefiere una aunque sus valores son los mismos",
  wrongWhenDecidedBy: (parts) => `falla cuando debe decidir ${any(parts)}`,
  sometimesWrong: "falla a veces",
  rankOrder: "los valores suben del 2 al 10, y luego J, Q, K y A",
  categoryOrder: (categories) =>
    `primero decide la jugada, y de menor a mayor son ${all(categories)}`,
  definition: (category) => DEFINITIONS[category],
  beats: (better, worse) => VOCABULARY.beats(better, worse),
  bestFitRule: "una mano cuenta como la mejor jugada en la que encaja",
  wheelRule: (counts) =>
    counts
      ? "A-2-3-4-5 es la escalera más baja, y su carta más alta es el 5"
      : "el as solo cuenta como carta más alta, así que A-2-3-4-5 no es escalera",
  wrapRule: "ninguna escalera tiene a la vez un rey y un 2",
  writingRule: "el orden en que se escriben las cartas nunca importa",
  tieRule: (category, parts) =>
    `con ${category}, ${
      parts.length === 5
        ? "deciden las cartas una a una desde la más alta, repetidas o no"
        : `decide ${parts.join(", luego ")}`
    }; los palos, nunca`,
  confusesRanks: (ranks) =>
    `El programa no distingue entre ${all(ranks.map((rank) => letters([rank])))}`,
  stopsAfter: (count) => `compara ${counted(count, "valor", "valores")} y no sigue`,
  notAlways: ", aunque no siempre",
  misranksOne: (when) => `valora mal una mano ${when}`,
  recognises: (category) => `se reconoce ${category}, y se pone en su sitio`,
  crashesOn: (categories) =>
    `El programa se interrumpe con un error ante manos que tienen ${any(categories)}`,
};
