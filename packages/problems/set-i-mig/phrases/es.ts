import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";
import { drawn, points, spaced } from "./points.ts";

const { all, any, counted, number } = SPANISH;

const NAMES = { anna: "Anna", ivet: "Ivet" };

const CREDITED = { ...NAMES, nobody: "ninguna de las dos", ahead: "la que va ganando" };

const ENDINGS = {
  "annaOver": "Anna se pasa",
  "ivetOver": "Ivet se pasa",
  "tie": "las dos se plantan con lo mismo",
  "annaHigher": "Anna se planta con más que Ivet",
  "ivetHigher": "Ivet se planta con más que Anna",
};

export const phrases: Phrases = {
  games: (count) => counted(count, "partida"),
  aGame: "una partida",
  cardLetters: "una cifra del 1 al 7, S, C o R",
  unreadableCard: (text, expected) =>
    `no se puede leer la carta ${quote(text)}: se esperaba ${expected}`,
  edgeComma: (text) =>
    `hay una coma en un extremo de ${
      quote(text)
    }: los espacios separan partidas, así que escribe sin espacios las cartas de una partida`,
  oneGameOrSeveral: (text) =>
    `${
      quote(text)
    } puede ser una partida o varias: pon cada partida sola en su línea, sin número de fila`,
  longGame: (cards, most) =>
    `la partida tiene ${counted(cards, "carta")}: el enunciado permite ${number(most)}`,
  round: (count, outcome) => `Ronda ${count}: ${outcome}`,
  unfinished: "inacabada, así que no cuenta",
  annaWentOver: "gana Ivet sin jugar",
  ivetWentOver: "gana Anna, porque Ivet se pasa",
  tie: (total) => `gana Ivet, porque los empates son suyos: ambas tienen ${points(total)}`,
  higher: (winner, high, low) => `gana ${NAMES[winner]}, ${points(high)} contra ${points(low)}`,
  noCardLeft: (player) => `${NAMES[player]} tiene que pedir, pero no quedan cartas.`,
  over: (player, cards, limit) =>
    `${NAMES[player]} saca ${drawn(cards)} y se pasa de ${points(limit)}.`,
  stands: (player, cards, target) =>
    `${NAMES[player]} saca ${drawn(cards)} y se planta, porque tiene ${points(target)} o más.`,
  short: (player, cards, target) =>
    `${NAMES[player]} saca ${drawn(cards)} y no llega a ${points(target)}, pero no quedan cartas.`,
  ivetSees: (cards, least) =>
    `Ivet ${
      cards.length > 0 ? `ve ${spaced(cards)}` : "no ve ninguna carta"
    } de Anna, así que Anna tiene como mínimo ${points(least)}`,
  mustReachThat: "Ivet tiene que llegar a eso.",
  mustReachOwn: (minimum) => `Ivet tiene que llegar a su propio mínimo, ${points(minimum)}.`,
  score: (anna, ivet) => `Anna gana ${counted(anna, "ronda")} e Ivet, ${number(ivet)}.`,
  ending: (ending) => ENDINGS[ending],
  cutShort: (turn) => `se acaban las cartas${turn ? ` en el turno de ${NAMES[turn]}` : ""}`,
  credits: (ending, credit) =>
    `Cuando ${ending}, el programa ${credit === "nobody" ? "no " : ""}da la ronda a ${
      CREDITED[credit]
    }`,
  swapsScores: "El programa escribe la puntuación de Ivet antes que la de Anna",
  lowerWins: "El programa da la ronda a la suma más baja",
  standsOn: (player, total) =>
    `El programa hace que ${NAMES[player]} pida hasta tener ${points(total)} o más`,
  noMinimum: "El programa hace que Ivet se plante con menos de 5 si iguala lo que enseña Anna",
  seesHidden: "El programa deja que Ivet vea la primera carta de Anna",
  ignoresAnna: "El programa hace que Ivet se plante enseñe lo que enseñe Anna",
  countsHidden: (worth) =>
    `El programa hace que Ivet busque las cartas visibles de Anna más ${points(worth)}`,
  hidesLast: "El programa oculta a Ivet la última carta de Anna, y no la primera",
  needsEither:
    "El programa hace que Ivet se plante al llegar a 5 o bien al mínimo que puede tener Anna",
  playsOn: "El programa hace que Ivet saque cartas aunque Anna se haya pasado",
  limit: (players, limit) =>
    `El programa ${limit === Infinity ? "nunca " : ""}considera que ${
      any(players.map((player) => NAMES[player]))
    } se pasa${limit === Infinity ? "" : ` a partir de ${points(limit + 1)}`}`,
  worth: (cards, worth) =>
    `El programa cuenta ${all(spaced(cards).split(" "))} como ${points(worth)}`,
  shiftsNumbers: (more) =>
    `El programa cuenta ${points(Math.abs(more))} de ${
      more > 0 ? "más" : "menos"
    } en cada carta del 1 al 7`,
  losesLastRound: "El programa no cuenta una ronda que acaba con la última carta de la partida",
  firstRoundOnly: "El programa juega solo la primera ronda de cada partida",
  skipsCard: "El programa se salta una carta entre una ronda y la siguiente",
  startsAt: (anna, ivet) => `El programa empieza cada partida con ${anna} ${ivet}`,
  failsRounds: (endings) => `El programa juzga mal rondas en las que ${endings.join(", o ")}`,
  failsSingleRounds: "El programa falla incluso en partidas de una sola ronda",
  failsLaterRounds: "El programa juega bien una ronda sola, pero deja que afecte a la siguiente",
  failsLongGames: "El programa acierta en las partidas cortas y falla en las largas",
  endingRule: (ending, winner) => `gana ${CREDITED[winner]} cuando ${ending}`,
  higherRule: "si las dos se plantan, gana la suma más alta",
  scoreRule: "la respuesta son las rondas que gana Anna y luego las de Ivet, contadas desde 0",
  annaRule: "Anna se planta con 6 o más",
  ivetRule: "Ivet pide hasta tener 5 y también el mínimo que puede tener Anna",
  leastRule:
    "la primera carta de Anna está oculta, así que su mínimo son sus otras cartas más ½, y basta con igualarlo",
  overRule: "solo se pasa quien suma más de 7½, y eso acaba la ronda en el acto",
  worthRule: "las cartas del 1 al 7 valen su número, y S, C y R valen ½",
  unfinishedRule: "una ronda en la que se acaban las cartas no cuenta",
  roundsRule: "cada ronda empieza de cero con la carta siguiente, y cuentan todas las que acaban",
  lengthRule: (cards) => `una partida puede tener ${counted(cards, "carta")}`,
  wordsScore: (theirs, ours) => `El programa escribe ${quote(theirs)} en lugar de ${quote(ours)}`,
  spaceRule: "una respuesta son dos números separados por un espacio",
  startsWith: (player, total) =>
    `El programa hace que ${NAMES[player]} empiece la ronda con ${points(total)}`,
  reaches: (player, total) => `${NAMES[player]} llega justo a ${points(total)}`,
  showsMore: (more) => `el mínimo que puede tener Anna es ${more ? "mayor" : "menor"} que 5`,
};
