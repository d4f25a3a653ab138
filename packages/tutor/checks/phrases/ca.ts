import { CATALAN } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { counted } = CATALAN;

const STOPS = {
  crash: "dona error",
  exit: "acaba amb un codi de sortida que no és 0",
  time: "no acaba a temps",
  memory: "es queda sense memòria",
  flood: "escriu sense parar",
  fewer: "es deixa una resposta",
  more: "escriu una resposta de més",
};

export const phrases: Phrases = {
  otherLines: (line) => `El programa escriu línies que no són respostes, com ${quote(line, 60)}`,
  otherText: (text) =>
    `El programa escriu un altre text a la línia d'una resposta, com ${quote(text, 60)}`,
  countRule: "a cada cas o corredor li toca una línia, fins al final de l'entrada",
  misprints: (fault) => `El programa té les respostes correctes, però ${fault}`,
  exactRule: "la sortida ha de coincidir caràcter a caràcter",
  boundsRule: "tot índex ha de caure dins del seu vector",
  printsNothing: "El programa no escriu res. Potser està inacabat, o potser fa servir fitxers",
  ignoresInput: (output) =>
    `El programa escriu ${
      quote(output, 60)
    } sigui quina sigui l'entrada, així que sembla que no la llegeix`,
  noAnswers: (line) =>
    `El programa no escriu res que naipe pugui llegir com una resposta, només línies com ${
      quote(line, 60)
    }`,
  alwaysAnswers: (answer) =>
    `El programa respon ${quote(answer, 60)} siguin quines siguin les cartes`,
  streamsRule:
    "un programa llegeix els casos de l'entrada estàndard i escriu les respostes a la sortida estàndard",
  noArgumentsRule:
    "un programa no rep arguments, i aquesta línia n'espera un: cal llegir l'entrada estàndard",
  returnRule: "una funció que no és void ha de retornar un valor, i aquesta no retorna res",
  exitsBadly: (code) => `El programa escriu les respostes, però després acaba amb el codi ${code}`,
  exitCodeRule:
    "un programa ha d'acabar amb el codi 0, així que en C i C++ `main` ha de ser `int main()` i retornar 0",
  afterAnswers: (kind) =>
    `El programa escriu les respostes, però al final de l'entrada ${STOPS[kind]}`,
  endRule: "quan no queda res per llegir, el programa ha d'acabar amb normalitat",
  miscounts: (surplus, atStart) =>
    `El programa escriu ${counted(Math.abs(surplus), "resposta", "respostes")} de ${
      surplus > 0 ? "més" : "menys"
    }, al ${atStart ? "principi" : "final"}${
      surplus === 1 && !atStart
        ? ". Sol ser per un bucle que fa una volta més després de l'últim cas"
        : ""
    }`,
  misplacesLineEnds:
    "El programa no escriu cada resposta en una sola línia, separada de les altres",
  onlyAnswersRule:
    "la sortida només pot tenir les respostes, així que els altres missatges van a la sortida d'error",
  printsOddCharacter: (fault) => `El programa escriu un caràcter que no s'admet: ${fault}`,
  ownWords: (theirs, ours) =>
    `El programa no redacta les respostes com l'enunciat. Escriu ${quote(theirs)} en lloc de ${
      quote(ours)
    }`,
  stops: (kind) => `El programa ${STOPS[kind]}`,
  onEveryInput: (stops) => `${stops} amb totes les entrades que naipe ha provat`,
  onSomeInputs: (stops) => `${stops} amb algunes entrades, com aquesta`,
  onLargerInput: (stops, size) =>
    `${stops} amb una entrada de ${size}, però no amb les entrades més petites`,
  when: (stops, trait) => `${stops} quan ${trait}`,
  sometimesWhen: (stops, trait) => `${stops} en alguns dels casos en què ${trait}`,
  oneAnswerOnly: "El programa escriu una sola resposta, tingui els casos que tingui l'entrada",
  missteps: "El programa fa una cosa que el llenguatge no permet",
  unstable:
    "El programa dona sortides diferents per a una mateixa entrada. Sol ser per una variable sense valor inicial, o per nombres a l'atzar",
  dependsOnBuild:
    "La resposta del programa canvia si es compila amb altres opcions. Sol ser per una variable sense valor inicial",
  initialValueRule: "cal donar un valor a cada variable abans de llegir-la",
  stableRule: "una mateixa entrada ha de donar sempre la mateixa sortida",
  carriesOver:
    "El programa encerta algunes línies quan estan soles, però falla quan l'entrada en té d'altres. Sol ser per una variable que no es reinicia",
  freshStartRule: "les altres línies de l'entrada no poden canviar una resposta",
  seenWhen: (does, trait) => `${does}. naipe només ho ha vist quan ${trait}`,
  unexplained: (isOther, trait) =>
    `El programa falla en ${isOther ? "altres" : "alguns"} casos${
      trait ? ` en què ${trait}` : ""
    }, com aquest. naipe no sap per què`,
  printsTheSame: (output) => `El programa escriu ${quote(output, 60)} a totes les proves`,
  printsFirst: (text) =>
    `El programa escriu la sortida esperada, però abans escriu també ${quote(text, 60)}`,
  onTest: (stops, test) => `${stops} a la prova ${quote(test)}`,
  playsOriginal: "El programa segueix les regles del problema original, i no les d'aquest exercici",
  mostlyOriginal:
    "On aquest exercici i el problema original tenen respostes diferents, el programa dona gairebé sempre la de l'original. Pot tenir també altres errors",
  printsWithoutEnd:
    "El programa escriu sense parar, i escriu el mateix sigui quina sigui l'entrada",
  tooSlow: (size) => `El programa és massa lent amb ${size}. Amb entrades petites acaba a temps`,
  wrongWhen: (trait) => `El programa falla de vegades quan ${trait}`,
  returnsNothing: (place) => `La funció que acaba a ${place} no retorna res`,
  printsMore: (line) =>
    `El programa escriu les línies esperades, però també d'altres, com ara ${quote(line, 60)}`,
  misspells: (got, expected) =>
    `El programa escriu ${quote(got)} en lloc de ${
      quote(expected)
    }, que només difereix en les majúscules o els accents`,
};
