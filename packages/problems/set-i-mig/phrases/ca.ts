import { CATALAN } from "@naipe/language/grammar";
import { capitalised, quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";
import { drawn, points, spaced } from "./points.ts";

const { counted, number } = CATALAN;

const NAMES = { anna: "l'Anna", ivet: "la Ivet" };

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
};
