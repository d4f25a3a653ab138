import { CATALAN, de } from "@naipe/language/grammar";
import { wheel } from "@naipe/solvers/_poker/phrases/wheel";
import { VOCABULARY } from "@naipe/table/phrases/ca";
import { letters } from "@naipe/table/phrases/vocabulary";
import type { Phrases } from "./en.ts";

const { all, any, counted } = CATALAN;

const DEFINITIONS = {
  "high card": "carta alta és una mà que no encaixa en cap altra jugada",
  "pair": "una parella són dues cartes del mateix valor",
  "two pairs": "una doble parella són dues cartes d'un valor i dues d'un altre",
  "three of a kind": "un trio són tres cartes del mateix valor",
  "straight": "una escala són cinc valors diferents i seguits",
  "flush": "un color són cinc cartes del mateix pal",
  "full house": "un full són tres cartes d'un valor i dues d'un altre",
  "four of a kind": "un pòquer són quatre cartes del mateix valor",
  "straight flush": "una escala de color són cinc valors seguits, tots cinc del mateix pal",
  "five of a kind": "un repòquer són cinc cartes del mateix valor",
};

const PART_NAMES = {
  "card0": "la carta més alta",
  "card1": "la segona carta més alta",
  "card2": "la carta del mig",
  "card3": "la segona carta més baixa",
  "card4": "la carta més baixa",
  "pair": "la parella",
  "three": "el trio",
  "four": "el pòquer",
  "five": "el repòquer",
  "higherPair": "la parella alta",
  "lowerPair": "la parella baixa",
  "side": "la carta solta",
  "side0": "la carta solta més alta",
  "side1": "la carta solta del mig",
  "side2": "la carta solta més baixa",
  "lowerSide": "la carta solta més baixa",
};

