import { CATALAN } from "@naipe/language/grammar";
import type { Phrases } from "./en.ts";

const { number, percent } = CATALAN;

export const phrases: Phrases = {
  verdict: "Veredicte",
  score: "Puntuació",
  points: (score) => number(score),
  rulesRight: "Regles correctes",
  share: (right, rules, credit) => `${right} de ${rules} (${percent(credit / 100)})`,
  credit: (credit) => percent(credit / 100),
  findings: "Què falla",
  rules: "Regla per regla",
  overview: "La classe",
  students: "Estudiants",
  name: "Nom",
  accepted: "Acceptats",
  meanCredit: "Regles correctes, de mitjana",
  slips: "Errors, de més a menys freqüent",
  outOfBounds: "El programa surt d'un vector, o fa alguna altra cosa que el llenguatge no permet",
};
