import { SPANISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { all, any, counted } = SPANISH;

export const phrases: Phrases = {
  run: (program) => `ejecutar ${program}`,
  judge: (path) => `juzgar ${path}`,
  remove: (path) => `borrar ${path}`,
  makeScratch: "crear una carpeta temporal",
  notInstalled: "no se encuentra; ¿está instalado?",
  install: (what) => `no se ha encontrado, o no funciona; ¿está instalado? Viene con ${what}`,
  windowsHeader: (name) =>
    `el programa incluye ${
      quote(name)
    }, que solo tienen algunos compiladores para Windows: quita esa línea y lo que la necesite`,
  notUtf8: (path) =>
    `El archivo ${
      quote(path)
    } tiene otra codificación, y puede que falle por eso: guárdalo como UTF-8`,
  choseEntry: (entry, entries) =>
    `El programa podría empezar en ${any(entries)}, y naipe ha elegido ${entry}.`,
  jutgeRefusesWarning: (warning) =>
    `Jutge.org rechazaría este programa, porque trata este aviso como un error: ${warning}`,
  jutgeP1Refuses: (warning) =>
    `P1++, el compilador de Jutge.org para los primeros cursos, rechazaría este programa, porque trata este aviso como un error: ${warning}`,
  jutgeRefusesClass: (name) =>
    `Jutge.org rechazaría este programa: su clase principal debe llamarse Main y no estar en ningún paquete, pero es ${name}`,
  appArmor: (cause) =>
    `AppArmor impide aislar los programas, como ocurre en Ubuntu 24.04: ${cause}\nPermítelo hasta el próximo reinicio con \`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0\`. Para ejecutar los programas con tus propios permisos, añade --no-sandbox.`,
  twoDrivers: (first, second) =>
    `${first} y ${second} están en el mismo lenguaje: da un solo --driver por lenguaje`,
  notADriver: (known) => `un --driver es un solo archivo, acabado en ${any(known)}`,
  largeTest: "una prueba tiene un límite de 8 MiB",
  unknownExtension: (known) =>
    `se esperaba un archivo acabado en ${any(known)}, o una orden tras --`,
  removedOwnFiles: "ha borrado sus propios archivos",
  badTest: (fault) =>
    `prueba incorrecta: ${fault}\nCorrígela, o añade --trust-tests para usarla tal como está.`,
  otherAnswer: (place, theirs, ours) =>
    `la respuesta ${place} es ${quote(theirs)}, pero naipe dice ${quote(ours)}`,
  tryBrief: "--brief pide solo los ganadores",
  emptyPart: (prefix, name) =>
    `el nombre de ninguna prueba empieza por ${quote(prefix)}: los nombres son como ${quote(name)}`,
  largeSource: (files) =>
    `un programa tiene un límite de 16 MiB y ${counted(files, "archivo")} de código`,
  noSource: (known) => `no contiene ningún archivo acabado en ${any(known)}`,
  severalEntries: (paths) =>
    `contiene varios programas, que empiezan en ${all(paths)}: indica uno, o llámalo main`,
  notParts: "se esperaba una lista con part, prefix y points",
  badPart: (place, entry) =>
    `la entrada ${place}, ${entry}, necesita un prefix, y unos points que sean un número sin comillas`,
  noBubblewrap: "no se encuentra bubblewrap",
  noSandbox: (cause) =>
    `no hay un entorno aislado para los programas: ${cause}\nEn Linux, instálalo, por ejemplo con \`sudo apt install bubblewrap\`, y permítele usar espacios de nombres de usuario. En otro sistema, usa una máquina virtual con Linux o WSL. Para ejecutar los programas con tus propios permisos, añade --no-sandbox.`,
  notClass: "se esperaba una carpeta o un .zip",
  emptyClass: "no contiene ningún estudiante",
  largeClass: (files) =>
    `una clase tiene un límite de ${
      counted(files, "archivo")
    }, y su zip, de 1 GiB; si es mayor, descomprímelo antes`,
  leadsOutside: (path) =>
    `el archivo comprimido tiene una entrada que apunta fuera de su carpeta: ${quote(path)}`,
  largeSubmission: (limits) =>
    `una entrega tiene un límite de ${
      counted(limits.files, "archivo")
    }, ${limits.mebibytes} MiB de código y zips, y ${limits.depth} zips uno dentro de otro`,
  nothingToJudge: (others, known) =>
    `${
      others.length === 0 ? "no se ha entregado ningún archivo" : `no hay código en ${all(others)}`
    }: se esperaba ${any([...known, ".zip"])}`,
  classInside: (folder) =>
    `las entregas de varios estudiantes están dentro de ${folder}: indica esa carpeta, o su zip`,
  noPoints: "los puntos no pueden ser negativos, y alguna parte debe valer más de 0",
  notCalled:
    "Aquí no funciona ningún entorno aislado, así que naipe no ha llamado a las funciones del programa, con lo que podría examinar su lógica. Si ninguna puede dañar tus archivos, añade --no-sandbox",
  leftOutCopy: (copy) =>
    `${copy} se ha tomado por una copia y se ha dejado fuera, aunque difiere del original.`,
  whoIsAStudent: (doubts, byFolder, byFile) =>
    `naipe no sabe quiénes son los estudiantes.\n${
      doubts.map((doubt) => `  ${doubt}\n`).join("")
    }Añade una de estas opciones:\n  --each folder  cada entrada del primer nivel es un estudiante: ${byFolder}\n  --each file    cada archivo de código es un estudiante: ${byFile}`,
  reading: (count, names) => `${counted(count, "estudiante")} (${names})`,
  holdsPrograms: (entry, count, paths) =>
    `${entry} contiene ${counted(count, "programa")}: ${paths}`,
  folderAmongFiles: (entry) => `${entry} es una carpeta, junto a estudiantes que no lo son`,
  folderBesideDownload: (entry) =>
    `${entry} es una carpeta, y no forma parte de la descarga que tiene al lado`,
  handedInSeveral: (entries) =>
    `${
      all(entries)
    } se han tomado por el trabajo de un solo estudiante, y solo se ha corregido un programa.`,
  packedTest: "una prueba para juzgar programas no puede estar comprimida: descomprímela antes",
};
