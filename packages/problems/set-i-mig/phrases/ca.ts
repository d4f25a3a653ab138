import { CATALAN } from "@naipe/language/grammar";
import { capitalised, quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";
import { drawn, points, spaced } from "./points.ts";

const { all, any, counted, number } = CATALAN;

const NAMES = { anna: "l'Anna", ivet: "la Ivet" };

const CREDITED = { ...NAMES, nobody: "cap de les dues", ahead: "la que va guanyant" };

const ENDINGS = {
  "annaOver": "l'Anna es passa",
  "ivetOver": "la Ivet es passa",
  "tie": "totes dues es planten amb el mateix",
  "annaHigher": "l'Anna es planta amb més que la Ivet",
  "ivetHigher": "la Ivet es planta amb més que l'Anna",
};

export const phrases: Phrases = {
  games: (count) => counted(count, "partida", "partides"),
  aGame: "una partida",
  cardLetters: "una xifra de l'1 al 7, S, C o R",
  unreadableCard: (text, expected) =>
    `no es pot llegir la carta ${quote(text)}: s'esperava ${expected}`,
  edgeComma: (text) =>
    `hi ha una coma en un extrem de ${
      quote(text)
    }: els espais separen partides, així que escriu sense espais les cartes d'una partida`,
  oneGameOrSeveral: (text) =>
    `${
      quote(text)
    } pot ser una partida o diverses: posa cada partida sola a la seva línia, sense número de fila`,
  longGame: (cards, most) =>
    `la partida té ${counted(cards, "carta", "cartes")}: l'enunciat en permet ${number(most)}`,
  round: (count, outcome) => `Ronda ${count}: ${outcome}`,
  unfinished: "inacabada, així que no compta",
  annaWentOver: "guanya la Ivet sense jugar",
  ivetWentOver: "guanya l'Anna, perquè la Ivet es passa",
  tie: (total) => `guanya la Ivet, perquè els empats són seus: totes dues tenen ${points(total)}`,
  higher: (winner, high, low) => `guanya ${NAMES[winner]}, ${points(high)} contra ${points(low)}`,
  noCardLeft: (player) => `${capitalised(NAMES[player])} ha de demanar, però no queden cartes.`,
  over: (player, cards, limit) =>
    `${capitalised(NAMES[player])} treu ${drawn(cards)} i es passa de ${points(limit)}.`,
  stands: (player, cards, target) =>
    `${capitalised(NAMES[player])} treu ${drawn(cards)} i es planta, perquè té ${
      points(target)
    } o més.`,
  short: (player, cards, target) =>
    `${capitalised(NAMES[player])} treu ${drawn(cards)} i no arriba a ${
      points(target)
    }, però no queden cartes.`,
  ivetSees: (cards, least) =>
    `La Ivet ${
      cards.length > 0 ? `veu ${spaced(cards)}` : "no veu cap carta"
    } de l'Anna, així que l'Anna té com a mínim ${points(least)}`,
  mustReachThat: "la Ivet hi ha d'arribar.",
  mustReachOwn: (minimum) => `la Ivet ha d'arribar al seu propi mínim, ${points(minimum)}.`,
  score: (anna, ivet) =>
    `L'Anna guanya ${counted(anna, "ronda", "rondes")} i la Ivet, ${number(ivet)}.`,
  ending: (ending) => ENDINGS[ending],
  cutShort: (turn) => `s'acaben les cartes${turn ? ` al torn de ${NAMES[turn]}` : ""}`,
  credits: (ending, credit) =>
    `Quan ${ending}, el programa ${credit === "nobody" ? "no " : ""}dona la ronda a ${
      CREDITED[credit]
    }`,
  swapsScores: "El programa escriu la puntuació de la Ivet abans que la de l'Anna",
  lowerWins: "El programa dona la ronda a la suma més baixa",
  standsOn: (player, total) =>
    `El programa fa que ${NAMES[player]} demani fins a tenir ${points(total)} o més`,
  noMinimum: "El programa fa que la Ivet es planti amb menys de 5 si iguala el que ensenya l'Anna",
  seesHidden: "El programa deixa que la Ivet vegi la primera carta de l'Anna",
  ignoresAnna: "El programa fa que la Ivet es planti ensenyi el que ensenyi l'Anna",
  countsHidden: (worth) =>
    `El programa fa que la Ivet busqui les cartes visibles de l'Anna més ${points(worth)}`,
  hidesLast: "El programa amaga a la Ivet l'última carta de l'Anna, i no la primera",
  needsEither:
    "El programa fa que la Ivet es planti en arribar a 5 o bé al mínim que pot tenir l'Anna",
  playsOn: "El programa fa que la Ivet tregui cartes encara que l'Anna s'hagi passat",
  limit: (players, limit) =>
    `El programa ${limit === Infinity ? "mai no " : ""}considera que ${
      any(players.map((player) => NAMES[player]))
    } es passa${limit === Infinity ? "" : ` a partir de ${points(limit + 1)}`}`,
  worth: (cards, worth) =>
    `El programa compta ${all(spaced(cards).split(" "))} com a ${points(worth)}`,
  shiftsNumbers: (more) =>
    `El programa compta ${points(Math.abs(more))} de ${
      more > 0 ? "més" : "menys"
    } a cada carta de l'1 al 7`,
  losesLastRound: "El programa no compta una ronda que acaba amb l'última carta de la partida",
  firstRoundOnly: "El programa juga només la primera ronda de cada partida",
  skipsCard: "El programa se salta una carta entre una ronda i la següent",
  startsAt: (anna, ivet) => `El programa comença cada partida amb ${anna} ${ivet}`,
  failsRounds: (endings) => `El programa jutja malament rondes en què ${endings.join(", o ")}`,
  failsSingleRounds: "El programa falla fins i tot en partides d'una sola ronda",
  failsLaterRounds: "El programa juga bé una ronda sola, però deixa que afecti la següent",
  failsLongGames: "El programa encerta a les partides curtes i falla a les llargues",
  endingRule: (ending, winner) => `guanya ${CREDITED[winner]} quan ${ending}`,
  higherRule: "si totes dues es planten, guanya la suma més alta",
  scoreRule:
    "la resposta són les rondes que guanya l'Anna i després les de la Ivet, comptades des de 0",
  annaRule: "l'Anna es planta amb 6 o més",
  ivetRule: "la Ivet demana fins a tenir 5 i també el mínim que pot tenir l'Anna",
  leastRule:
    "la primera carta de l'Anna està amagada, així que el seu mínim són les altres cartes més ½, i n'hi ha prou d'igualar-lo",
  overRule: "només es passa qui suma més de 7½, i això acaba la ronda a l'acte",
  worthRule: "les cartes de l'1 al 7 valen el seu número, i S, C i R valen ½",
  unfinishedRule: "una ronda en què s'acaben les cartes no compta",
  roundsRule: "cada ronda comença de zero amb la carta següent, i compten totes les que s'acaben",
  lengthRule: (cards) => `una partida pot tenir ${counted(cards, "carta", "cartes")}`,
  wordsScore: (theirs, ours) => `El programa escriu ${quote(theirs)} en lloc de ${quote(ours)}`,
  spaceRule: "una resposta són dos nombres separats per un espai",
  startsWith: (player, total) =>
    `El programa fa que ${NAMES[player]} comenci la ronda amb ${points(total)}`,
  reaches: (player, total) => `${NAMES[player]} arriba just a ${points(total)}`,
  showsMore: (more) => `el mínim que pot tenir l'Anna és ${more ? "més gran" : "més petit"} que 5`,
};
