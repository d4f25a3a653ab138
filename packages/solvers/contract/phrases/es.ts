import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { any } = SPANISH;

export const phrases: Phrases = {
  unknownKey: (known, hasRules) =>
    `no existe esta clave: se esperaba ${any(known)}${
      hasRules ? '; una regla va sangrada, bajo "rules"' : ""
    }`,
  expected: (wanted, given) => `se esperaba ${wanted}${given ? `, no ${quote(given)}` : ""}`,
  keys: 'una serie de líneas como "clave: valor", con un espacio tras los dos puntos',
  text: "un texto",
  oneOf: (words) => any(words),
  list: "una lista, como [primero, segundo]",
  number: (least, most, step) =>
    `un número ${step === 1 ? "entero " : ""}de ${least} a ${most}${
      step === 0.5 ? ", de medio en medio" : ""
    }`,
  noProblem: (known) => `un archivo de ejercicio necesita la clave "problem", con ${any(known)}`,
  notYaml: (cause) =>
    `esto no es YAML válido (${cause}); un texto con ":" o "#" necesita comillas, y las claves que van bajo otra llevan todas la misma sangría`,
  contradicts: "también está al principio del archivo, con otro valor",
  noWeight: "algún peso debe ser mayor que 0",
};
