import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { counted } = SPANISH;

const STOPS = {
  crash: "da error",
  exit: "acaba con un código de salida que no es 0",
  time: "no acaba a tiempo",
  memory: "se queda sin memoria",
  flood: "escribe sin parar",
  fewer: "se deja una respuesta",
  more: "escribe una respuesta de más",
};

export const phrases: Phrases = {
  otherLines: (line) => `El programa escribe líneas que no son respuestas, como ${quote(line, 60)}`,
  otherText: (text) =>
    `El programa escribe otro texto en la línea de una respuesta, como ${quote(text, 60)}`,
  countRule: "a cada caso o corredor le toca una línea, hasta el final de la entrada",
  misprints: (fault) => `El programa tiene las respuestas correctas, pero ${fault}`,
  exactRule: "la salida debe coincidir carácter a carácter",
  boundsRule: "todo índice debe caer dentro de su vector",
  printsNothing: "El programa no escribe nada. Puede que esté sin acabar, o que use archivos",
  ignoresInput: (output) =>
    `El programa escribe ${
      quote(output, 60)
    } sea cual sea la entrada, así que parece que no la lee`,
  noAnswers: (line) =>
    `El programa no escribe nada que naipe pueda leer como una respuesta, solo líneas como ${
      quote(line, 60)
    }`,
  alwaysAnswers: (answer) =>
    `El programa responde ${quote(answer, 60)} sean cuales sean las cartas`,
  streamsRule:
    "un programa lee los casos de la entrada estándar y escribe las respuestas en la salida estándar",
  noArgumentsRule:
    "un programa no recibe argumentos, y esta línea espera uno: hay que leer la entrada estándar",
  returnRule: "una función que no es void tiene que devolver un valor, y esta no devuelve nada",
  exitsBadly: (code) =>
    `El programa escribe sus respuestas, pero luego acaba con el código ${code}`,
  exitCodeRule:
    "un programa tiene que acabar con el código 0, así que en C y C++ `main` tiene que ser `int main()` y devolver 0",
  afterAnswers: (kind) =>
    `El programa escribe sus respuestas, pero al final de la entrada ${STOPS[kind]}`,
  endRule: "cuando no queda nada que leer, el programa tiene que acabar con normalidad",
  miscounts: (surplus, atStart) =>
    `El programa escribe ${counted(Math.abs(surplus), "respuesta")} de ${
      surplus > 0 ? "más" : "menos"
    }, al ${atStart ? "principio" : "final"}${
      surplus === 1 && !atStart
        ? ". Suele deberse a un bucle que da una vuelta más después del último caso"
        : ""
    }`,
  misplacesLineEnds:
    "El programa no escribe cada respuesta en una sola línea, separada de las demás",
  onlyAnswersRule:
    "la salida solo puede tener las respuestas, así que los demás mensajes van a la salida de error",
  printsOddCharacter: (fault) => `El programa escribe un carácter que no se admite: ${fault}`,
  ownWords: (theirs, ours) =>
    `El programa no redacta las respuestas como el enunciado. Escribe ${
      quote(theirs)
    } en lugar de ${quote(ours)}`,
  stops: (kind) => `El programa ${STOPS[kind]}`,
  onEveryInput: (stops) => `${stops} con todas las entradas que naipe ha probado`,
  onSomeInputs: (stops) => `${stops} con algunas entradas, como esta`,
  onLargerInput: (stops, size) =>
    `${stops} con una entrada de ${size}, pero no con las entradas más pequeñas`,
  when: (stops, trait) => `${stops} cuando ${trait}`,
  sometimesWhen: (stops, trait) => `${stops} en algunos de los casos en que ${trait}`,
  oneAnswerOnly: "El programa escribe una sola respuesta, tenga los casos que tenga la entrada",
  missteps: "El programa hace algo que su lenguaje no permite",
  unstable:
    "El programa da salidas distintas para una misma entrada. Suele deberse a una variable sin valor inicial, o a números al azar",
  dependsOnBuild:
    "La respuesta del programa cambia si se compila con otras opciones. Suele deberse a una variable sin valor inicial",
  initialValueRule: "hay que dar un valor a cada variable antes de leerla",
  stableRule: "una misma entrada tiene que dar siempre la misma salida",
  carriesOver:
    "El programa acierta con algunas líneas cuando están solas, pero falla cuando la entrada tiene otras. Suele deberse a una variable que no se reinicia",
  freshStartRule: "las demás líneas de la entrada no pueden cambiar una respuesta",
  seenWhen: (does, trait) => `${does}. naipe solo lo ha visto cuando ${trait}`,
  unexplained: (isOther, trait) =>
    `El programa falla en ${isOther ? "otros" : "algunos"} casos${
      trait ? ` en que ${trait}` : ""
    }, como este. naipe no sabe por qué`,
  printsTheSame: (output) => `El programa escribe ${quote(output, 60)} en todas las pruebas`,
  printsFirst: (text) =>
    `El programa escribe la salida esperada, pero antes escribe también ${quote(text, 60)}`,
  onTest: (stops, test) => `${stops} en la prueba ${quote(test)}`,
  playsOriginal: "El programa sigue las reglas del problema original, y no las de este ejercicio",
  mostlyOriginal:
    "Donde este ejercicio y el problema original tienen respuestas distintas, el programa da casi siempre la del original. Puede tener además otros fallos",
  printsWithoutEnd: "El programa escribe sin parar, y escribe lo mismo sea cual sea la entrada",
  tooSlow: (size) =>
    `El programa es demasiado lento con ${size}. Con entradas pequeñas acaba a tiempo`,
  wrongWhen: (trait) => `El programa falla a veces cuando ${trait}`,
  returnsNothing: (place) => `La función que acaba en ${place} no devuelve nada`,
  printsMore: (line) =>
    `El programa escribe las líneas esperadas, pero también otras, como ${quote(line, 60)}`,
  misspells: (got, expected) =>
    `El programa escribe ${quote(got)} en lugar de ${
      quote(expected)
    }, que solo difiere en las mayúsculas o los acentos`,
};
