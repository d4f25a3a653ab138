import { CATALAN, de } from "@naipe/language/grammar";
import { VOCABULARY } from "@naipe/table/phrases/ca";
import { letters } from "@naipe/table/phrases/vocabulary";
import type { Phrases } from "./en.ts";

const { all, any, counted } = CATALAN;

const DEFINITIONS = {
  "high card": "una carta alta és una mà que no encaixa en cap altra jugada",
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
  category: (category) => VOCABULARY.categories[category],
  part: (part) => PART_NAMES[part],
  misplacesRanks: (ranks, low, high) =>
    `El programa col·loca malament ${
      all(ranks.map((rank) => letters([rank])))
    } entre els valors, de manera que ${letters([high])} no guanya ${letters([low])}`,
  takesFor: (categories, other) => `El programa pren ${any(categories)} per ${other}`,
  putsPast: (categories, above, other) =>
    `El programa posa ${any(categories)} per ${above ? "sobre" : "sota"} ${de(other)}`,
  misranks: (categories, high) =>
    `El programa ${high ? "sobrevalora" : "no reconeix"} ${any(categories)}`,
  mixesCategories: "El programa falla sovint entre mans amb jugades diferents",
  ignoresCategories: "El programa compara les mans carta a carta, sense mirar-ne les jugades",
  wrongBetween: (first, second) => `El programa de vegades falla entre ${first} i ${second}`,
  when: (conditions) => `quan ${conditions.join(", o quan ")}`,
  inSomeHands: "en algunes mans",
  inSomeWritings: "quan les cartes s'escriuen en certs ordres",
  isWheel: "és A-2-3-4-5",
  wraps: "fa la volta per l'as, com Q-K-A-2-3",
  spansFour: "entre el valor més alt i el més baix n'hi ha quatre de diferència",
  isSuited: "totes les cartes són del mateix pal",
  hasGroup: "repeteix un valor",
  groupAbove: "les cartes repetides són més altes que les altres",
  groupBelow: "les cartes repetides són més baixes que les altres",
  groupBetween: "les cartes repetides no són ni per sobre ni per sota de totes les altres",
  sidesAbove: (count) =>
    `té just ${counted(count, "carta solta", "cartes soltes")} per sobre de les repetides`,
  threeOverPair: (higher) => `el trio és més ${higher ? "alt" : "baix"} que la parella`,
  fourSuited: "quatre de les cartes són del mateix pal",
  oddSuitSorted: (card) => `només ${card} és d'un altre pal`,
  oddSuitWritten: (place) => `només la carta escrita a la posició ${place} és d'un altre pal`,
  onlyGap: (card) => `els valors van seguits excepte pel pas que hi ha sota ${card}`,
  groupOf: (rank) => `repeteix el valor ${letters([rank])}`,
  holdsRank: (rank) => `conté el valor ${letters([rank])}`,
  toppedBy: (rank) => `l'encapçala el valor ${letters([rank])}`,
  ofSuit: (symbol) => `el pal és ${symbol}`,
  unsorted: (rising) =>
    `les cartes no estan escrites en ordre ${rising ? "creixent" : "decreixent"}`,
  between: (categories, does) =>
    `Quan totes dues mans tenen ${any(categories)}, el programa ${does}`,
  alwaysTies: "les dona per iguals, siguin quins siguin els valors",
  prefersWeaker: "prefereix la més feble",
  ignoresSides: "ignora les cartes soltes",
  highCardFirst: "les compara des de la carta més alta, i no des de les repetides",
  wheelByAce: "valora A-2-3-4-5 per l'as",
  fromLowest: "compara les cartes soltes des de la més baixa",
  allFromLowest: "compara totes cinc cartes des de la més baixa",
  groupsFirst: "compara les cartes repetides abans que d'altres de més altes",
  asWritten: "compara les cartes soltes en l'ordre en què estan escrites",
  bySum: "suma les cartes soltes i en compara les sumes",
  topCardOnly: "compara només la carta més alta",
  prefersLower: (parts) => `prefereix el valor més baix en ${all(parts)}`,
  ignores: (parts) => `ignora ${all(parts)}`,
  comparesInOrder: (parts, only) =>
    `compara primer ${parts.join(", després ")}${only ? ", i res més" : ""}`,
  dependsOnWriting: "respon una altra cosa si les cartes s'escriuen en un altre ordre",
  breaksTrueTies: "en prefereix una tot i que els valors són els mateixos",
  wrongWhenDecidedBy: (parts) => `falla quan ha de decidir ${any(parts)}`,
  sometimesWrong: "de vegades falla",
  rankOrder: "els valors pugen del 2 al 10, i després J, Q, K i A",
  categoryOrder: (categories) =>
    `primer decideix la jugada, i de menor a major són ${all(categories)}`,
  definition: (category) => DEFINITIONS[category],
  beats: (better, worse) => VOCABULARY.beats(better, worse),
  bestFitRule: "una mà compta com la millor jugada en què encaixa",
  wheelRule: (counts) =>
    counts
      ? "A-2-3-4-5 és l'escala més baixa, i la seva carta més alta és el 5"
      : "l'as només compta com a carta més alta, així que A-2-3-4-5 no és escala",
  wrapRule: "cap escala no té alhora un rei i un 2",
  writingRule: "l'ordre en què s'escriuen les cartes no importa mai",
  tieRule: (category, parts) =>
    `amb ${category}, ${
      parts.length === 5
        ? "decideixen les cartes una a una des de la més alta, repetides o no"
        : `decideix ${parts.join(", després ")}`
    }; els pals, mai`,
  confusesRanks: (ranks) =>
    `El programa no distingeix entre ${all(ranks.map((rank) => letters([rank])))}`,
  stopsAfter: (count) => `compara ${counted(count, "valor")} i no continua`,
  notAlways: ", tot i que no sempre",
  misranksOne: (when) => `valora malament una mà ${when}`,
  recognises: (category) => `es reconeix ${category}, i es posa al seu lloc`,
  crashesOn: (categories) =>
    `El programa s'atura amb un error davant de mans que tenen ${any(categories)}`,
};
