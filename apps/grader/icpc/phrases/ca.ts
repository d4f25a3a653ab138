import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

export const phrases: Phrases = {
  misnamed: (name) => `naipe no llegeix ajustos amb aquest nom: canvia'l per ${name}`,
  notFollowed: (word) =>
    `naipe no admet ${
      word ? quote(word) : "això"
    }, així que no pot jutjar com ho faria el jutge d'aquest exercici`,
  unknownArgument: (word) =>
    `el validador per defecte no té l'argument ${
      quote(word)
    }: s'esperava case_sensitive, space_change_sensitive, float_tolerance, float_absolute_tolerance o float_relative_tolerance`,
  badTolerance: (name) => `després de ${name} hi ha d'anar un nombre, com ara 1e-6 o 0.001`,
  badTimeLimit: (path) => `${path}: s'esperava un límit de temps en segons, com ara 2 o 0.5`,
  noMaxScore: (group) =>
    `el grup ${group} no té max_score, i naipe no admet puntuacions sense màxim`,
  noEarlierGroup: (name) => `cap grup anterior no es diu ${quote(name)}`,
  noValidator: (folder) =>
    `${folder} demana "validation: custom", però no té la carpeta output_validators`,
  whichValidator: (path) =>
    `problem.yaml no diu si cal fer servir ${path}: afegeix "validation: custom" o "validation: default"`,
  severalValidators: "conté diversos programes, i naipe només executa un validador",
  validatorFailed: (path, test, how) =>
    `l'error és del paquet, així que no hi ha veredicte. A la prova ${test}, el seu validador ${path} només havia d'acabar amb el codi 42 o 43, però ${how}`,
  givesScore: (file) => `ha escrit ${file}, que naipe no admet`,
  rejected: "el validador de l'exercici rebutja la sortida",
  wordDiffers: (line, expected, got) =>
    `la línia ${line} té ${quote(got)} en lloc de ${quote(expected)}`,
  wordMissing: (expected) => `la sortida s'acaba on hauria de tenir ${quote(expected)}`,
  wordTooMany: (line, got) =>
    `la sortida s'hauria d'acabar abans de ${quote(got)}, a la línia ${line}`,
  spaceDiffers: (line, expected, got) =>
    `la línia ${line} té els blancs ${quote(got)} en lloc de ${quote(expected)}`,
};
