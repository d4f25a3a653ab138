import { SPANISH } from "@naipe/language/grammar";
import { wheel } from "@naipe/solvers/_poker/phrases/wheel";
import { VOCABULARY } from "@naipe/table/phrases/es";
import { letters } from "@naipe/table/phrases/vocabulary";
import type { Phrases } from "./en.ts";

const { all, any, counted } = SPANISH;

const DEFINITIONS = {
  "high card": "carta alta es una mano que no encaja en ninguna otra jugada",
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
  category: (category) => category === "high card" ? "carta alta" : VOCABULARY.categories[category],
  part: (part) => PART_NAMES[part],
  isWheel: (lowest) => `es ${wheel(lowest)}`,
  hasGroup: "repite un valor",
  threeOverPair: (higher) => `su trío es más ${higher ? "alto" : "bajo"} que su pareja`,
  oddSuitSorted: (card) => `solo ${card} es de otro palo`,
  oddSuitWritten: (place) => `solo la carta escrita en la posición ${place} es de otro palo`,
  ofSuit: (symbol) => `su palo es ${symbol}`,
  unsorted: (rising) =>
    `sus cartas no están escritas en orden ${rising ? "creciente" : "decreciente"}`,
  allFromLowest: "compara las cinco cartas desde la más baja",
  groupsFirst: "compara las cartas repetidas antes que otras más altas",
  topCardOnly: "compara solo la carta más alta",
  prefersLower: (parts) => `prefiere el valor más bajo en ${all(parts)}`,
  ignores: (parts) => `ignora ${all(parts)}`,
  rankOrder: (lowest) => `los valores suben del ${lowest} al 10, y luego J, Q, K y A`,
  categoryOrder: (categories) =>
    `primero decide la jugada, y de menor a mayor son ${all(categories)}`,
  definition: (category) => DEFINITIONS[category],
  beats: (better, worse) => VOCABULARY.beats(better, worse),
  wheelRule: (counts, lowest) =>
    counts
      ? `${wheel(lowest)} es la escalera más baja, y su carta más alta es el ${lowest + 3}`
      : `el as solo cuenta como carta más alta, así que ${wheel(lowest)} no es escalera`,
  wrapRule: (lowest) => `ninguna escalera tiene a la vez un rey y un ${lowest}`,
  writingRule: "el orden en que se escriben las cartas nunca importa",
  confusesRanks: (ranks) =>
    `El programa no distingue entre ${all(ranks.map((rank) => letters([rank])))}`,
  swapsRanks: (low, high) =>
    `El programa intercambia los valores ${all([letters([low]), letters([high])])}, de modo que ${
      letters([low])
    } gana a ${letters([high])}`,
  ranksAtEnd: (rank, isTop) =>
    `El programa cuenta ${letters([rank])} como el valor más ${isTop ? "alto" : "bajo"}`,
  ranksByLetter:
    "El programa ordena los valores como texto, de modo que A queda por debajo de J, y K por debajo de Q",
  ordersRanks: (ranks) =>
    `El programa pone los valores más altos en este orden, de menor a mayor: ${letters(ranks)}`,
  misses: (category, takenFor, when) =>
    `El programa no reconoce ${category}${when ?? ""}${
      takenFor ? `: trata la mano como ${takenFor}` : ""
    }`,
  missesAll: (categories) =>
    `El programa no reconoce ${categories.join(", ni ")}${
      categories.length > 2 ? ", así que quizá esté sin acabar" : ""
    }`,
  promotes: (category, takenFor, when) =>
    `El programa trata ${category} como ${takenFor}${when ?? ""}`,
  overrates: (category, when) => `El programa trata ${category} como una jugada mejor${when ?? ""}`,
  invents: (category, when) => `El programa cuenta una mano como ${category}${when}`,
  flushHidesGroups:
    "El programa trata como color toda mano de un solo palo, aunque sus cartas repetidas formen una jugada mejor",
  overlooksEnd: (isTop) =>
    `El programa no ve las cartas repetidas cuando son las más ${
      isTop ? "altas" : "bajas"
    } de la mano`,
  overlooksRank: (rank) =>
    `El programa se salta el valor ${letters([rank])} cuando busca cartas repetidas`,
  cardByCard:
    "El programa compara las manos carta a carta, y no ve jugadas como la pareja o el color",
  onlyTopCard:
    "El programa compara solo la carta más alta de cada mano, y no ve jugadas como la pareja o el color",
  addsUpRanks:
    "El programa solo suma los valores de cada mano, y no ve jugadas como la pareja o el color",
  when: (condition) => ` cuando ${condition}`,
  exceptWhen: (condition) => `, salvo cuando ${condition}`,
  wraps: (lowest) => `da la vuelta por el as, como Q-K-A-${lowest}-${lowest + 1}`,
  spansFour: "su valor más alto supera en cuatro al más bajo, aunque haya valores repetidos",
  groupAbove: "sus cartas repetidas son más altas que las demás",
  groupBelow: "sus cartas repetidas son más bajas que las demás",
  groupBetween: "sus cartas repetidas no están todas por encima ni todas por debajo de las demás",
  sidesAbove: (count) =>
    `tiene justo ${counted(count, "carta suelta", "cartas sueltas")} por encima de las repetidas`,
  fourSuited: "solo cuatro de sus cartas son del mismo palo",
  onlyGap: (card, next) => `sus valores van seguidos salvo entre ${card} y ${next}`,
  fourInRow: "solo cuatro de sus valores van seguidos",
  noGap: "no hay huecos entre sus valores, aunque alguno se repita",
  holdsRank: (rank) => `tiene una carta de valor ${letters([rank])}`,
  holdsLetter: "tiene una carta más alta que el 9",
  toppedBy: (rank) => `su carta más alta es ${letters([rank])}`,
  between: (categories, does) =>
    `Cuando las dos manos tienen ${any(categories) || "la misma jugada"}, el programa ${does}`,
  alwaysTies: "las da por iguales, sean cuales sean sus valores",
  prefersWeaker: "prefiere la más débil",
  ignoresSides: "ignora las cartas sueltas, que son las que no se repiten",
  highCardFirst: "compara primero las cartas más altas, y no las repetidas",
  wheelByAce: (lowest) => `cuenta el as como la carta más alta de ${wheel(lowest)}`,
  fromLowest: "empieza por la más baja de las cartas que no se repiten",
  asWritten: "no ordena las cartas que no se repiten antes de compararlas",
  allAsWritten: "compara las cartas en el orden de la entrada, sin ordenarlas",
  bySum: "suma las cartas que no se repiten y compara las sumas",
  allBySum: "suma las cinco cartas y compara las sumas",
  oneSideOnly: "compara solo la más alta de las cartas que no se repiten, e ignora las siguientes",
  thenTopCard:
    "compara las cartas repetidas, si las hay, y después solo la carta más alta de la mano",
  skipsLastCard: "compara cuatro de las cinco cartas, e ignora la última",
  skipsLowestCard: "ignora la carta más baja, salvo que esté repetida",
  skipsHighestCard: "ignora la carta más alta, salvo que esté repetida",
  stopsAfter: (count) =>
    `compara solo ${
      count === 1 ? "el primer valor" : `los ${count} primeros valores`
    } del desempate, e ignora los demás`,
  comparesEarly: (early, late) => `compara ${early} antes que ${late}`,
  onlyHigherPairFirst: "compara la pareja alta y después las cartas más altas, y no la pareja baja",
  dependsOnWriting:
    "La respuesta del programa cambia si las mismas cartas se escriben en otro orden",
  areEqual: "las dos manos son iguales",
  sameCategory: "las dos manos tienen la misma jugada",
  sameGroups: "las dos manos tienen la misma jugada y repiten el mismo valor",
  bothHave: (category) => `las dos manos tienen ${category}`,
  oneHas: (category) => `una mano tiene ${category}`,
  meets: (category, other) => `una mano tiene ${category} y la otra, ${other}`,
  oneIsWheel: (lowest) => `una mano es ${wheel(lowest)}`,
  oneIsInRow: "una mano tiene cinco valores seguidos",
  oneIsSuited: "una mano es toda del mismo palo",
  oneHasGroup: "una mano repite un valor",
  oneHolds: (ranks) =>
    `una mano tiene una carta de valor ${any(ranks.map((rank) => letters([rank])))}`,
  recognises: (category) => `se reconoce ${category}, que gana a las jugadas inferiores`,
  withRanks: (rule, low, high) =>
    `${rule} (probado con cartas del ${letters([low])} al ${letters([high])})`,
  aceRule: (wheel, wrap) => `${wheel}; 10-J-Q-K-A es la escalera más alta, y ${wrap}`,
  allFiveRule: "una mano que es casi una escalera o un color no lo es",
  suitedGroupsRule:
    "una mano de un solo palo puede repetir un valor, y cuenta como la mejor jugada en la que encaja",
  anyRankRule: "las cartas de cualquier valor pueden formar una pareja, un trío o un póker",
  anyTieRule:
    "deciden primero las cartas que forman la jugada, y luego todas las demás, desde la más alta",
  tieRule: (category, parts) =>
    `si las dos manos tienen ${category}, ${
      parts.length === 5
        ? "deciden las cartas una a una, desde la más alta"
        : `decide ${parts.join(", luego ")}`
    }`,
  fromLeastImportant:
    "compara las cartas en orden inverso, de modo que decide primero la menos importante",
  sortsAsText:
    "El programa ordena los valores como si sus números fueran texto, de modo que 10, J, Q, K y A quedan por debajo de los demás",
  putsAbove: (category, other) => `El programa pone ${category} por encima de ${other}`,
  merges: (worse, better) =>
    `El programa trata ${all([worse, better])} como si fueran la misma jugada`,
  isSuited: "todas sus cartas son del mismo palo",
  missesSide: (places) => `ignora la carta suelta cuando es ${any(places)}`,
  packsDecimal:
    "El programa junta los valores en un solo número como si cada uno fuera una cifra decimal, pero los valores llegan a 14, así que una carta posterior puede pesar más que una anterior",
  decides: (both, part) => `${both} y debe decidir ${part}`,
  bestCategoryRule: "una mano que encaja en varias jugadas cuenta como la mejor de ellas",
  sideCardsRule: "las cartas sueltas de una mano son aquellas cuyo valor no se repite en ella",
  suitsRule: "ningún palo es mejor que otro, así que los palos nunca desempatan",
  stillCounts: (category) => `El programa sigue contando ${category} como jugada`,
  keepsOrder: "El programa tiene las jugadas del problema original, en el orden de ese problema",
  leftOutRule: (category) =>
    `${category} no es jugada en este ejercicio, así que una mano así cuenta como la mejor de las otras en que encaje`,
  fiveAsFourRule:
    "cinco cartas del mismo valor cuentan como un póker, y la quinta es su carta suelta",
  noFifthCard:
    "Cuando las cinco cartas tienen el mismo valor, el programa no cuenta la quinta como carta suelta",
  differ: (both) => `${both} pero no son iguales`,
};
