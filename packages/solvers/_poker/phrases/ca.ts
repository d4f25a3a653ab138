import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

export const phrases: Phrases = {
  belowDeck: (card, lowest) =>
    `${quote(card)} no és a la baralla d'aquest exercici, que té el ${lowest} com a valor més baix`,
  listedTwice: (category) => `${quote(category)} hi surt dues vegades`,
  notListed: (category) =>
    `hi falta ${
      quote(category)
    }: només es poden ometre "five of a kind" i "straight flush", i amb aquesta també "straight" i "flush"`,
  neverCounts: (category, other) =>
    `cap mà no comptaria com a ${quote(category)}, perquè també encaixa en ${
      quote(other)
    }, que va després: ordena-les de menor a major`,
};
