import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

export const phrases: Phrases = {
  belowDeck: (card, lowest) =>
    `${quote(card)} no está en la baraja de este ejercicio, cuyo valor más bajo es el ${lowest}`,
  listedTwice: (category) => `${quote(category)} aparece dos veces`,
  notListed: (category) =>
    `falta ${
      quote(category)
    }: solo se pueden omitir "five of a kind" y "straight flush", y con esta también "straight" y "flush"`,
  neverCounts: (category, other) =>
    `ninguna mano contaría como ${quote(category)}, porque también encaja en ${
      quote(other)
    }, que va después: ordénalas de menor a mayor`,
};
