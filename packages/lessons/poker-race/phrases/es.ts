import { SPANISH } from "@naipe/language/grammar";
import type { Phrases } from "./en.ts";

const { counted, number } = SPANISH;

export const phrases: Phrases = {
  strongestFirst: "El programa empieza por la mano más fuerte",
  ownCardsRule: "entre dos corredores solo deciden sus propias cartas y nombres",
  namesBackwards: "El programa pone las manos iguales en orden inverso de nombres",
  namesAsListed: "El programa deja las manos iguales en el orden de la entrada",
  namesAsListedBackwards: "El programa pone las manos iguales en el orden inverso al de la entrada",
  namesByLength: "El programa ordena las manos iguales por la longitud de los nombres",
  namesCut: (letters) =>
    `El programa ordena las manos iguales mirando solo ${counted(letters, "letra")} de cada nombre`,
  namesInNoOrder: "El programa no ordena las manos iguales por sus nombres",
  formRule: "la salida tiene un nombre en cada línea, y empieza por la mano más débil",
  allBackwards: "El programa escribe toda la carrera al revés, empezando por la mano más fuerte",
  doesNotSort:
    "El programa escribe los corredores en el orden de la entrada, así que quizá esté sin acabar",
  sortsByName: "El programa ordena a los corredores por su nombre, sean cuales sean sus cartas",
  dependsOnListing:
    "El programa ordena de otro modo a los mismos dos corredores si se intercambian sus líneas",
  longName: (letters) => `un nombre tiene más de ${letters} letras`,
  title: "Una carrera de póker",
  task:
    "Los corredores de una carrera deciden su orden de salida al póker. Cada uno recibe una mano de cinco cartas. Las cartas salen de muchas barajas, así que una carta puede repetirse, incluso en una misma mano. Averigua en qué orden salen.",
  input: (least, most, lowest) =>
    `La primera línea tiene el número de corredores, de ${least} a ${
      number(most)
    }. Después hay una línea por corredor, con un nombre y cinco cartas, separados por espacios. Un nombre solo tiene letras, y no hay dos iguales. Una carta es un valor y un palo. El valor es un número del ${lowest} al 10, \`J\`, \`Q\`, \`K\` o \`A\`. El palo es \`C\`, \`D\`, \`H\` o \`S\`.`,
  output: "Escribe los nombres de los corredores en el orden en que salen, uno en cada línea.",
  credit: `Este ejercicio se basa en "Póker", de Omer Giménez, en Jutge.org.`,
};
