import { SPANISH } from "@naipe/language/grammar";
import { points, spaced } from "@naipe/solvers/set-i-mig/phrases/points";
import type { Phrases } from "./en.ts";

const { all, any, counted, number } = SPANISH;

const NAMES = { anna: "Anna", ivet: "Ivet" };

const CREDITED = { ...NAMES, nobody: "ninguna de las dos", both: "las dos" };

const ENDINGS = {
  "annaOver": "Anna se pasa",
  "ivetOver": "Ivet se pasa",
  "tie": "las dos se plantan con lo mismo",
  "higher": "las dos se plantan con sumas distintas",
  "cut": "se acaban las cartas a mitad de una ronda",
  "annaCut": "se acaban las cartas en el turno de Anna",
  "ivetCut": "se acaban las cartas en el turno de Ivet",
};

const AIMS = {
  least: "el mínimo que puede tener Anna",
  guess: "el total que Ivet le supone a Anna",
  seen: "el total de Anna",
};

export const phrases: Phrases = {
  ending: (ending) => ENDINGS[ending],
  credits: (ending, credit) =>
    `Cuando ${ending}, el programa ${credit === "nobody" ? "no " : ""}da la ronda a ${
      CREDITED[credit]
    }`,
  swapsScores: "El programa escribe la puntuación de Ivet antes que la de Anna",
  lowerWins: "El programa da la ronda a la suma más baja",
  hidesLast: "El programa oculta a Ivet la última carta de Anna, y no la primera",
  worth: (cards, worth) =>
    `El programa cuenta ${all(spaced(cards).split(" "))} como ${points(worth)}`,
  firstRoundOnly: "El programa juega solo la primera ronda de cada partida",
  skipsCard: "El programa se salta una carta entre una ronda y la siguiente",
  startsAt: (anna, ivet) => `El programa empieza cada partida con el marcador en ${anna} ${ivet}`,
  higherRule: "si las dos se plantan, gana la suma más alta",
  unfinishedRule: "una ronda en la que se acaban las cartas no cuenta",
  lengthRule: (cards) => `una partida puede tener ${counted(cards, "carta")}`,
  standsOn: (player, total, right) =>
    `El programa hace que ${NAMES[player]} ${
      total > right ? "pida otra carta" : "deje de pedir"
    } cuando tiene ${points(total > right ? total - 1 : total)}`,
  noMinimum: (minimum, aim) =>
    `El programa deja que Ivet se plante con menos de ${points(minimum)}, si llega al${
      AIMS[aim].slice(2)
    }`,
  needsEither: (minimum, aim) =>
    `El programa deja que Ivet se plante al llegar a ${points(minimum)} o al${
      AIMS[aim].slice(2)
    }, pero necesita las dos cosas`,
  passesBoth: (minimum, aim) =>
    `El programa hace que Ivet pida hasta superar ${points(minimum)} y ${
      AIMS[aim]
    }, pero basta con igualarlos`,
  seesHidden:
    "El programa hace que Ivet pida hasta la suma real de Anna, como si viera su primera carta",
  aimsPastTotal:
    "El programa hace que Ivet pida hasta superar la suma real de Anna, como si viera su primera carta",
  ignoresAnna: (minimum) =>
    `El programa deja que Ivet se plante con ${points(minimum)}, enseñe lo que enseñe Anna`,
  mustPass: (worth, aim) =>
    `El programa hace que Ivet pida otra carta cuando tiene justo ${
      AIMS[aim]
    }, como si la carta oculta valiera ${points(worth)}`,
  countsHidden: (worth) =>
    `El programa hace que Ivet pida hasta la suma de las cartas visibles de Anna${
      worth === 0
        ? ", sin añadir nada por la oculta"
        : ` ${worth > 0 ? "más" : "menos"} ${points(Math.abs(worth))}`
    }`,
  roundsDown:
    "El programa redondea hacia abajo la suma de las cartas visibles de Anna, así que Ivet deja de pedir demasiado pronto",
  aimsAtStand: (total) =>
    `El programa hace que Ivet pida al menos hasta ${
      points(total)
    }, como si supiera cuándo se planta Anna`,
  keepsHidden:
    "El programa conserva la carta oculta de la primera ronda, y la usa también en las siguientes",
  keepsScore:
    "El programa no reinicia la puntuación entre partidas, así que suma cada partida a las anteriores",
  bothStandWins: (player) =>
    `Cuando las dos se plantan, el programa da siempre la ronda a ${NAMES[player]}`,
  comparesWithLeast:
    "Cuando las dos se plantan, el programa da la ronda a Ivet aunque Anna tenga más",
  playsOn: "El programa hace que Ivet saque cartas aunque Anna se haya pasado",
  neverOver: "El programa no se da cuenta de cuándo se pasa Anna",
  limit: (players, limit, right) =>
    `El programa ${limit < right ? "" : "no "}considera que con ${
      points(limit < right ? limit + 1 : limit)
    } se pasa ${players.length === 1 ? NAMES[players[0]] : "una jugadora"}`,
  facesGoOver: "El programa da tanto valor a S, C y R que quien saca una se pasa",
  losesLastRound: (player) =>
    `El programa no cuenta una ronda que acaba ${
      player ? `cuando ${NAMES[player]} saca` : "con"
    } la última carta de la partida`,
  roundsAffectEachOther:
    "El programa acierta cada una de estas rondas por separado, pero falla cuando van seguidas. Puede que no se reinicie una variable, o que una ronda gaste cartas de más o de menos",
  ivetPlays: "le toca pedir a Ivet",
  severalRounds: "la partida tiene más de una ronda",
  endsWithRound: "la última carta de la partida acaba una ronda",
  longerThan: (cards) => `la partida tiene ${number(cards)} cartas o más`,
  holds: (cards) => `la partida tiene la carta ${any(spaced(cards).split(" "))}`,
  formRule:
    "cada respuesta es una línea con las rondas que gana Anna, un espacio y las que gana Ivet",
  newScoreRule: "cada partida empieza sin rondas ganadas",
  numbersRule: "las cartas del 1 al 7 valen su número",
  facesRule: (worth) => `S, C y R valen ${points(worth)} cada una`,
  annaRule: (total) => `Anna pide hasta tener ${points(total)} o más`,
  ivetRule: (minimum, aim) =>
    `Ivet pide hasta tener ${points(minimum)} o más, y haber llegado también al${
      AIMS[aim].slice(2)
    }`,
  hiddenRule: (worth) =>
    `la primera carta de Anna está oculta, así que Ivet tiene que llegar a la suma de las otras más ${
      points(worth)
    }, y basta con igualarla`,
  seenRule: "Ivet ve todas las cartas de Anna, y tiene que llegar a su suma",
  overRule: (player, limit) =>
    `${NAMES[player]} solo se pasa con más de ${
      points(limit)
    }, y entonces pierde la ronda en el acto`,
  tieRule: (winner) => `gana ${NAMES[winner]} cuando ${ENDINGS.tie}`,
  roundsRule: "cada ronda empieza de cero con la carta siguiente, y cuentan todas las que acaban",
  keepsVisible:
    "El programa no reinicia entre rondas la suma de las cartas visibles de Anna, así que Ivet pide de más",
  roundsLeast: (isDown, aim) =>
    `El programa redondea hacia ${isDown ? "abajo" : "arriba"} ${AIMS[aim]}, así que Ivet pide de ${
      isDown ? "menos" : "más"
    }`,
  countsAsTheyStand: (ending) =>
    `Cuando ${ending}, el programa cuenta la ronda igualmente, con las sumas que llevan las jugadoras`,
  skipsAfter: (ending, isOne) =>
    `Cuando ${ending}, el programa ${
      isOne ? "se salta una carta antes de la ronda siguiente" : "termina la partida"
    }`,
  leavesCards: (count) =>
    `El programa no empieza ninguna ronda cuando quedan ${count} cartas o menos`,
  hidesFirst: (worth) =>
    `El programa oculta a Ivet la primera carta de Anna, y la cuenta como ${points(worth)}`,
  passesTotal: "El programa hace que Ivet pida otra carta cuando tiene justo el total de Anna",
  task:
    `Anna e Ivet juegan con cartas de muchas barajas. Una partida es una serie de rondas, y dura hasta que se acaban sus cartas. En cada ronda pide primero Anna, que se planta o se pasa. Si se planta, pide Ivet. Dadas las cartas en el orden en que salen, cuenta las rondas que gana cada una.`,
  input: (cards) =>
    `Cada línea es una partida, hasta el final de la entrada. Cada partida es una palabra de entre 1 y ${
      number(cards)
    } cartas, y cada carta es uno de los caracteres \`1234567SCR\`.`,
  output:
    "Para cada partida, escribe una línea con las rondas que gana Anna, un espacio y las que gana Ivet.",
  credit:
    `Este ejercicio se basa en "Set i mig", el problema Z12317 de Jutge.org, de la OICat 2025.`,
  ivetNeverPlays:
    "El programa nunca deja jugar a Ivet: da a Anna todas las rondas en que no se pasa",
};
