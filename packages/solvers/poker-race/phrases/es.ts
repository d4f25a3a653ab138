import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { counted, number } = SPANISH;

export const phrases: Phrases = {
  runners: (count) => counted(count, "corredor", "corredores"),
  badCount: (text) =>
    `no se puede leer ${quote(text)} como número de corredores: se esperaban solo dígitos`,
  notFiveCards: (name, count) =>
    `se esperaba un nombre y 5 cartas, pero ${quote(name)} tiene ${counted(count, "carta")}`,
  miscount: (announced, found) =>
    `la primera línea anuncia ${announced}, pero la carrera tiene ${number(found)}`,
  noCountBefore: (text) => `se esperaba el número de corredores antes de ${quote(text)}`,
  noCount: "se esperaba primero el número de corredores",
  tooManyRunners: (text, most) => `${quote(text)} corredores superan el límite de ${number(most)}`,
  tooManyLetters: (line) =>
    `los nombres de la carrera de la línea ${line} superan el límite de 1 GiB`,
  notLetters: (name) => `el nombre ${quote(name)} no tiene solo letras`,
  repeatedName: (name, line) => `el nombre ${quote(name)} ya está en la línea ${line}`,
  blank: "la línea está en blanco",
  secondRace: "aquí empieza otra carrera: el enunciado solo tiene una",
  illegalSize: (runners, least, most) =>
    `${runners}: el enunciado permite de ${least} a ${number(most)}`,
  starts: (name, place, size) => `${name} sale en el puesto ${number(place)} de ${number(size)}`,
  beside: (before, other) => `${before ? "antes" : "después"} de ${other}`,
  weakerFirst: "la mano más débil sale primero",
  dictionaryOrder: "las manos iguales van por orden alfabético de nombres",
  byteOrder: "las manos iguales van por el orden de los bytes de los nombres",
};
