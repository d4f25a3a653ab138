import { CATALAN } from "@naipe/language/grammar";
import { points, spaced } from "@naipe/solvers/set-i-mig/phrases/points";
import type { Phrases } from "./en.ts";

const { all, any, counted, number } = CATALAN;

const NAMES = { anna: "l'Anna", ivet: "la Ivet" };

const CREDITED = { ...NAMES, nobody: "cap de les dues", both: "totes dues" };

const ENDINGS = {
  "annaOver": "l'Anna es passa",
  "ivetOver": "la Ivet es passa",
  "tie": "totes dues es planten amb el mateix",
  "higher": "totes dues es planten amb sumes diferents",
  "cut": "s'acaben les cartes a mitja ronda",
  "annaCut": "s'acaben les cartes al torn de l'Anna",
  "ivetCut": "s'acaben les cartes al torn de la Ivet",
};

const AIMS = {
  least: "el mínim que pot tenir l'Anna",
  guess: "el total que la Ivet suposa que té l'Anna",
  seen: "el total de l'Anna",
};

export const phrases: Phrases = {
  ending: (ending) => ENDINGS[ending],
  credits: (ending, credit) =>
    `Quan ${ending}, el programa ${credit === "nobody" ? "no " : ""}dona la ronda a ${
      CREDITED[credit]
    }`,
  swapsScores: "El programa escriu la puntuació de la Ivet abans que la de l'Anna",
  lowerWins: "El programa dona la ronda a la suma més baixa",
  hidesLast: "El programa amaga a la Ivet l'última carta de l'Anna, i no la primera",
  worth: (cards, worth) =>
    `El programa compta ${all(spaced(cards).split(" "))} com a ${points(worth)}`,
  firstRoundOnly: "El programa juga només la primera ronda de cada partida",
  skipsCard: "El programa se salta una carta entre una ronda i la següent",
  startsAt: (anna, ivet) => `El programa comença cada partida amb el marcador a ${anna} ${ivet}`,
  higherRule: "si totes dues es planten, guanya la suma més alta",
  unfinishedRule: "una ronda en què s'acaben les cartes no compta",
  lengthRule: (cards) => `una partida pot tenir ${counted(cards, "carta", "cartes")}`,
  standsOn: (player, total, right) =>
    `El programa fa que ${NAMES[player]} ${
      total > right ? "demani una altra carta" : "deixi de demanar"
    } quan té ${points(total > right ? total - 1 : total)}`,
  noMinimum: (minimum, aim) =>
    `El programa deixa que la Ivet es planti amb menys de ${points(minimum)}, si arriba al${
      AIMS[aim].slice(2)
    }`,
  needsEither: (minimum, aim) =>
    `El programa deixa que la Ivet es planti en arribar a ${points(minimum)} o al${
      AIMS[aim].slice(2)
    }, però li calen totes dues coses`,
  passesBoth: (minimum, aim) =>
    `El programa fa que la Ivet demani fins a superar ${points(minimum)} i ${
      AIMS[aim]
    }, però n'hi ha prou d'igualar-los`,
  seesHidden:
    "El programa fa que la Ivet demani fins a la suma real de l'Anna, com si en veiés la primera carta",
  aimsPastTotal:
    "El programa fa que la Ivet demani fins a superar la suma real de l'Anna, com si en veiés la primera carta",
  ignoresAnna: (minimum) =>
    `El programa deixa que la Ivet es planti amb ${points(minimum)}, ensenyi el que ensenyi l'Anna`,
  mustPass: (worth, aim) =>
    `El programa fa que la Ivet demani una altra carta quan té just ${
      AIMS[aim]
    }, com si la carta amagada valgués ${points(worth)}`,
  countsHidden: (worth) =>
    `El programa fa que la Ivet demani fins a la suma de les cartes visibles de l'Anna${
      worth === 0
        ? ", sense afegir res per l'amagada"
        : ` ${worth > 0 ? "més" : "menys"} ${points(Math.abs(worth))}`
    }`,
  roundsDown:
    "El programa arrodoneix cap avall la suma de les cartes visibles de l'Anna, així que la Ivet deixa de demanar massa aviat",
  aimsAtStand: (total) =>
    `El programa fa que la Ivet demani almenys fins a ${
      points(total)
    }, com si sabés quan es planta l'Anna`,
  keepsHidden:
    "El programa conserva la carta amagada de la primera ronda, i també la fa servir a les següents",
  keepsScore:
    "El programa no reinicia la puntuació entre partides, així que suma cada partida a les anteriors",
  bothStandWins: (player) =>
    `Quan totes dues es planten, el programa dona sempre la ronda a ${NAMES[player]}`,
  comparesWithLeast:
    "Quan totes dues es planten, el programa dona la ronda a la Ivet encara que l'Anna tingui més",
  playsOn: "El programa fa que la Ivet tregui cartes encara que l'Anna s'hagi passat",
  neverOver: "El programa no s'adona de quan es passa l'Anna",
  limit: (players, limit, right) =>
    `El programa ${limit < right ? "" : "no "}considera que amb ${
      points(limit < right ? limit + 1 : limit)
    } es passa ${players.length === 1 ? NAMES[players[0]] : "una jugadora"}`,
  facesGoOver: "El programa dona tant de valor a S, C i R que qui en treu una es passa",
  losesLastRound: (player) =>
    `El programa no compta una ronda que acaba ${
      player ? `quan ${NAMES[player]} treu` : "amb"
    } l'última carta de la partida`,
  roundsAffectEachOther:
    "El programa encerta cadascuna d'aquestes rondes per separat, però falla quan van seguides. Potser no es reinicia una variable, o potser una ronda gasta cartes de més o de menys",
  ivetPlays: "li toca demanar a la Ivet",
  severalRounds: "la partida té més d'una ronda",
  endsWithRound: "l'última carta de la partida acaba una ronda",
  longerThan: (cards) => `la partida té ${number(cards)} cartes o més`,
  holds: (cards) => `la partida té la carta ${any(spaced(cards).split(" "))}`,
  formRule:
    "cada resposta és una línia amb les rondes que guanya l'Anna, un espai i les que guanya la Ivet",
  newScoreRule: "cada partida comença sense rondes guanyades",
  numbersRule: "les cartes de l'1 al 7 valen el seu número",
  facesRule: (worth) => `S, C i R valen ${points(worth)} cadascuna`,
  annaRule: (total) => `l'Anna demana fins a tenir ${points(total)} o més`,
  ivetRule: (minimum, aim) =>
    `la Ivet demana fins a tenir ${points(minimum)} o més, i haver arribat també al${
      AIMS[aim].slice(2)
    }`,
  hiddenRule: (worth) =>
    `la primera carta de l'Anna està amagada, així que la Ivet ha d'arribar a la suma de les altres més ${
      points(worth)
    }, i n'hi ha prou d'igualar-la`,
  seenRule: "la Ivet veu totes les cartes de l'Anna, i ha d'arribar a la seva suma",
  overRule: (player, limit) =>
    `${NAMES[player]} només es passa amb més de ${points(limit)}, i llavors perd la ronda a l'acte`,
  tieRule: (winner) => `guanya ${NAMES[winner]} quan ${ENDINGS.tie}`,
  roundsRule: "cada ronda comença de zero amb la carta següent, i compten totes les que s'acaben",
  keepsVisible:
    "El programa no reinicia entre rondes la suma de les cartes visibles de l'Anna, així que la Ivet demana de més",
  roundsLeast: (isDown, aim) =>
    `El programa arrodoneix cap ${isDown ? "avall" : "amunt"} ${
      AIMS[aim]
    }, així que la Ivet demana de ${isDown ? "menys" : "més"}`,
  countsAsTheyStand: (ending) =>
    `Quan ${ending}, el programa compta la ronda igualment, amb les sumes que porten les jugadores`,
  skipsAfter: (ending, isOne) =>
    `Quan ${ending}, el programa ${
      isOne ? "se salta una carta abans de la ronda següent" : "acaba la partida"
    }`,
  leavesCards: (count) => `El programa no comença cap ronda quan queden ${count} cartes o menys`,
  hidesFirst: (worth) =>
    `El programa amaga a la Ivet la primera carta de l'Anna, i la compta com a ${points(worth)}`,
  passesTotal: "El programa fa que la Ivet demani una altra carta quan té just el total de l'Anna",
  task:
    `L'Anna i la Ivet juguen amb cartes de moltes baralles. Una partida és una sèrie de rondes, i dura fins que se n'acaben les cartes. A cada ronda demana primer l'Anna, que es planta o es passa. Si es planta, demana la Ivet. Donades les cartes en l'ordre en què surten, compta les rondes que guanya cadascuna.`,
  input: (cards) =>
    `Cada línia és una partida, fins al final de l'entrada. Cada partida és una paraula d'entre 1 i ${
      number(cards)
    } cartes, i cada carta és un dels caràcters \`1234567SCR\`.`,
  output:
    "Per a cada partida, escriu una línia amb les rondes que guanya l'Anna, un espai i les que guanya la Ivet.",
  credit:
    `Aquest exercici es basa en "Set i mig", el problema Z12317 de Jutge.org, de l'OICat 2025.`,
  ivetNeverPlays:
    "El programa no deixa jugar mai la Ivet: dona a l'Anna totes les rondes en què no es passa",
};
