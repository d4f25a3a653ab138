import { CATALAN } from "@naipe/language/grammar";
import { capitalised, quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";
import { points, spaced } from "./points.ts";

const { agreeing, counted, number } = CATALAN;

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
  higher: (winner, high, low) => `guanya ${NAMES[winner]}, ${points(high)} contra ${points(low)}`,
  noCardLeft: (player) => `${capitalised(NAMES[player])} ha de demanar, però no queden cartes.`,
  over: (player, drawn, limit) =>
    `${capitalised(NAMES[player])} treu ${drawn} i es passa de ${points(limit)}.`,
  stands: (player, drawn, target) =>
    `${capitalised(NAMES[player])} treu ${drawn} i es planta, perquè té ${points(target)} o més.`,
  short: (player, drawn, target) =>
    `${capitalised(NAMES[player])} treu ${drawn} i no arriba a ${
      points(target)
    }, però no queden cartes.`,
  ivetSees: (cards, least, aim) =>
    aim === "seen"
      ? `La Ivet veu que l'Anna té ${points(least)}`
      : `La Ivet ${
        cards.length > 0
          ? `veu ${agreeing(cards.length, "la carta", "les cartes")} ${spaced(cards)}`
          : "no veu cap carta"
      } de l'Anna, així que ${aim === "least" ? "l'Anna té com a mínim" : "suposa que l'Anna té"} ${
        points(least)
      }`,
  mustReachThat: "la Ivet hi ha d'arribar.",
  mustReachOwn: (minimum) => `la Ivet ha d'arribar al seu propi mínim, ${points(minimum)}.`,
  score: (anna, ivet) =>
    `L'Anna guanya ${counted(anna, "ronda", "rondes")} i la Ivet, ${number(ivet)}.`,
  tie: (winner, total) =>
    `guanya ${NAMES[winner]}, perquè els empats són seus: totes dues tenen ${points(total)}`,
  pastLimit: (key, value, limit) =>
    `${key} és ${value / 2} i limit és ${limit / 2}, així que ${
      key === "faceCard" ? "amb una figura sempre es passarien" : "no es podria plantar mai"
    }`,
};
