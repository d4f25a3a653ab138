import { CATALAN, de } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { counted, number } = CATALAN;

export const phrases: Phrases = {
  runners: (count) => counted(count, "corredor"),
  badCount: (text) =>
    `no es pot llegir ${quote(text)} com a nombre de corredors: s'esperaven només dígits`,
  notFiveCards: (name, count) =>
    `s'esperava un nom i 5 cartes, però ${quote(name)} té ${counted(count, "carta", "cartes")}`,
  miscount: (announced, found) =>
    `la primera línia anuncia ${announced}, però la cursa en té ${number(found)}`,
  noCountBefore: (text) => `s'esperava el nombre de corredors abans de ${quote(text)}`,
  noCount: "s'esperava primer el nombre de corredors",
  tooManyRunners: (text, most) => `${quote(text)} corredors superen el límit de ${number(most)}`,
  tooManyLetters: (line) => `els noms de la cursa de la línia ${line} superen el límit d'1 GiB`,
  notLetters: (name) => `el nom ${quote(name)} no té només lletres`,
  repeatedName: (name, line) => `el nom ${quote(name)} ja és a la línia ${line}`,
  blank: "la línia és en blanc",
  secondRace: "aquí comença una altra cursa: l'enunciat només en té una",
  illegalSize: (runners, least, most) =>
    `${runners}: l'enunciat en permet de ${least} a ${number(most)}`,
  starts: (name, place, size) => `${name} surt en la posició ${number(place)} de ${number(size)}`,
  beside: (before, other) => `${before ? "abans" : "després"} ${de(other)}`,
  weakerFirst: "la mà més feble surt primer",
  dictionaryOrder: "les mans iguals van per ordre alfabètic de noms",
  byteOrder: "les mans iguals van per l'ordre dels bytes dels noms",
};