export const phrases: Phrases = {
  category: (category) => category === "high card" ? "carta alta" : VOCABULARY.categories[category],
  part: (part) => PART_NAMES[part],
  isWheel: (lowest) => `és ${wheel(lowest)}`,
  hasGroup: "repeteix un valor",
  threeOverPair: (higher) => `el trio és més ${higher ? "alt" : "baix"} que la parella`,
  oddSuitSorted: (card) => `només ${card} és d'un altre pal`,
  oddSuitWritten: (place) => `només la carta escrita a la posició ${place} és d'un altre pal`,
  ofSuit: (symbol) => `el pal és ${symbol}`,
  unsorted: (rising) =>
    `les cartes no estan escrites en ordre ${rising ? "creixent" : "decreixent"}`,
  allFromLowest: "compara totes cinc cartes des de la més baixa",
  groupsFirst: "compara les cartes repetides abans que d'altres de més altes",
  topCardOnly: "compara només la carta més alta",
  prefersLower: (parts) => `prefereix el valor més baix en ${all(parts)}`,
  ignores: (parts) => `ignora ${all(parts)}`,
  rankOrder: (lowest) => `els valors pugen del ${lowest} al 10, i després J, Q, K i A`,
  categoryOrder: (categories) =>
    `primer decideix la jugada, i de menor a major són ${all(categories)}`,
  definition: (category) => DEFINITIONS[category],
  beats: (better, worse) => VOCABULARY.beats(better, worse),
  wheelRule: (counts, lowest) =>
    counts
      ? `${wheel(lowest)} és l'escala més baixa, i la seva carta més alta és el ${lowest + 3}`
      : `l'as només compta com a carta més alta, així que ${wheel(lowest)} no és escala`,
  wrapRule: (lowest) => `cap escala no té alhora un rei i un ${lowest}`,
  writingRule: "l'ordre en què s'escriuen les cartes no importa mai",
  confusesRanks: (ranks) =>
    `El programa no distingeix entre ${all(ranks.map((rank) => letters([rank])))}`,
  swapsRanks: (low, high) =>
    `El programa intercanvia els valors ${letters([low])} i ${letters([high])}, de manera que ${
      letters([low])
    } guanya ${letters([high])}`,
  ranksAtEnd: (rank, isTop) =>
    `El programa compta ${letters([rank])} com el valor més ${isTop ? "alt" : "baix"}`,
  ranksByLetter:
    "El programa ordena els valors com a text, de manera que A queda per sota de J, i K per sota de Q",
  ordersRanks: (ranks) =>
    `El programa posa els valors més alts en aquest ordre, de menor a major: ${letters(ranks)}`,
  misses: (category, takenFor, when) =>
    `El programa no reconeix ${category}${when ?? ""}${
      takenFor ? `: tracta la mà com ${takenFor}` : ""
    }`,
  missesAll: (categories) =>
    `El programa no reconeix ${categories.join(", ni ")}${
      categories.length > 2 ? ", així que potser està inacabat" : ""
    }`,
  promotes: (category, takenFor, when) =>
    `El programa tracta ${category} com ${takenFor}${when ?? ""}`,
  overrates: (category, when) =>
    `El programa tracta ${category} com una jugada millor${when ?? ""}`,
  invents: (category, when) => `El programa compta una mà com ${category}${when}`,
  flushHidesGroups:
    "El programa tracta com a color tota mà d'un sol pal, encara que les cartes repetides formin una jugada millor",
  overlooksEnd: (isTop) =>
    `El programa no veu les cartes repetides quan són les més ${
      isTop ? "altes" : "baixes"
    } de la mà`,
  overlooksRank: (rank) =>
    `El programa se salta el valor ${letters([rank])} quan busca cartes repetides`,
  cardByCard:
    "El programa compara les mans carta a carta, i no veu jugades com la parella o el color",
  onlyTopCard:
    "El programa compara només la carta més alta de cada mà, i no veu jugades com la parella o el color",
  addsUpRanks:
    "El programa només suma els valors de cada mà, i no veu jugades com la parella o el color",
  when: (condition) => ` quan ${condition}`,
  exceptWhen: (condition) => `, excepte quan ${condition}`,
  wraps: (lowest) => `fa la volta per l'as, com Q-K-A-${lowest}-${lowest + 1}`,
  spansFour: "el valor més alt supera en quatre el més baix, encara que hi hagi valors repetits",
  groupAbove: "les cartes repetides són més altes que les altres",
  groupBelow: "les cartes repetides són més baixes que les altres",
  groupBetween: "les cartes repetides no són totes per sobre ni totes per sota de les altres",
  sidesAbove: (count) =>
    `té just ${counted(count, "carta solta", "cartes soltes")} per sobre de les repetides`,
  fourSuited: "només quatre de les cartes són del mateix pal",
  onlyGap: (card, next) => `els valors van seguits excepte entre ${card} i ${next}`,
  fourInRow: "només quatre dels valors van seguits",
  noGap: "no hi ha forats entre els valors, encara que algun es repeteixi",
  holdsRank: (rank) => `té una carta de valor ${letters([rank])}`,
  holdsLetter: "té una carta més alta que el 9",
  toppedBy: (rank) => `la carta més alta és ${letters([rank])}`,
  between: (categories, does) =>
    `Quan totes dues mans tenen ${any(categories) || "la mateixa jugada"}, el programa ${does}`,
  alwaysTies: "les dona per iguals, siguin quins siguin els valors",
  prefersWeaker: "prefereix la més feble",
  ignoresSides: "ignora les cartes soltes, que són les que no es repeteixen",
  highCardFirst: "compara primer les cartes més altes, i no les repetides",
  wheelByAce: (lowest) => `compta l'as com la carta més alta de ${wheel(lowest)}`,
  fromLowest: "comença per la més baixa de les cartes que no es repeteixen",
  asWritten: "no ordena les cartes que no es repeteixen abans de comparar-les",
  allAsWritten: "compara les cartes en l'ordre de l'entrada, sense ordenar-les",
  bySum: "suma les cartes que no es repeteixen i en compara les sumes",
  allBySum: "suma totes cinc cartes i en compara les sumes",
  oneSideOnly:
    "compara només la més alta de les cartes que no es repeteixen, i ignora les següents",
  thenTopCard:
    "compara les cartes repetides, si n'hi ha, i després només la carta més alta de la mà",
  skipsLastCard: "compara quatre de les cinc cartes, i ignora l'última",
  skipsLowestCard: "ignora la carta més baixa, llevat que estigui repetida",
  skipsHighestCard: "ignora la carta més alta, llevat que estigui repetida",
  stopsAfter: (count) =>
    `compara només ${
      count === 1 ? "el primer valor" : `els ${count} primers valors`
    } del desempat, i ignora els altres`,
  comparesEarly: (early, late) => `compara ${early} abans que ${late}`,
  onlyHigherPairFirst:
    "compara la parella alta i després les cartes més altes, i no la parella baixa",
  dependsOnWriting:
    "La resposta del programa canvia si les mateixes cartes s'escriuen en un altre ordre",
  areEqual: "les dues mans són iguals",
  sameCategory: "totes dues mans tenen la mateixa jugada",
  sameGroups: "totes dues mans tenen la mateixa jugada i repeteixen el mateix valor",
  bothHave: (category) => `totes dues mans tenen ${category}`,
  oneHas: (category) => `una mà té ${category}`,
  meets: (category, other) => `una mà té ${category} i l'altra, ${other}`,
  oneIsWheel: (lowest) => `una mà és ${wheel(lowest)}`,
  oneIsInRow: "una mà té cinc valors seguits",
  oneIsSuited: "una mà és tota del mateix pal",
  oneHasGroup: "una mà repeteix un valor",
  oneHolds: (ranks) => `una mà té una carta de valor ${any(ranks.map((rank) => letters([rank])))}`,
  recognises: (category) => `es reconeix ${category}, que guanya les jugades inferiors`,
  withRanks: (rule, low, high) =>
    `${rule} (provat amb cartes del ${letters([low])} al ${letters([high])})`,
  aceRule: (wheel, wrap) => `${wheel}; 10-J-Q-K-A és l'escala més alta, i ${wrap}`,
  allFiveRule: "una mà que és gairebé una escala o un color no ho és",
  suitedGroupsRule:
    "una mà d'un sol pal pot repetir un valor, i compta com la millor jugada en què encaixa",
  anyRankRule: "les cartes de qualsevol valor poden formar una parella, un trio o un pòquer",
  anyTieRule:
    "decideixen primer les cartes que formen la jugada, i després totes les altres, des de la més alta",
  tieRule: (category, parts) =>
    `si totes dues mans tenen ${category}, ${
      parts.length === 5
        ? "decideixen les cartes una a una, des de la més alta"
        : `decideix ${parts.join(", després ")}`
    }`,
  fromLeastImportant:
    "compara les cartes en ordre invers, de manera que decideix primer la menys important",
  sortsAsText:
    "El programa ordena els valors com si els nombres fossin text, de manera que 10, J, Q, K i A queden per sota dels altres",
  putsAbove: (category, other) => `El programa posa ${category} per sobre ${de(other)}`,
  merges: (worse, better) =>
    `El programa tracta ${worse} i ${better} com si fossin la mateixa jugada`,
  isSuited: "totes les cartes són del mateix pal",
  missesSide: (places) => `ignora la carta solta quan és ${any(places)}`,
  packsDecimal:
    "El programa ajunta els valors en un sol nombre com si cadascun fos una xifra decimal, però els valors arriben a 14, així que una carta posterior pot pesar més que una d'anterior",
  decides: (both, part) => `${both} i ha de decidir ${part}`,
  bestCategoryRule: "una mà que encaixa en diverses jugades compta com la millor de totes",
  sideCardsRule: "les cartes soltes d'una mà són les que no hi tenen el valor repetit",
  suitsRule: "cap pal no és millor que un altre, així que els pals no desempaten mai",
  stillCounts: (category) => `El programa encara compta ${category} com a jugada`,
  keepsOrder: "El programa té les jugades del problema original, en l'ordre d'aquell problema",
  leftOutRule: (category) =>
    `${category} no és cap jugada en aquest exercici, així que una mà així compta com la millor de les altres en què encaixi`,
  fiveAsFourRule:
    "cinc cartes del mateix valor compten com un pòquer, i la cinquena n'és la carta solta",
  noFifthCard:
    "Quan totes cinc cartes tenen el mateix valor, el programa no compta la cinquena com a carta solta",
  differ: (both) => `${both} però no són iguals`,
};
