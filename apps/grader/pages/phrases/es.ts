import { SPANISH } from "@naipe/language/grammar";
import type { Phrases } from "./en.ts";

const { number, percent } = SPANISH;

export const phrases: Phrases = {
  verdict: "Veredicto",
  score: "Puntuación",
  points: (score) => number(score),
  rulesRight: "Reglas correctas",
  share: (right, rules, credit) => `${right} de ${rules} (${percent(credit / 100)})`,
  credit: (credit) => percent(credit / 100),
  findings: "Qué falla",
  rules: "Regla por regla",
  overview: "La clase",
  students: "Estudiantes",
  name: "Nombre",
  accepted: "Aceptados",
  meanCredit: "Reglas correctas, de media",
  slips: "Fallos, de más a menos frecuente",
  outOfBounds: "El programa se sale de un vector, o hace otra cosa que su lenguaje no permite",
};
